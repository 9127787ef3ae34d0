// Which free cells of a map are connected. It works on runs of free cells within a row, so it takes
// far less time and memory than a flood.
#pragma once

#include "space/maps/grid_graph.hpp"

namespace pathscope {

class ConnectedParts {
 public:
  // With `squeezes`, two cells that only touch at a corner are connected.
  ConnectedParts(const GridGraph& graph, bool squeezes);

  // The same number for all cells of one part. The cell must be free.
  int part_of(Cell cell) const;
  // The cells of a part that are nearest to `target`, which may be anywhere.
  std::vector<Cell> nearest_in(int part, Cell target) const;

 private:
  struct Run {
    int first;  // x
    int last;
    int part;  // while they are being joined, the index of an earlier run of the part
  };

  std::span<const Run> row(int y) const {
    return {runs_.data() + row_starts_[y], runs_.data() + row_starts_[y + 1]};
  }
  int root_of(int run);
  void join_to_row_above(int y, int slack);

  std::vector<Run> runs_;
  std::vector<int> row_starts_ = {0};
};

}  // namespace pathscope
