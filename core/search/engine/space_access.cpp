#include "search/engine/space_access.hpp"

#include "base/error.hpp"

namespace pathscope {

GridAccess::GridAccess(const Problem& problem, Direction direction)
    : GridAccess(problem, problem.map->first(direction), problem.map->last(direction), direction) {}

GridAccess::GridAccess(const Problem& problem, Cell from, Cell to, Direction direction)
    : graph_(problem.map->graph),
      positions_(problem.map->positions),
      workspace_(problem.workspace),
      heuristic_(problem.map->heuristic.toward(graph_, from, to, direction)),
      first_(graph_.node(from)),
      last_(graph_.node(to)),
      direction_(direction) {}

NodeTable& GridAccess::empty_table(Lane lane) const {
  workspace_.nodes[lane].reset(positions_.node_count(), positions_.width);
  return workspace_.nodes[lane];
}

SpaceAccess::SpaceAccess(const Problem& problem, Direction direction)
    : space_(problem.space),
      direction_(direction),
      workspace_(problem.workspace),
      has_heuristic_(problem.has_heuristic()),
      in_thousandths_(problem.ordering.in_thousandths),
      width_(problem.space.lists_moves() ? problem.map->graph.grid().width() : 0) {
  if (problem.map != nullptr) on_map_.emplace(problem, direction);
}

NodeTable& SpaceAccess::empty_table(Lane lane) const {
  workspace_.nodes[lane].reset(space_.node_count(), width_);
  return workspace_.nodes[lane];
}

std::span<const Edge> SpaceAccess::edges(NodeId node) {
  const NodeId known = space_.node_count();
  edges_.clear();
  space_.list_edges(node, direction_, edges_);
  // Both tables, as the other direction looks up the nodes that this one finds.
  if (space_.node_count() != known) {
    for (NodeTable& table : workspace_.nodes) table.grow_to(space_.node_count());
  }
  return edges_;
}

// A branch on each edge would often be mispredicted.
std::span<const Edge> SpaceAccess::promising_edges(NodeId node, const NodeTable& nodes) {
  const Cost so_far = nodes.g(node);
  if (width_ > 0) {
    // No move costs less than 0, so none can improve a cell whose g is as low as this one's.
    edges_.clear();
    space_.list_moves(node, direction_, nodes.promising_moves(node, width_, 0, 0), edges_);
  } else {
    edges(node);
  }
  std::size_t kept = 0;
  for (const Edge edge : edges_) {
    edges_[kept] = edge;
    kept += static_cast<std::size_t>(nodes.improves(edge.to, sum(so_far, edge.cost)));
  }
  return std::span(edges_).first(kept);
}

void SpaceAccess::refuse_sum() {
  throw InputError(
      "a way costs more than 900,000,000, which is too much to hold: use a larger unit of cost");
}

Cost SpaceAccess::estimate(NodeId node) const {
  if (!on_map_) return space_.estimate(node, direction_);
  const NodeId state = space_.state_of(node);
  return on_map_->is_cell(state) ? on_map_->h(state) : on_map_->h_at(space_.position(node));
}

}  // namespace pathscope
