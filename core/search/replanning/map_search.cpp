#include "search/replanning/map_search.hpp"

namespace pathscope {

MapSearch::MapSearch(const ChangingMap& map, Cell from, Cell to, Workspace& workspace,
                     Reporter report)
    : map_(map),
      nodes_(workspace.nodes[kForward]),
      open_(workspace.open[kForward]),
      h_(map.estimate_to(to)),
      goal_(map.graph().node(to)),
      report_(report) {
  nodes_.reset(map.graph().node_count(), map.grid().width());
  open_.reset(h_.longer);
  open({map.graph().node(from), from, 0}, kNoNode, 0);
  open_.settle(nodes_);
}

void MapSearch::open(const Edge& edge, NodeId parent, Cost g) {
  const bool is_known = nodes_.reached(edge.to);
  nodes_.open(edge.to, parent, g);
  open_.push(Ordering().rank(edge.to, g, h_(edge.cell), 0));
  if (report_.listening())
    report(parent == kNoNode ? EventKind::Started
           : is_known        ? EventKind::Improved
                             : EventKind::Opened,
           edge.to);
}

[[gnu::noinline]] void MapSearch::report(EventKind kind, NodeId node) const {
  report_.change(
      {kind, kForward, node, nodes_.parent(node), nodes_.g(node), h_(map_.graph().cell(node))});
}

[[gnu::flatten]] NodeId MapSearch::expand() {
  const NodeId node = open_.top().node();
  open_.pop();
  nodes_.close(node);
  if (report_.listening()) report(EventKind::Expanded, expanded_.emplace_back(node));
  const GridGraph& graph = map_.graph();
  const Cost so_far = nodes_.g(node);
  for (const Edge edge :
       graph.edges(node, node == goal_ ? 0 : nodes_.promising_moves(graph, node))) {
    if (nodes_.improves(edge.to, so_far + edge.cost)) open(edge, node, so_far + edge.cost);
  }
  done_ = node == goal_ || !open_.settle(nodes_);
  return node;
}

Path MapSearch::path() const {
  if (!nodes_.closed(goal_)) return {};
  Path path;
  for (const NodeId node : nodes_.path_to(goal_)) path.push_back(centre(map_.graph().cell(node)));
  return path;
}

void MapSearch::retire() {
  if (!report_.listening()) return;
  h_ = map_.estimate_to(h_.target);
  for (; open_.settle(nodes_); nodes_.close(open_.top().node()))
    report(EventKind::Retired, open_.top().node());
  for (const NodeId node : expanded_) report(EventKind::Retired, node);
}

}  // namespace pathscope
