// The right answers for graphs and puzzles. They share no code with the searches, so that they
// cannot share their mistakes.
#pragma once

#include "base/progress.hpp"
#include "space/maps/validator.hpp"
#include "world/graphs/named_graph.hpp"
#include "world/puzzles/board.hpp"

namespace pathscope {

// By node.
struct WaysToGoal {
  std::vector<double> cost;  // infinite where there is no way
  std::vector<NodeId> next;  // on a shortest way; kNoNode at its end
};

WaysToGoal ways_to_goal(const NamedGraph& graph, std::span<const NodeId> goals,
                        Progress* progress = nullptr);

// By the cheapest edge from each node to the next.
PathCheck measure_links(const NamedGraph& graph, const GraphEnds& ends,
                        std::span<const NodeId> nodes);

PathCheck measure_slides(Board start, std::span<const Board> boards);

// A shortest solution, from `start` on. `known` is any solution, or empty. It gives up, with
// nothing, after some millions of boards. The board must be solvable.
std::vector<Board> shortest_slides(Board start, std::vector<Board> known,
                                   Progress* progress = nullptr);

}  // namespace pathscope
