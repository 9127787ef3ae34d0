#include "search/jump_points/jump_rules.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace pathscope {
namespace {

// Whether a scan this way also looks to its sides from every cell.
constexpr bool scans_sideways(Cell direction, bool diagonals) {
  return direction.y != 0 && (direction.x != 0 || !diagonals);
}

MoveMask natural_moves(Cell arrival, bool diagonals) {
  if (arrival == Cell{}) return kAllMoves;
  if (!scans_sideways(arrival, diagonals)) return move_bit(arrival);
  return move_bit(arrival) | (diagonals ? move_bit({arrival.x, 0}) | move_bit({0, arrival.y})
                                        : move_bit({1, 0}) | move_bit({-1, 0}));
}

MoveMask forced_moves(MoveMask open, Cell arrival, bool diagonals, bool cuts_corners) {
  const auto blocked = [&](Cell step) { return (open & move_bit(step)) == 0; };
  MoveMask mask = 0;
  if (scans_sideways(arrival, diagonals)) {
    if (cuts_corners && blocked({-arrival.x, 0})) mask |= move_bit({-arrival.x, arrival.y});
    if (cuts_corners && blocked({0, -arrival.y})) mask |= move_bit({arrival.x, -arrival.y});
    return mask;
  }
  for (const Cell side : {Cell{arrival.y, arrival.x}, Cell{-arrival.y, -arrival.x}}) {
    if (cuts_corners && blocked(side)) mask |= move_bit(arrival + side);
    if (!cuts_corners && blocked(side - arrival)) mask |= move_bit(side) | move_bit(arrival + side);
  }
  return mask;
}

JumpRules::Pruning pruning_table(bool diagonals, bool cuts_corners) {
  JumpRules::Pruning table = {};
  for (int index = 0; index < 9; ++index) {
    const Cell arrival = {index % 3 - 1, index / 3 - 1};
    for (MoveMask open = 0; open < 256; ++open)
      table[index][open] = open & (natural_moves(arrival, diagonals) |
                                   forced_moves(open, arrival, diagonals, cuts_corners));
  }
  return table;
}

const JumpRules::Pruning& pruning_for(bool diagonals, bool cuts_corners) {
  static const std::array tables = {pruning_table(false, false), pruning_table(true, false),
                                    pruning_table(true, true)};
  return tables[diagonals + cuts_corners];
}

}  // namespace

JumpRules::JumpRules(const GridGraph& graph)
    : graph_(graph),
      diagonals_(graph.movement().has_diagonals()),
      cuts_corners_(graph.movement().cuts_corners()),
      pruning_(pruning_for(diagonals_, cuts_corners_)) {}

MoveMask JumpRules::free_neighbours(Cell cell) const {
  MoveMask mask = 0;
  for (const Cell step : kDirections)
    mask |= graph_.rows().is_wall(cell.y + step.y, cell.x + step.x) ? 0 : move_bit(step);
  return mask;
}

bool has_forced_neighbour(const GridGraph& graph, Cell cell, int way) {
  const Cell step = kDirections[way];
  const auto is_wall = [&](Cell at) { return graph.rows().is_wall(at.y, at.x); };
  const Cell last_beside_wall = graph.movement().cuts_corners() ? cell : cell - step;
  const auto wall_ends = [&](Cell side) {
    return is_wall(last_beside_wall + side) && !is_wall(last_beside_wall + step + side);
  };
  return wall_ends({step.y, step.x}) || wall_ends({-step.y, -step.x});
}

Path cells_by_way_of(const GridGraph& graph, std::span<const NodeId> nodes) {
  const bool diagonals = graph.movement().has_diagonals();
  const auto steps_in = [&](Cell leg) {
    return diagonals ? std::max(std::abs(leg.x), std::abs(leg.y))
                     : std::abs(leg.x) + std::abs(leg.y);
  };
  std::size_t cells = 1;
  for (std::size_t index = 1; index < nodes.size(); ++index)
    cells += steps_in(graph.cell(nodes[index]) - graph.cell(nodes[index - 1]));

  Path path(cells);
  Point* next = path.data();
  Cell at = graph.cell(nodes.front());
  Point place = *next++ = centre(at);
  const auto walk = [&](Cell step, int steps) {
    const Point stride = centre(step);
    for (; steps > 0; --steps) *next++ = place += stride;
  };
  for (const NodeId node : nodes.subspan(1)) {
    const Cell leg = graph.cell(node) - std::exchange(at, graph.cell(node));
    const Cell step = heading({}, leg);
    const int across = std::abs(leg.x);
    const int down = std::abs(leg.y);
    walk(diagonals ? step : Cell{0, step.y}, diagonals ? std::min(across, down) : down);
    walk(across > down || !diagonals ? Cell{step.x, 0} : Cell{0, step.y},
         diagonals ? std::abs(across - down) : across);
  }
  return path;
}

}  // namespace pathscope
