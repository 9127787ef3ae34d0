#include "search/search.hpp"

#include "graph/sight.hpp"

namespace pathscope {

Search::Search(const Problem& problem)
    : problem_(problem),
      graph_(problem.graph),
      start_(graph_.node(problem.start)),
      goal_(graph_.node(problem.goal)),
      report_(problem.observer) {}

void Search::advance(std::uint64_t expansions) {
  const auto limit = static_cast<std::uint64_t>(problem_.plan.max_expansions);
  for (; expansions > 0 && !done(); --expansions) {
    step();
    if (++outcome_.expanded == limit && !done()) outcome_.status = Status::Limit;
    report_.end_step();
  }
}

Path Search::path_through(const std::vector<NodeId>& nodes) const {
  Path path;
  path.reserve(nodes.size());
  for (const NodeId node : nodes) path.push_back(problem_.places.point(node));
  return path;
}

void Search::succeed(const std::vector<NodeId>& nodes) {
  outcome_.status = Status::Found;
  outcome_.path = path_through(nodes);
  report_.note({.kind = Kind::Found, .node = goal_});
}

void Search::fail(Kind why) {
  outcome_.status = Status::NoPath;
  report_.note({.kind = why});
}

bool Search::look(NodeId from, NodeId to) {
  ++outcome_.sight_checks;
  const bool clear = sees(graph_, graph_.cell(from), graph_.cell(to));
  if (report_.listening())
    problem_.observer->check(from, to, clear,
                             cells_tested(graph_, graph_.cell(from), graph_.cell(to)));
  return clear;
}

NodeTable& Search::fresh_nodes(Lane lane) {
  NodeTable& nodes = problem_.workspace.nodes[lane];
  nodes.reset(problem_.places);
  return nodes;
}

std::vector<NodeId> joined_path(const NodeTable& forward, const NodeTable& backward,
                                NodeId middle) {
  std::vector<NodeId> nodes = forward.path_to(middle);
  for (NodeId node = backward.parent(middle); node != kNoNode; node = backward.parent(node))
    nodes.push_back(node);
  return nodes;
}

}  // namespace pathscope
