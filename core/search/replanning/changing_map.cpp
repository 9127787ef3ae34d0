#include "search/replanning/changing_map.hpp"

#include <algorithm>

namespace pathscope {

ChangingMap::ChangingMap(const GridGraph& graph, const SearchSettings& settings)
    : own_(settings.sensor > 0
               ? std::make_unique<GridGraph>(first_belief(graph.grid(), settings), settings)
               : nullptr),
      graph_(own_ ? own_.get() : &graph),
      cheapest_(std::min(graph.cheapest(), graph_->cheapest())) {
  for (const MapEdit& change : settings.changes) {
    if (change.terrain != kWall) cheapest_ = std::min(cheapest_, change.terrain);
  }
}

void ChangingMap::set(Cell cell, Terrain terrain) {
  if (!own_) own_ = std::make_unique<GridGraph>(*graph_);
  graph_ = own_.get();
  own_->set(cell, terrain);
  if (terrain != kWall) cheapest_ = std::min(cheapest_, terrain);
}

Cost ChangingMap::cost(Cell from, Cell to) const {
  const GridGraph::Edges move = graph_->edges(graph_->node(from), move_bit(to - from));
  return move != move.end() ? (*move).cost : kInfiniteCost;
}

Cost ChangingMap::cost(const Path& path) const {
  Cost sum = path.empty() ? kInfiniteCost : 0;
  for (std::size_t index = 1; index < path.size(); ++index)
    sum = std::min(kInfiniteCost, sum + cost(cell_at(path[index - 1]), cell_at(path[index])));
  return sum;
}

Formula ChangingMap::estimate_to(Cell target) const {
  const Movement& movement = graph_->movement();
  const Cost straight = 2 * movement.half_cost(cheapest_, false);
  return {target, straight,
          movement.has_diagonals() ? 2 * movement.half_cost(cheapest_, true) - straight : straight};
}

}  // namespace pathscope
