#pragma once

// A cache shared by all searches that use one typed heuristic on one map. Any thread may use it.

#include <atomic>
#include <memory>
#include <mutex>
#include <vector>

#include "base/cell.hpp"
#include "base/cost.hpp"
#include "base/formulas/expression.hpp"

namespace pathscope {

// The values of a heuristic that depends on dx and dy alone, as far as they have been worked out.
class OffsetTable {
 public:
  OffsetTable() = default;
  OffsetTable(int width, int height)
      : width_(width), values_(static_cast<std::size_t>(width) * height) {}

  bool exists() const { return width_ > 0; }
  // Below 0 if it is not known yet.
  Cost at(Cell offset) const { return values_[index(offset)].load(std::memory_order_relaxed) - 1; }
  void set(Cell offset, Cost h) { values_[index(offset)].store(h + 1, std::memory_order_relaxed); }

 private:
  int index(Cell offset) const { return std::abs(offset.y) * width_ + std::abs(offset.x); }

  int width_ = 0;
  std::vector<std::atomic<Cost>> values_;
};

struct TypedMemo {
  OffsetTable by_offset;
  // A pool of parsed expressions, because parsing takes longer than a short search.
  std::vector<std::unique_ptr<Expression>> idle_expressions = {};
  std::mutex mutex = {};
};

}  // namespace pathscope
