// The loop that Dijkstra, greedy search, A*, JPS and the any-angle searches share. They differ in
// the order of the open list, and in what expanding a node does.
#pragma once

#include "search/frontier.hpp"

namespace pathscope {

class BestFirst : public Search {
 protected:
  explicit BestFirst(const Problem& problem) : Search(problem), frontier_(problem) {}

  virtual NodeId take() { return frontier_.take_best(); }
  virtual void expand(NodeId node) = 0;

  void step() override {
    const NodeId node = take();
    frontier_.close(node);
    // Only now is the goal's g final: a cheaper way may turn up while it waits in the list.
    if (reached_goal(node, frontier_.nodes())) return;
    expand(node);
    if (frontier_.empty()) fail();
  }

  Frontier frontier_;
};

}  // namespace pathscope
