#include "partition/contraction/reach_table.hpp"

namespace pathscope {
namespace {

// The walls and the subgoals.
struct ReachStops {
  const GridGraph& graph;
  WallBits rows = graph.rows();
  WallBits columns = graph.columns();

  unsigned view(Cell from, int way) const {
    const int steps = way == 0   ? rows.next_wall(from.y, from.x + 1) - from.x
                      : way == 1 ? columns.next_wall(from.x, from.y + 1) - from.y
                      : way == 2 ? from.x - rows.previous_wall(from.y, from.x - 1)
                                 : from.y - columns.previous_wall(from.x, from.y - 1);
    const Cell stop = from + kDirections[way] * steps;
    return 2 * (steps - 1) + (graph.rows().is_wall(stop.y, stop.x) ? 0 : 1);
  }
};

}  // namespace

ReachTable::ReachTable(const GridGraph& graph, std::span<const Cell> subgoals, Progress* progress)
    : width_(graph.grid().width()), height_(graph.grid().height()) {
  ReachStops stops = {graph};
  for (const Cell cell : subgoals) {
    stops.rows.set(cell.y, cell.x, true);
    stops.columns.set(cell.x, cell.y, true);
  }
  // Each straight direction is some sweep's first side.
  sweeps_ = graph.movement().has_diagonals()
                ? std::vector<Sweep>{{4, 0, 1}, {5, 1, 2}, {6, 2, 3}, {7, 3, 0}}
                : std::vector<Sweep>{{1, 0, 2}, {3, 2, 0}};
  for (Sweep& sweep : sweeps_) {
    sweep.entries.resize(graph.node_count());
    for (NodeId node = 0; node < graph.node_count(); ++node) {
      if (node % 65536 == 0) report(progress, 0);
      const Cell cell = graph.cell(node);
      if (graph.rows().is_wall(cell.y, cell.x)) continue;
      sweep.entries[place_of(sweep, cell)] = {
          stops.view(cell, sweep.first_side), stops.view(cell, sweep.second_side),
          stops.rows.is_wall(cell.y, cell.x), graph.moves(node) >> sweep.way & 1};
    }
  }
}

std::span<const NodeId> ReachTable::in_reach(Cell from, std::vector<NodeId>& buffer) const {
  buffer.resize(std::size_t{8} * height_ + 8);
  NodeId* found = buffer.data();
  const auto offset_of = [&](int way) { return kDirections[way].y * width_ + kDirections[way].x; };
  // A branch on what it sees would often be mispredicted, so it always writes, and seldom keeps.
  const auto look = [&](NodeId node, int offset, int view, int& room) {
    const int free = view / 2;
    *found = node + (free + 1) * offset;
    found += view & static_cast<int>(free < room);
    room = std::min(room, free);
  };
  for (const Sweep& sweep : sweeps_) {
    const Entry* entry = entry_of(sweep, from);
    const auto [along, first, second] =
        std::array{offset_of(sweep.way), offset_of(sweep.first_side), offset_of(sweep.second_side)};
    const int stride = kDirections[sweep.way].y;
    NodeId node = from.y * width_ + from.x;
    int first_room = kLongestSide;
    int second_room = entry->second_view / 2;
    look(node, first, entry->first_view, first_room);
    while (entry->goes_on != 0) {
      entry += stride;
      node += along;
      if (entry->is_subgoal != 0) {
        *found++ = node;
        break;
      }
      look(node, first, entry->first_view, first_room);
      look(node, second, entry->second_view, second_room);
    }
  }
  return {buffer.data(), found};
}

}  // namespace pathscope
