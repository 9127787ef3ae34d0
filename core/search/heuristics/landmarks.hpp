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
    const auto gain = [&](std::size_t column) {
      const double difference = there[column] - here[column];
      return is_symmetric_ ? std::abs(difference) : difference;
    };
    // A comparison with NaN is false, so a landmark that misses either cell adds nothing.
    const auto higher = [](double offer, double bound) { return offer > bound ? offer : bound; };
    double even = 0;
    double odd = 0;
    for (std::size_t column = 0; column < columns_; column += 2) {
      even = higher(gain(column), even);
      odd = higher(gain(column + 1), odd);
    }
    return static_cast<Cost>(higher(even, odd));
  }

 private:
  const double* row(Cell cell) const {
    return table_.data() + static_cast<std::size_t>(cell.y * width_ + cell.x) * columns_;
  }
  // Fills in a landmark's columns, and returns the costs from it.
  std::vector<Cost> add(const GridGraph& graph, Cell cell, std::size_t number, Progress* progress);

  std::vector<Cell> cells_;
  int width_;
  bool is_symmetric_;  // moves cost the same both ways
  // A cell's row has the cost from each landmark, or NaN. If moves are not symmetric, each is
  // followed by minus the cost to that landmark. The number of columns is even.
  std::size_t columns_;
  std::vector<double> table_;
};

}  // namespace pathscope
