// What is shown on a graph besides the graph itself.
#pragma once

#include <functional>

#include "draw/colour.hpp"
#include "space/graphs/estimate_check.hpp"

namespace pathscope {

// Functions may be null.
struct GraphMarks {
  struct State {
    Colour colour = {};  // clear for a node that is not reached
    bool is_open = false;
    NodeId parent = kNoNode;
    bool is_backward = false;
  };

  std::function<State(NodeId)> state = {};
  std::pair<std::uint64_t, std::uint64_t> version = {};  // differs whenever the states do
  std::function<std::string(NodeId)> estimate = {};      // under the name
  std::function<std::string(NodeId)> score = {};         // where there is room; may be empty
  std::vector<NodeId> path = {};
  const char* path_label = "Path";
  std::vector<NodeId> shortest = {};
  NodeId current = kNoNode;
  std::pair<NodeId, NodeId> looked_at = {kNoNode, kNoNode};  // an edge, when going line by line
  const EstimateCheck* faults = nullptr;
};

}  // namespace pathscope
