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

  // It knows nothing of the goal.
  Jump jump(NodeId from, int way) const {
    return {entries_[from][way] >> 1, (entries_[from][way] & 1) != 0};
  }
  // Any number will do.
  void prefetch(NodeId node) const {
    pathscope::prefetch(&entries_[std::min<std::size_t>(node, entries_.size() - 1)]);
  }

  std::size_t bytes() const override { return entries_.size() * sizeof(entries_[0]); }
  std::optional<std::array<int, 8>> steps_from(NodeId cell) const override;

 private:
  template <class IsStop>
  void fill(const GridGraph& graph, int way, IsStop is_stop);

  // Twice the steps, and 1 more for a jump point. The longest side of a map just fits.
  ZeroedArray<std::array<std::uint16_t, 8>> entries_;
};

// Whether a straight scan stops on it, from any side.
bool is_jump_point(const GridGraph& graph, Cell cell);

}  // namespace pathscope
