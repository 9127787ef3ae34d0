#include "partition/contraction/reach_table.hpp"

namespace pathscope {
namespace {

// The walls, and the subgoals of one slope.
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

ReachTable::ReachTable(const GridGraph& graph, std::span<const Cell> subgoals,
                       std::span<const Slopes> slopes, Progress* progress)
    : width_(graph.grid().width()), height_(graph.grid().height()) {
  std::array<ReachStops, 2> all_stops = {{{graph}, {graph}}};
  for (std::size_t index = 0; index < subgoals.size(); ++index) {
    for (const Slopes slope : {kFalling, kRising}) {
      if ((slopes[index] & slope) == 0) continue;
      all_stops[slope - 1].rows.set(subgoals[index].y, subgoals[index].x, true);
      all_stops[slope - 1].columns.set(subgoals[index].x, subgoals[index].y, true);
    }
  }

  sweeps_ = graph.movement().has_diagonals()
                ? std::vector<Sweep>{{4, 0, 1}, {5, 1, 2}, {6, 2, 3}, {7, 3, 0}}
                : std::vector<Sweep>{{1, 0, 2}, {3, 2, 0}};
  for (Sweep& sweep : sweeps_) {
    const ReachStops& stops = all_stops[slope_of(kDirections[sweep.way]) == kRising ? 1 : 0];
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
  // Straight ahead, the nearer of what the two sweeps beside that direction see.
  std::array<const Entry*, 4> firsts;
  std::array<int, 4> ahead = {2 * kLongestSide, 2 * kLongestSide, 2 * kLongestSide,
                              2 * kLongestSide};
  for (std::size_t index = 0; index < sweeps_.size(); ++index) {
    const Sweep& sweep = sweeps_[index];
    const Entry& entry = *(firsts[index] = entry_of(sweep, from));
    ahead[sweep.first_side] = std::min<int>(ahead[sweep.first_side], entry.first_view);
    ahead[sweep.second_side] = std::min<int>(ahead[sweep.second_side], entry.second_view);
  }
  for (int way = 0; way < 4; ++way) {
    int room = kLongestSide;
    look(from.y * width_ + from.x, offset_of(way), ahead[way], room);
  }
  for (std::size_t index = 0; index < sweeps_.size(); ++index) {
    const Sweep& sweep = sweeps_[index];
    const Entry* entry = firsts[index];
    const auto [along, first, second] =
        std::array{offset_of(sweep.way), offset_of(sweep.first_side), offset_of(sweep.second_side)};
    const int stride = kDirections[sweep.way].y;
    NodeId node = from.y * width_ + from.x;
    int first_room = entry->first_view / 2;
    int second_room = entry->second_view / 2;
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
