// Estimates of the cost that remains.
#pragma once

#include <algorithm>
#include <cmath>
#include <functional>

#include <glm/geometric.hpp>

#include "search/heuristics/landmarks.hpp"
#include "search/heuristics/typed_memo.hpp"
#include "space/maps/grid_graph.hpp"

namespace pathscope {

// Table means that the space supplies h itself, as graphs and puzzles do.
enum class Metric {
  Zero,
  Manhattan,
  Euclidean,
  Chebyshev,
  Octile,
  Landmarks,
  Perfect,
  Typed,
  Table
};

// h = longer × max(dx, dy) + shorter × min(dx, dy), with dx and dy measured to `target`.
struct Formula {
  Cell target;
  Cost longer = 0;
  Cost shorter = 0;

  // Written so that it needs no branch.
  Cost operator()(Cell cell) const {
    const int dx = std::abs(cell.x - target.x);
    const int dy = std::abs(cell.y - target.y);
    return shorter * (dx + dy) + (longer - shorter) * std::max(dx, dy);
  }
};

class Heuristic {
 public:
  // For the metrics up to Octile. HeuristicSpec::toward() makes the others.
  Heuristic(Metric metric, const GridGraph& graph, Cell target);
  explicit Heuristic(std::function<Cost(Point)> any) : plain_(false), any_(std::move(any)) {}

  // Backward, it estimates the cost from `target`. The landmarks must outlive the heuristic.
  Heuristic(const Landmarks& landmarks, Cell target, Direction direction, const Grid& grid);

  // `table` caches the values of `any`, and must outlive the heuristic.
  Heuristic(std::function<Cost(Point)> any, Cell target, OffsetTable& table)
      : formula_{target}, plain_(false), any_(std::move(any)), table_(&table) {}

  Cost operator()(Cell cell) const {
    if (plain_) return formula_(cell);
    // Rounding down keeps the Euclidean estimate consistent.
    if (straight_line_ > 0)
      return static_cast<Cost>(length_of(cell - formula_.target) * straight_line_);
    if (landmarks_ != nullptr)
      return is_backward_ ? landmarks_->between(formula_.target, cell)
                          : landmarks_->between(cell, formula_.target);
    const Cost known = table_ != nullptr ? table_->at(cell - formula_.target) : -1;
    return known >= 0 ? known : work_out(cell);
  }

  const Formula& formula() const { return formula_; }
  bool is_consistent_formula(const GridGraph& graph) const {
    return plain_ && (!graph.movement().has_diagonals() ||
                      formula_.longer + formula_.shorter <= graph.least_cost(4));
  }

  // The estimate at any point, for nodes that are not cells.
  Cost at(Point point) const;

 private:
  [[gnu::noinline]] Cost work_out(Cell cell) const;

  Formula formula_;
  bool plain_;
  double straight_line_ = 0;  // the cost of a unit of length, for the Euclidean estimate
  std::function<Cost(Point)> any_;
  OffsetTable* table_ = nullptr;
  const Landmarks* landmarks_ = nullptr;
  const Grid* grid_ = nullptr;  // set with landmarks_
  bool is_backward_ = false;
};

}  // namespace pathscope
