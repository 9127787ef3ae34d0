// The trace of another program's search on a graph or a puzzle. Nothing in it is assumed correct.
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

  // For each node of the trace, the name of its state. In a tree search, several share a name.
  std::vector<std::string> names = {};
  std::vector<Step> steps = {};
  NodeId last = kNoNode;                // the node at which the trace says that the search ended
  std::optional<double> last_g = {};    // the g that it gives for that node
  std::vector<std::string> route = {};  // the path by name, if the parents do not give it
  bool ends = false;
  bool has_graph = false;  // otherwise the scene's graph is only what the trace shows of it

  // study() works these out from `steps`.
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
