// Which nodes of a search tree are shown, and where.
#pragma once

#include "analysis/runs/search_tree.hpp"

namespace pathscope {

struct FoldedTree {
  struct Item {
    enum class Kind {
      Node,
      Siblings,
      Levels
    };  // the last two stand for `hidden` that are left out
    Kind kind = Kind::Node;
    int node = SearchTree::kNone;
    int parent = SearchTree::kNone;  // an item, which comes earlier
    int hidden = 0;                  // under a node that shows none of its children
    int row = 0;
    float x = 0;  // of its middle
    float width = 0;
  };

  std::vector<Item> items;
  float width = 0;
  int rows = 0;
};

struct TreeRoom {
  float width;
  int rows;
  float fold_width;                         // of an item that is no node
  std::function<float(int node)> width_of;  // with the gap to its neighbour
  // If given, siblings stand in its order. A stack has them opened from last to first.
  std::function<NodeId(int node)> state_of = {};
};

// All the nodes from `first` up to `end`, if they fit.
std::optional<FoldedTree> whole_tree(const SearchTree& tree, int first, int end,
                                     const TreeRoom& room);

// The way to `focus`, and as many of the others as fit, the nearest first.
FoldedTree fold_tree(const SearchTree& tree, int first, int end, int focus, const TreeRoom& room);

}  // namespace pathscope
