// Which nodes of a search tree are shown, and where.
#pragma once

#include "analysis/runs/search_tree.hpp"

namespace pathscope {

struct FoldedTree {
  struct Item {
    // Siblings and Levels stand for nodes that are left out.
    enum class Kind { Node, Siblings, Levels };
    Kind kind = Kind::Node;
    int node = SearchTree::kNone;
    int parent = SearchTree::kNone;  // the index of an earlier item
    int hidden = 0;                  // how many nodes or levels are folded into it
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
  float fold_width;                         // the width of a Siblings or Levels item
  std::function<float(int node)> width_of;  // with the gap to its neighbour
  // If given, siblings are sorted by state, as a search with a stack opens them in reverse order.
  std::function<NodeId(int node)> state_of = {};
};

// Lays out all the nodes in [first, end). Empty if they do not fit.
std::optional<FoldedTree> whole_tree(const SearchTree& tree, int first, int end,
                                     const TreeRoom& room);

// Lays out the path to `focus`, and as many other nodes as fit, the nearest first.
FoldedTree fold_tree(const SearchTree& tree, int first, int end, int focus, const TreeRoom& room);

}  // namespace pathscope
