#pragma once

// Where a scan of jump point search would stop, from every cell and in every way.

#include "base/memory/prefetch.hpp"
#include "base/memory/zeroed_array.hpp"
#include "search/engine/algorithm_tables.hpp"
#include "search/jump_points/jump_rules.hpp"

namespace pathscope {

class JumpTable final : public AlgorithmTables {
 public:
  JumpTable(const GridGraph& graph, Progress* progress);

  // The stored jump. The table does not depend on the goal, so the caller must test for that.
  Jump jump(NodeId from, int way) const {
    return {entries_[from][way] >> 1, (entries_[from][way] & 1) != 0};
  }
  // `node` may be out of range.
  void prefetch(NodeId node) const {
    pathscope::prefetch(&entries_[std::min<std::size_t>(node, entries_.size() - 1)]);
  }

  std::size_t bytes() const override { return entries_.size() * sizeof(entries_[0]); }
  std::optional<std::array<int, 8>> steps_from(NodeId cell) const override;

 private:
  template <class IsStop>
  void fill(const GridGraph& graph, int way, IsStop is_stop);

  // Each entry is 2 × steps, plus 1 if it ends on a jump point. Jumps on the widest map just fit.
  ZeroedArray<std::array<std::uint16_t, 8>> entries_;
};

// Whether a straight scan from some direction stops at the cell.
bool is_jump_point(const GridGraph& graph, Cell cell);

}  // namespace pathscope
