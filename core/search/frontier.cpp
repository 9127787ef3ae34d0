#include "search/frontier.hpp"

namespace pathscope {

Frontier::Frontier(const Problem& problem, Lane lane)
    : graph_(problem.graph),
      nodes_(problem.workspace.nodes[lane]),
      open_(problem.workspace.open[lane]),
      heuristic_(problem.metric, graph_, lane == kForward ? problem.goal : problem.start),
      ordering_(problem.ordering),
      report_(problem.observer),
      lane_(lane),
      reopen_(problem.plan.reopen) {
  nodes_.reset(graph_);
  open_.reset(graph_.least_cost(0));
  const Cell first = lane == kForward ? problem.start : problem.goal;
  open(graph_.node(first), first, kNoNode, 0);
}

Kind opening_kind(const NodeTable& nodes, NodeId node) {
  if (!nodes.reached(node)) return Kind::Opened;
  return nodes.closed(node) ? Kind::Reopened : Kind::Improved;
}

void Frontier::report_change(Kind kind, NodeId node) const {
  report_.change(
      {kind, lane_, node, nodes_.parent(node), nodes_.g(node), heuristic_(graph_.cell(node))});
}

void Frontier::report_opening(NodeId node, NodeId parent, Cost g, Cost h) const {
  report_.change(
      {parent == kNoNode ? Kind::Started : opening_kind(nodes_, node), lane_, node, parent, g, h});
}

void Frontier::explain_relaxing(NodeId from, NodeId to, Cost g) const {
  report_.note({Kind::Considered, lane_, to, from, g});
  if (!nodes_.improves(to, g)) {
    report_.note({Kind::NoCheaper, lane_, to, from, g, 0, nodes_.g(to)});
  } else if (!reopen_ && nodes_.closed(to)) {
    report_.note({Kind::KeptClosed, lane_, to, from, g, 0, nodes_.g(to)});
  }
}

}  // namespace pathscope
