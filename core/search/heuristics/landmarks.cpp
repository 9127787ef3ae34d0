#include "search/heuristics/landmarks.hpp"

#include <algorithm>

#include "search/heuristics/flood.hpp"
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

}  // namespace

Landmarks::Landmarks(const GridGraph& graph, const std::vector<Cell>& cells, int count,
                     Progress* progress)
    : cells_(cells), width_(graph.grid().width()), is_symmetric_(graph.is_symmetric()) {
  const std::size_t most = cells.empty() ? count : cells.size();
  columns_ = ((is_symmetric_ ? most : 2 * most) + kAtOnce - 1) / kAtOnce * kAtOnce;
  table_.assign(columns_ * graph.node_count(), std::nan(""));
  for (std::size_t number = 0; number < cells.size(); ++number) {
    if (graph.grid().is_free(cells[number])) add(graph, cells[number], number, progress);
  }
  if (!cells.empty()) return;
  std::vector<Cost> gaps = costs_in_main_region(graph, progress);
  while (!gaps.empty() && cells_.size() < most) {
    const auto farthest = std::ranges::max_element(
        gaps, {}, [](Cost gap) { return gap == kInfiniteCost ? -1 : gap; });
    cells_.push_back(graph.cell(static_cast<NodeId>(farthest - gaps.begin())));
    const std::vector<Cost> costs = add(graph, cells_.back(), cells_.size() - 1, progress);
    for (std::size_t node = 0; node < gaps.size(); ++node)
      gaps[node] = cells_.size() == 1 ? costs[node] : std::min(gaps[node], costs[node]);
  }
}

std::vector<Cost> Landmarks::add(const GridGraph& graph, Cell cell, std::size_t number,
                                 Progress* progress) {
  const auto fill = [&](std::size_t column, const std::vector<Cost>& costs, Cost sign) {
    for (std::size_t node = 0; node < costs.size(); ++node) {
      if (costs[node] != kInfiniteCost)
        table_[node * columns_ + column] = static_cast<double>(sign * costs[node]);
    }
  };
  if (!is_symmetric_) fill(2 * number + 1, costs_to(graph, cell, progress), -1);
  std::vector<Cost> costs = costs_from(graph, cell, progress);
  fill(is_symmetric_ ? number : 2 * number, costs, 1);
  return costs;
}

}  // namespace pathscope
