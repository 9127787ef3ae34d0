#include "search/heuristics/flood.hpp"

#include "search/engine/open_list.hpp"

namespace pathscope {
namespace {

std::vector<Cost> flood(const GridGraph& graph, Cell source, Direction direction,
                        Progress* progress) {
  std::vector<Cost> costs(graph.node_count(), kInfiniteCost);
  NodeTable nodes;
  OpenList open;
  nodes.reset(graph.node_count(), graph.grid().width());
  open.reset(graph.least_cost(0));
  nodes.open(graph.node(source), kNoNode, 0);
  open.push({0, graph.node(source)});
  for (NodeId done = 0; open.settle(nodes); ++done) {
    if (done % 16384 == 0) report(progress, 1.0 * done / graph.node_count());
    const NodeId node = open.top().node();
    open.pop();
    nodes.close(node);
    costs[node] = nodes.g(node);
    for (const Edge edge : graph.edges(node, nodes.promising_moves(graph, node), direction)) {
      if (!nodes.improves(edge.to, costs[node] + edge.cost)) continue;
      nodes.open(edge.to, node, costs[node] + edge.cost);
      open.push({costs[node] + edge.cost, edge.to});
    }
  }
  return costs;
}

}  // namespace

std::vector<Cost> costs_from(const GridGraph& graph, Cell source, Progress* progress) {
  return flood(graph, source, Direction::Forward, progress);
}

std::vector<Cost> costs_to(const GridGraph& graph, Cell target, Progress* progress) {
  return flood(graph, target, Direction::Backward, progress);
}

}  // namespace pathscope
