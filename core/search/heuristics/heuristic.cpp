#include "search/heuristics/heuristic.hpp"

#include <glm/common.hpp>

namespace pathscope {

Heuristic::Heuristic(Metric metric, const GridGraph& graph, Cell target)
    : formula_{target}, plain_(metric != Metric::Euclidean) {
  const Cost straight = graph.least_cost(0);
  const Cost diagonal = graph.least_cost(4);
  if (metric != Metric::Zero) formula_.longer = straight;
  if (metric == Metric::Euclidean) straight_line_ = static_cast<double>(straight);
  if (metric == Metric::Manhattan) formula_.shorter = straight;
  if (metric == Metric::Octile) formula_.shorter = diagonal - straight;
}

Heuristic::Heuristic(const Landmarks& landmarks, Cell target, Direction direction, const Grid& grid)
    : formula_{target},
      plain_(false),
      landmarks_(&landmarks),
      grid_(&grid),
      is_backward_(direction == Direction::Backward) {}

Cost Heuristic::work_out(Cell cell) const {
  const Cost h = any_(centre(cell));
  if (table_ != nullptr) table_->set(cell - formula_.target, h);
  return h;
}

Cost Heuristic::at(Point point) const {
  if (any_) return any_(point);
  if (landmarks_ != nullptr) return (*this)(cell_within(*grid_, point));
  const Point gap = glm::abs(point - centre(formula_.target));
  const auto longer = static_cast<double>(formula_.longer);
  if (!plain_) return static_cast<Cost>(glm::length(gap) * longer);
  return static_cast<Cost>(longer * std::max(gap.x, gap.y) +
                           static_cast<double>(formula_.shorter) * std::min(gap.x, gap.y));
}

}  // namespace pathscope
