// The tree that a search grows: a node for each time that it generated a state, kept or not.
#pragma once

#include "analysis/runs/replay.hpp"

namespace pathscope {

// A step, and a line of pseudocode within it.
struct TreeMoment {
  int step = std::numeric_limits<int>::max();  // never
  int line = std::numeric_limits<int>::max();
  friend auto operator<=>(const TreeMoment&, const TreeMoment&) = default;
};

TreeMoment moment_of(const Replay& replay);

struct SearchTree {
  static constexpr int kNone = -1;
  static constexpr std::size_t kMostNodes = 200'000;

  struct Node {
    enum class Status : std::uint8_t { Opened, Pruned, CutOff };

    Event event;
    int parent = kNone;
    Status status = Status::Opened;
    int order = 0;  // 1 for the first expansion of its round; 0 if never expanded
    TreeMoment born;
    TreeMoment expanded = {};
    TreeMoment replaced = {};  // when a better path to its state replaced it, unexpanded
  };

  std::vector<Node> nodes;  // in the order in which they were generated
  std::vector<int> rounds;  // the first node of each round; each grows a new tree
  int last_step = 0;        // the last step that the tree covers

  // The nodes of one round are [first, end). Those in [first, born) exist at the given moment.
  struct Range {
    int first = 0;
    int born = 0;
    int end = 0;
  };
  Range range_at(TreeMoment moment) const;
};

// Runs the search again, because the log does not keep the duplicates that were pruned.
SearchTree grow_search_tree(const Run& run, Progress* progress = nullptr);

}  // namespace pathscope
