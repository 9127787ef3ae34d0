// The differential heuristic: by the triangle inequality, two cells are at least as far apart as
// their costs from a landmark differ.
#pragma once

#include "base/progress.hpp"
#include "space/maps/grid_graph.hpp"

namespace pathscope {

class Landmarks {
 public:
  // If `cells` is empty, picks `count` landmarks, each as far as possible from the earlier ones.
  Landmarks(const GridGraph& graph, const std::vector<Cell>& cells, int count,
            Progress* progress = nullptr);

  const std::vector<Cell>& cells() const { return cells_; }

  // A lower bound on the cost from `from` to `to`.
  Cost between(Cell from, Cell to) const {
    const double* here = row(from);
    const double* there = row(to);
    // It clears the sign bit where a difference counts both ways.
    const std::uint64_t kept = ~std::uint64_t{0} >> static_cast<int>(is_symmetric_);
    const auto gain = [&](std::size_t column) {
      return std::bit_cast<double>(std::bit_cast<std::uint64_t>(there[column] - here[column]) &
                                   kept);
    };
    // A comparison with NaN is false, so a landmark that misses either cell adds nothing.
    const auto higher = [](double offer, double bound) { return offer > bound ? offer : bound; };
    std::array<double, kAtOnce> bounds = {};
    for (std::size_t first = 0; first < columns_; first += kAtOnce) {
#pragma GCC unroll 1
      for (std::size_t lane = 0; lane < kAtOnce; ++lane)
        bounds[lane] = higher(gain(first + lane), bounds[lane]);
    }
    return static_cast<Cost>(higher(higher(bounds[0], bounds[2]), higher(bounds[1], bounds[3])));
  }

 private:
  static constexpr std::size_t kAtOnce = 4;

  const double* row(Cell cell) const {
    return table_.data() + static_cast<std::size_t>(cell.y * width_ + cell.x) * columns_;
  }
  // Fills in a landmark's columns, and returns the costs from it.
  std::vector<Cost> add(const GridGraph& graph, Cell cell, std::size_t number, Progress* progress);

  std::vector<Cell> cells_;
  int width_;
  bool is_symmetric_;  // moves cost the same both ways
  // A cell's row has the cost from each landmark, or NaN. If moves are not symmetric, each is
  // followed by minus the cost to that landmark. Rows are filled up to a multiple of kAtOnce.
  std::size_t columns_;
  std::vector<double> table_;
};

}  // namespace pathscope
