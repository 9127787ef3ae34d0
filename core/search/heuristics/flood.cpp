#include "search/heuristics/flood.hpp"

#include <algorithm>

#include "search/engine/open_list.hpp"
#include "world/scene.hpp"

namespace pathscope {
namespace {

// The costs from a cell in a large connected region. Several cells are tried, because the middle of
// a map may lie in a closed pocket.
std::vector<Cost> costs_in_main_region(const GridGraph& graph, Progress* progress) {
  const Grid& grid = graph.grid();
  const int free = grid.cell_count() - grid.count(kWall);
  std::vector<Cost> best;
  std::ptrdiff_t most = 0;
  for (const int part : {4, 0, 8, 2, 6, 1, 7, 3, 5}) {
    const auto seed =
        nearest_free(grid, {grid.width() * (1 + part % 3) / 4, grid.height() * (1 + part / 3) / 4});
    if (!seed || 2 * most >= free) break;
    std::vector<Cost> costs = costs_from(graph, *seed, progress);
    const auto reached = std::ssize(costs) - std::ranges::count(costs, kInfiniteCost);
    if (reached > most) std::tie(most, best) = std::pair(reached, std::move(costs));
  }
  return best;
}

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

void Landmarks::add(const GridGraph& graph, Cell cell, Progress* progress) {
  from_.push_back(costs_from(graph, cell, progress));
  if (!graph.is_symmetric()) to_.push_back(costs_to(graph, cell, progress));
}

Landmarks::Landmarks(const GridGraph& graph, const std::vector<Cell>& cells, int count,
                     Progress* progress)
    : cells_(cells) {
  for (const Cell cell : cells) {
    if (graph.grid().is_free(cell)) add(graph, cell, progress);
  }
  if (!cells.empty()) return;
  std::vector<Cost> gaps = costs_in_main_region(graph, progress);
  while (!gaps.empty() && std::ssize(cells_) < count) {
    const auto farthest = std::ranges::max_element(
        gaps, {}, [](Cost gap) { return gap == kInfiniteCost ? -1 : gap; });
    cells_.push_back(graph.cell(static_cast<NodeId>(farthest - gaps.begin())));
    add(graph, cells_.back(), progress);
    const std::vector<Cost>& costs = from_.back();
    for (std::size_t node = 0; node < gaps.size(); ++node)
      gaps[node] = cells_.size() == 1 ? costs[node] : std::min(gaps[node], costs[node]);
  }
}

Cost Landmarks::between(NodeId from, NodeId to) const {
  Cost bound = 0;
  for (std::size_t index = 0; index < from_.size(); ++index) {
    const std::vector<Cost>& away = from_[index];
    const std::vector<Cost>& back = to_.empty() ? away : to_[index];
    if (away[from] != kInfiniteCost && away[to] != kInfiniteCost)
      bound = std::max({bound, away[to] - away[from], back[from] - back[to]});
  }
  return bound;
}

}  // namespace pathscope
