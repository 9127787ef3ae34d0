// What is shown on a graph besides the graph itself.
#pragma once

#include <functional>

#include "draw/colour.hpp"
#include "space/graphs/estimate_check.hpp"

namespace pathscope {

// Functions may be null.
struct GraphMarks {
  struct State {
    Colour colour = {};  // transparent for a node that is not reached
    bool is_open = false;
    NodeId parent = kNoNode;
    NodeId backward_parent = kNoNode;
    bool is_taken_out = false;  // it is drawn faintly, and so are its edges
  };

  // Of a contraction hierarchy.
  struct Shortcut {
    NodeId from;
    NodeId to;
    double cost;
    bool is_one_way;
    bool is_new;
  };

  std::function<State(NodeId)> state = {};
  std::pair<std::uint64_t, std::uint64_t> version = {};  // differs whenever the states do
  std::function<std::string(NodeId)> estimate = {};      // under the name
  std::function<std::string(NodeId)> score = {};         // drawn if there is room; may be empty
  std::vector<NodeId> path = {};
  const char* path_label = "Path";
  std::vector<NodeId> shortest = {};
  std::vector<Shortcut> shortcuts = {};
  NodeId current = kNoNode;
  // The edge that the pseudocode's current line looks at.
  std::pair<NodeId, NodeId> looked_at = {kNoNode, kNoNode};
  const EstimateCheck* faults = nullptr;
};

// Whether an end of an edge is taken out.
inline bool is_taken_out(const GraphMarks& marks, NodeId from, NodeId to) {
  return marks.state && (marks.state(from).is_taken_out || marks.state(to).is_taken_out);
}

}  // namespace pathscope
