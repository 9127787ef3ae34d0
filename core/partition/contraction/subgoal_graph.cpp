#include "partition/contraction/subgoal_graph.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "partition/contraction/contractor.hpp"

namespace pathscope {
namespace {

// The slopes of the paths through a free cell that a wall may keep from taking their two moves
// there in the other order, or from cutting across. 0 if the cell is no subgoal.
Slopes slopes_that_turn(const GridGraph& graph, Cell cell) {
  const MoveMask legal = graph.moves(graph.node(cell));
  const auto can_move = [&](Cell step) { return (legal & move_bit(step)) != 0; };
  Slopes slopes = 0;
  for (int way = 0; way < 4; ++way) {
    const Cell ahead = kDirections[way];
    const Cell side = kDirections[(way + 1) % 4];
    if (!graph.movement().cuts_corners()) {
      const Cell corner = cell + ahead + side;
      if (can_move(ahead) && can_move(side) && graph.rows().is_wall(corner.y, corner.x))
        slopes |= slope_of(ahead - side);
      continue;
    }
    for (const Cell along : {side, side * -1}) {
      if (!can_move(ahead) && can_move(ahead + along) &&
          (can_move(along * -1) || can_move(ahead - along)))
        slopes |= slope_of(ahead + along);
    }
  }
  // With 4 moves, one sweep serves both slopes.
  return slopes != 0 && !graph.movement().has_diagonals() ? kFalling | kRising : slopes;
}

NodeId count_passable(const GridGraph& graph) {
  NodeId count = 0;
  for (NodeId node = 0; node < graph.node_count(); ++node) count += graph.moves(node) != 0;
  return count;
}

}  // namespace

SubgoalGraph::SubgoalGraph(const GridGraph& graph, Flood flood, Progress* progress)
    : PartitionGraph(graph),
      shorter_(graph.movement().has_diagonals() ? graph.least_cost(4) - graph.least_cost(0)
                                                : graph.least_cost(0)) {
  if (std::max(graph.grid().width(), graph.grid().height()) > ReachTable::kLongestSide)
    throw InputError("a contraction hierarchy takes a map of at most 16,384 cells a side");
  const std::vector<Slopes> slopes = find_subgoals();
  reach_ = ReachTable(graph, cells_, slopes, progress);
  Entrances entrances;
  for (NodeId subgoal = 0; subgoal < cells_.size(); ++subgoal) {
    if (subgoal % 1024 == 0) report(progress, 0);
    find_entrances(cells_[subgoal], entrances);
    for (const ContractedGraph::Arc& arc : entrances.arcs) {
      const Slopes slope = slope_of(cells_[arc.to] - cells_[subgoal]);
      if (arc.to > subgoal && (slopes[subgoal] & slope) == slope)
        join(static_cast<int>(subgoal), static_cast<int>(arc.to), arc.cost);
    }
  }
  finish("Join each subgoal to those that it reaches with no wall or other subgoal in between.");
  const auto list_edges = [&](NodeId node, std::vector<Edge>& edges) {
    for (const Link link : links(static_cast<int>(node)))
      edges.push_back({static_cast<NodeId>(link.to), {}, link.cost});
  };
  hierarchy_ = contract({.node_count = static_cast<NodeId>(cells_.size()),
                         .list_edges = list_edges,
                         .world_size = count_passable(graph)},
                        progress);
  if (!cells_.empty()) find_landmarks(flood, progress);
  add_stages();
}

std::vector<Slopes> SubgoalGraph::find_subgoals() {
  constexpr double kMostSubgoals = 500'000;
  std::vector<Slopes> slopes;
  for (NodeId node = 0; node < graph_.node_count(); ++node) {
    const bool is_by_a_wall = graph_.moves(node) != 0 && graph_.moves(node) != kAllMoves;
    const Slopes own = is_by_a_wall ? slopes_that_turn(graph_, graph_.cell(node)) : 0;
    if (own == 0) continue;
    cells_.push_back(graph_.cell(node));
    slopes.push_back(own);
  }
  check_partition_size(static_cast<double>(cells_.size()), kMostSubgoals, "subgoals");
  numbers_.resize(graph_.node_count());
  Stage& stage =
      stages_.emplace_back("Put a subgoal wherever a wall can force a shortest path to turn.");
  stage.disc_name = "Subgoal";
  for (const Cell cell : cells_) {
    numbers_[graph_.node(cell)] = add_node(centre(cell));

    stage.discs.emplace_back(centre(cell), 0.3);
  }
  return slopes;
}

void SubgoalGraph::find_landmarks(Flood flood, Progress* progress) {
  // The subgoal of the highest level lies in a large part of the map.
  NodeId highest = 0;
  for (NodeId subgoal = 1; subgoal < hierarchy_.node_count(); ++subgoal) {
    if (hierarchy_.level(subgoal) > hierarchy_.level(highest)) highest = subgoal;
  }
  landmarks_ = SubgoalLandmarks(highest, [&](NodeId subgoal) {
    const std::vector<Cost> to_cells = flood(graph_, cells_[subgoal], progress);
    std::vector<Cost> costs(cells_.size());
    std::ranges::transform(cells_, costs.begin(),
                           [&](Cell cell) { return to_cells[graph_.node(cell)]; });
    return costs;
  });
}

void SubgoalGraph::add_stages() {
  constexpr std::size_t kMostDrawn = 100'000;
  const std::size_t count = hierarchy_.shortcut_count();
  Stage shortcuts(
      fmt::format("Take the subgoals out one by one, the least important first. That needs {}, to "
                  "keep the costs between the rest.",
                  counted(count, "shortcut")));
  shortcuts.outline_name = "Shortcut";
  if (hierarchy_.left_on_top() > 0) shortcuts.caption += and_then(left_on_top_sentence(hierarchy_));
  Stage levels("A subgoal that was taken out later has a higher level, and a larger ring.", false);
  levels.disc_name = "Subgoal, larger at a higher level";
  for (NodeId subgoal = 0; subgoal < cells_.size(); ++subgoal) {
    for (const ContractedGraph::Arc& arc : hierarchy_.arcs_up(subgoal, Direction::Forward)) {
      if (arc.is_shortcut() && count <= kMostDrawn)
        shortcuts.outlines.push_back({centre(cells_[subgoal]), centre(cells_[arc.to])});
    }
    levels.discs.emplace_back(centre(cells_[subgoal]),
                              0.1 + 0.34 * hierarchy_.level(subgoal) / hierarchy_.node_count());
  }
  stages_.push_back(std::move(shortcuts));
  stages_.push_back(std::move(levels));
  stages_.emplace_back(
      "A query joins its ends to the subgoals that they reach, and then never descends.");
}

bool SubgoalGraph::is_open_between(Cell from, Cell to) const {
  const Cell bend = bend_between(from, to, graph_.movement().has_diagonals());
  const bool is_clear =
      bend.y == to.y
          ? graph_.rows().is_clear(to.y, std::min(bend.x, to.x), std::abs(to.x - bend.x) + 1)
          : graph_.columns().is_clear(to.x, std::min(bend.y, to.y), std::abs(to.y - bend.y) + 1);
  if (!is_clear) return false;
  const Cell step = heading(from, bend);
  for (; from != bend; from = from + step) {
    if ((graph_.moves(graph_.node(from)) & move_bit(step)) == 0) return false;
  }
  return true;
}

void SubgoalGraph::find_entrances(Cell cell, Entrances& entrances) const {
  const std::span<const NodeId> found = reach_.in_reach(cell, entrances.buffer);
  entrances.arcs.resize(found.size());
  std::ranges::transform(found, entrances.arcs.begin(), [&](NodeId node) {
    return ContractedGraph::Arc{numbers_[node], kNoNode, distance(cell, graph_.cell(node))};
  });
}

std::vector<PartitionGraph::Link> SubgoalGraph::attach(Cell cell) const {
  Entrances entrances;
  find_entrances(cell, entrances);
  std::vector<Link> found;
  found.reserve(entrances.arcs.size());
  for (const ContractedGraph::Arc& arc : entrances.arcs)
    found.push_back({static_cast<int>(arc.to), arc.cost});
  return found;
}

}  // namespace pathscope
