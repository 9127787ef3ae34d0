#include "api/callback_spaces.hpp"

#include <cmath>

#include <fmt/format.h>

#include "base/error.hpp"

namespace pathscope {
namespace {

// `ends` names the edge, should its cost be none.
void add_edge(std::vector<Edge>& edges, NodeId to, double cost,
              const std::function<std::string()>& ends) {
  if (std::isinf(cost) && cost > 0) return;
  if (std::isnan(cost) || cost < 0 || cost > kDearestEdge)
    throw input_error("a cost must be from 0 to 10,000,000, or infinite, but is {} between {}",
                      cost, ends());
  edges.push_back({to, {}, std::llround(cost * kUnitCost)});
}

}  // namespace

Cost estimate_from(double value) {
  constexpr double kHighest = 1e9;
  if (std::isnan(value) || value < 0)
    throw input_error("a heuristic must be 0 or more, not {}", value);
  return std::llround(std::min(value, kHighest) * kUnitCost);
}

CallbackGraph::CallbackGraph(Graph graph, Graph::Id from, Graph::Id to)
    : graph_(std::move(graph)), start_(number(from)), goal_(number(to)) {
  if (!graph_.successors) throw InputError("a graph needs successors");
}

NodeId CallbackGraph::number(Graph::Id id) {
  const auto [known, is_new] = numbers_.try_emplace(id, node_count());
  if (is_new) ids_.push_back(id);
  if (known->second == kNoNode)
    throw input_error("a search may meet {} nodes at the most", with_commas(kNoNode));
  return known->second;
}

NodeId CallbackGraph::find(Graph::Id id) const {
  const auto known = numbers_.find(id);
  return known == numbers_.end() ? kNoNode : known->second;
}

void CallbackGraph::list_edges(NodeId node, Direction direction, std::vector<Edge>& edges) {
  const auto& neighbours =
      direction == Direction::Forward ? graph_.successors : graph_.predecessors;
  for (const Graph::Edge& edge : neighbours(ids_[node]))
    add_edge(edges, number(edge.node), edge.cost,
             [&] { return fmt::format("{} and {}", ids_[node], edge.node); });
}

Cost CallbackGraph::estimate(NodeId node, Direction direction) const {
  return estimate_from(direction == Direction::Forward
                           ? graph_.heuristic(ids_[node], ids_[goal_])
                           : graph_.heuristic(ids_[start_], ids_[node]));
}

Point CallbackGraph::position(NodeId node) const {
  const Waypoint at = position_of(ids_[node]);
  return {at.x, at.y};
}

void CallbackCosts::list_edges(NodeId node, Direction direction, std::vector<Edge>& edges) {
  const Cell cell = graph_.cell(node);
  for (const Edge edge : graph_.edges(node, kAllMoves, direction)) {
    Position from = {cell.x, cell.y};
    Position to = {edge.cell.x, edge.cell.y};
    if (direction == Direction::Backward) std::swap(from, to);
    add_edge(edges, edge.to, move_cost_(from, to, to_real(edge.cost)),
             [&] { return fmt::format("{} and {}", to_text(cell), to_text(edge.cell)); });
  }
}

}  // namespace pathscope
