// Estimates of the cost that remains.
#pragma once

#include <algorithm>
#include <cmath>
#include <functional>

#include "graph/grid_graph.hpp"
#include "trace/places.hpp"

namespace pathscope {

enum class Metric { Zero, Manhattan, Euclidean, Chebyshev, Octile, Landmarks, Perfect, Typed };

class Heuristic {
 public:
  // For the metrics up to Octile. Estimate makes the others.
  Heuristic(Metric metric, const GridGraph& graph, Cell target);
  explicit Heuristic(std::function<Cost(Point)> any) : plain_(false), any_(std::move(any)) {}

  Cost operator()(Cell cell) const {
    const Cost dx = std::abs(cell.x - target_.x);
    const Cost dy = std::abs(cell.y - target_.y);
    if (!plain_) {
      if (any_) return any_(centre(cell));
      // Rounding down keeps the Euclidean estimate consistent.
      return static_cast<Cost>(std::sqrt(static_cast<double>(dx * dx + dy * dy)) *
                               static_cast<double>(longer_));
    }
    return longer_ * std::max(dx, dy) + shorter_ * std::min(dx, dy);
  }

  // For a node that is no cell.
  Cost at(Point point) const;

  Cost of(const Edge& edge, const Places& places) const {
    return places.is_cell(edge.to) ? (*this)(edge.cell) : at(places.point(edge.to));
  }

 private:
  Cell target_;
  bool plain_;
  std::function<Cost(Point)> any_;
  // The plain ones are a price for each cell of the longer and of the shorter axis.
  Cost longer_ = 0;
  Cost shorter_ = 0;
};

}  // namespace pathscope
