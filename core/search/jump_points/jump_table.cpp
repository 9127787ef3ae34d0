#include "search/jump_points/jump_table.hpp"

#include "base/memory/large_pages.hpp"

namespace pathscope {

// Visits the cells opposite to `way`, so that each entry follows from that of the next cell.
template <class IsStop>
void JumpTable::fill(const GridGraph& graph, int way, IsStop is_stop) {
  const int offset = graph.offset(way);
  for (NodeId count = 0; count < graph.node_count(); ++count) {
    const NodeId node = offset > 0 ? graph.node_count() - 1 - count : count;
    if ((graph.moves(node) >> way & 1) != 0)
      entries_[node][way] = is_stop(node + offset) ? 3 : entries_[node + offset][way] + 2;
  }
}

JumpTable::JumpTable(const GridGraph& graph, Progress* progress) : entries_(graph.node_count()) {
  prefer_large_pages(entries_.data(), JumpTable::bytes());
  const JumpRules rules(graph);
  for (int way = 0; way < 4; ++way) {
    report(progress, way / 12.0);
    if (!rules.branches(way))
      fill(graph, way,
           [&](NodeId node) { return has_forced_neighbour(graph, graph.cell(node), way); });
  }
  for (int way = 0; way < 8; ++way) {
    report(progress, (4 + way) / 12.0);
    if (!rules.branches(way)) continue;
    fill(graph, way, [&, sides = JumpRules::sides(way)](NodeId node) {
      return jump(node, sides[0]).found || jump(node, sides[1]).found ||
             rules.is_forced_to_turn(graph.cell(node), way);
    });
  }
}

std::optional<std::array<int, 8>> JumpTable::steps_from(NodeId cell) const {
  std::array<int, 8> steps = {};
  for (int way = 0; way < 8; ++way)
    steps[way] = jump(cell, way).found ? jump(cell, way).steps : -jump(cell, way).steps;
  return steps;
}

bool is_jump_point(const GridGraph& graph, Cell cell) {
  const JumpRules rules(graph);
  for (int way = 0; way < 4; ++way) {
    const bool is_entered = (graph.moves(graph.node(cell)) & move_bit(kDirections[way] * -1)) != 0;
    if (is_entered && !rules.branches(way) && has_forced_neighbour(graph, cell, way)) return true;
  }
  return false;
}

}  // namespace pathscope
