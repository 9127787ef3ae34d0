#include "search/replanning/changing_map.hpp"

#include <algorithm>

namespace pathscope {

ChangingMap::ChangingMap(const GridGraph& graph, const SearchSettings& settings)
    : believed_(first_belief(graph.grid(), settings)),
      movement_(settings),
      cheapest_(graph.cheapest()) {
  if (settings.sensor > 0) cheapest_ = std::min(cheapest_, kPlain);
  for (const MapEdit& change : settings.changes) {
    if (change.terrain != kWall) cheapest_ = std::min(cheapest_, change.terrain);
  }
}

Cost ChangingMap::cost(Cell from, Cell to) const {
  if (!believed_.is_free(from) || !believed_.is_free(to)) return kInfiniteCost;
  const bool is_diagonal = from.x != to.x && from.y != to.y;
  const int walls = !believed_.is_free({from.x, to.y}) + !believed_.is_free({to.x, from.y});
  if (is_diagonal && (!movement_.has_diagonals() || walls > static_cast<int>(movement_.corners)))
    return kInfiniteCost;
  const int left = movement_.halves_left();
  return left * half_cost(believed_.at(from), is_diagonal) +
         (2 - left) * half_cost(believed_.at(to), is_diagonal);
}

Cost ChangingMap::cost(const Path& path) const {
  Cost sum = path.empty() ? kInfiniteCost : 0;
  for (std::size_t index = 1; index < path.size(); ++index)
    sum = std::min(kInfiniteCost, sum + cost(cell_at(path[index - 1]), cell_at(path[index])));
  return sum;
}

Cost ChangingMap::estimate(Cell from, Cell to) const {
  const Cost dx = std::abs(from.x - to.x);
  const Cost dy = std::abs(from.y - to.y);
  const Cost straight = half_cost(cheapest_, false);
  const Cost diagonal = movement_.has_diagonals() ? half_cost(cheapest_, true) : 2 * straight;
  return 2 * (straight * std::abs(dx - dy) + diagonal * std::min(dx, dy));
}

MapSearch::MapSearch(const ChangingMap& map, Cell from, Cell to, Reporter report)
    : map_(map), to_(to), report_(report), nodes_{{id(from), {0, kNoNode}}} {
  open_.insert(rank(id(from)));
  this->report(EventKind::Started, id(from));
}

void MapSearch::report(EventKind kind, NodeId node) const {
  if (report_.listening())
    report_.change({kind, kForward, node, nodes_.at(node).parent, nodes_.at(node).g,
                    map_.estimate(cell(node), to_)});
}

void MapSearch::expand() {
  const NodeId node = open_.extract(open_.begin()).value().node();
  const Cell here = cell(node);
  expanded_.push_back(centre(here));
  report(EventKind::Expanded, node);
  found_ = here == to_;
  for (const Cell step : kDirections) {
    const Cost g = nodes_.at(node).g + map_.cost(here, here + step);
    if (found_ || g >= kInfiniteCost) continue;
    const NodeId next = id(here + step);
    const auto known = nodes_.find(next);
    const bool is_new = known == nodes_.end();
    if (!is_new && known->second.g <= g) continue;
    if (!is_new) open_.erase(rank(next));
    nodes_[next] = {g, node};
    open_.insert(rank(next));
    report(is_new ? EventKind::Opened : EventKind::Improved, next);
  }
}

Path MapSearch::path() const {
  Path path;
  for (NodeId node = found_ ? id(to_) : kNoNode; node != kNoNode; node = nodes_.at(node).parent)
    path.push_back(centre(cell(node)));
  std::ranges::reverse(path);
  return path;
}

void MapSearch::retire() const {
  if (!report_.listening()) return;
  for (const Rank waiting : open_) report(EventKind::Retired, waiting.node());
  for (const Point point : expanded_) report(EventKind::Retired, id(cell_at(point)));
}

}  // namespace pathscope
