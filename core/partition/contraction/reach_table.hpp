// Finds the subgoals in direct reach of a cell. It sweeps along each diagonal, and from every cell
// looks straight ahead on both sides, but never farther than it could see from the cell before.
// With 4 moves, the two vertical lines take the diagonals' part.
#pragma once

#include "base/progress.hpp"
#include "space/maps/grid_graph.hpp"

namespace pathscope {

// A bit set: the legs that a subgoal can lie in the way of. One that falls runs from the top left
// to the bottom right, or back. Every subgoal can end an axis-aligned leg.
using Slopes = unsigned;
constexpr Slopes kFalling = 1;
constexpr Slopes kRising = 2;

// 0 for an axis-aligned leg.
inline Slopes slope_of(Cell leg) {
  return leg.x == 0 || leg.y == 0 ? 0 : (leg.x > 0) == (leg.y > 0) ? kFalling : kRising;
}

class ReachTable {
 public:
  static constexpr int kLongestSide = 1 << 14;

  ReachTable() = default;
  ReachTable(const GridGraph& graph, std::span<const Cell> subgoals, std::span<const Slopes> slopes,
             Progress* progress);

  // `buffer` is only memory to reuse. The result lies in it.
  std::span<const NodeId> in_reach(Cell from, std::vector<NodeId>& buffer) const;

 private:
  // A sweep heeds only the subgoals that can lie in its way. A view to a side is twice the free
  // cells before a wall or a subgoal, plus 1 for a subgoal.
  struct Entry {
    std::uint32_t first_view : 15;
    std::uint32_t second_view : 15;
    std::uint32_t is_subgoal : 1;
    std::uint32_t goes_on : 1;  // the sweep's next move is legal
  };

  struct Sweep {
    int way;  // these three are indices of kDirections
    int first_side;
    int second_side;
    std::vector<Entry> entries = {};
  };

  // The cells of a sweep's line lie side by side in memory. Lines wrap round the map's edge.
  std::size_t place_of(const Sweep& sweep, Cell cell) const {
    const Cell step = kDirections[sweep.way];
    const int line = (cell.x + (width_ - step.x * step.y) * cell.y) % width_;
    return static_cast<std::size_t>(line) * height_ + cell.y;
  }
  const Entry* entry_of(const Sweep& sweep, Cell cell) const {
    return &sweep.entries[place_of(sweep, cell)];
  }

  int width_ = 0;
  int height_ = 0;
  std::vector<Sweep> sweeps_;
};

}  // namespace pathscope
