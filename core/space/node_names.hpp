// What the nodes of a search stand for, where they are not simply places on a map. A copy is cheap,
// and can be read on another thread while the search goes on.
#pragma once

#include <functional>
#include <string>

#include "base/cell.hpp"
#include "base/memory/shared_list.hpp"

namespace pathscope {

struct NodeNames {
  // Both are null if states are named by position. `find` gives kNoNode for an unknown name.
  std::function<std::string(NodeId state)> name = {};
  std::function<NodeId(const std::string& name)> find = {};
  bool are_in_order = true;  // states are numbered by name, or in reading order

  // In a tree search, node first_of_tree + i stands for the state states[i].
  NodeId first_of_tree = kNoNode;
  SharedList<NodeId> states = {};
  // On a map, the positions of the nodes that the search has made. Their numbers follow the cells'.
  SharedList<Point> places = {};

  bool is_tree() const { return first_of_tree != kNoNode; }
  NodeId state(NodeId node) const {
    return node < first_of_tree ? node : states[node - first_of_tree];
  }
};

}  // namespace pathscope
