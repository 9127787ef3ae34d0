#include "partition/partition_graph.hpp"

#include <numeric>

#include "base/error.hpp"
#include "base/text.hpp"
#include "geometry/path.hpp"
#include "space/maps/sight.hpp"
#include "world/maps/clearance.hpp"

namespace pathscope {

Path PartitionGraph::trace(Cell start, std::span<const int> nodes, Cell goal) const {
  Path path = {centre(start)};
  for (const int node : nodes) path.push_back(point(node));
  path.push_back(centre(goal));
  return turning_points(path);
}

int PartitionGraph::add_node(Point point) {
  points_->push_back(point);
  return static_cast<int>(points_->size()) - 1;
}

void PartitionGraph::finish(std::string_view caption) {
  starts_.assign(points_->size() + 1, 0);
  for (const Join& join : pending_) {
    ++starts_[join.one];
    ++starts_[join.other];
  }
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  links_.resize(2 * pending_.size());
  for (const auto& [one, other, there, back] : pending_) {
    links_[--starts_[one]] = {other, there};
    links_[--starts_[other]] = {one, back};
  }
  pending_ = {};
  stages_.emplace_back(caption).shows_graph = true;
}

// Rounding up, and never to nothing, keeps the Euclidean heuristic consistent.
Cost PartitionGraph::cost_of(const Path& path) const {
  return static_cast<Cost>(path_length(path) * static_cast<double>(graph_.least_cost(0))) + 1;
}

std::optional<Cost> PartitionGraph::cost_in_sight(Cell from, Cell to) const {
  return passes(graph_, from, to) ? std::optional(cost_of({centre(from), centre(to)}))
                                  : std::nullopt;
}

void check_partition_size(double count, double most, std::string_view what) {
  if (count <= most) return;
  throw input_error(
      "this map is too intricate for that: it would take about {} {}, and the limit is {}",
      with_commas(static_cast<std::uint64_t>(count)), what,
      with_commas(static_cast<std::uint64_t>(most)));
}

std::vector<std::array<Cell, 2>> traced_contours(const Grid& grid, std::vector<Stage>& stages) {
  auto pieces = contours(grid);
  check_partition_size(static_cast<double>(pieces.size()), 400'000, "pieces of wall");
  Stage& stage = stages.emplace_back("Trace the outlines of the walls.");
  for (const auto& [from, to] : pieces)
    stage.outlines.push_back({corner_point(from), corner_point(to)});
  return pieces;
}

}  // namespace pathscope
