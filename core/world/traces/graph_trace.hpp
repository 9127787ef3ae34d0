// A search that ran in another program, on nodes that are not cells. Nothing in it is taken to be
// right.
#pragma once

#include "world/puzzles/board.hpp"
#include "world/traces/cell_trace.hpp"

namespace pathscope {

struct GraphTrace {
  struct Step {
    CellEvent::Type type;
    NodeId node;
    NodeId parent = kNoNode;
    std::optional<double> g = {};
    std::optional<double> f = {};
    bool is_backward = false;
    friend bool operator==(const Step&, const Step&) = default;
  };

  // For each of its nodes, the name of the graph's node. In a tree search several have the same.
  std::vector<std::string> names;
  std::vector<Step> steps;
  NodeId last = kNoNode;           // the node at which it says that it ended
  std::vector<std::string> route;  // its path, where its parents do not give that
  bool ends = false;
  bool has_graph = false;  // otherwise the scene's graph is only what the trace shows of it

  // These follow from the rest.
  Ordering::By order = Ordering::By::G;
  bool has_two_directions = false;
  bool is_tree = false;
  void study();

  friend bool operator==(const GraphTrace&, const GraphTrace&) = default;
};

// The board that a trace names, as 867254301 or (8, 6, 7, 2, 5, 4, 3, 0, 1). Throws InputError
// unless it has that side.
Board traced_board(const std::string& name, int side);

}  // namespace pathscope
