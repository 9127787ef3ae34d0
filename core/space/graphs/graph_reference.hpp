// The right answers for graphs and puzzles. They share no code with the searches, so that they
// cannot share their mistakes.
#pragma once

#include "base/progress.hpp"
#include "space/maps/validator.hpp"
#include "world/graphs/named_graph.hpp"
#include "world/puzzles/puzzle_world.hpp"

namespace pathscope {

// The shortest path from every node to its nearest goal. Both lists are indexed by node.
struct WaysToGoal {
  std::vector<double> cost;  // infinite if the node reaches no goal
  std::vector<NodeId> next;  // the next node on that path; kNoNode at its end

  // `cost`, with the highest finite cost in place of infinity. As an h, that stays consistent.
  std::vector<double> finite_costs() const;
};

WaysToGoal ways_to_goal(const NamedGraph& graph, std::span<const NodeId> goals,
                        Progress* progress = nullptr);

// Checks a path in a graph. Its cost takes the cheapest edge from each node to the next.
PathCheck measure_links(const NamedGraph& graph, const GraphEnds& ends,
                        std::span<const NodeId> nodes);

PathCheck measure_slides(const PuzzleWorld& puzzle, std::span<const Board> boards);

// A shortest solution, beginning with the start. The puzzle must be solvable. `known` is any
// solution, or empty. The result is empty if 15 million boards were visited without finding one.
std::vector<Board> shortest_slides(const PuzzleWorld& puzzle, std::vector<Board> known,
                                   Progress* progress = nullptr);

}  // namespace pathscope
