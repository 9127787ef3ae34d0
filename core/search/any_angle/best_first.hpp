// A*'s loop for the any-angle searches. They differ in what taking and expanding a node do.
#pragma once

#include "search/engine/frontier.hpp"
#include "search/engine/grid_search.hpp"

namespace pathscope {

class BestFirst : public GridSearch {
 protected:
  explicit BestFirst(const Problem& problem, double usual_edge = 1)
      : GridSearch(problem), frontier_(problem, usual_edge) {}

  virtual NodeId take() { return frontier_.take_best(); }
  virtual void expand(NodeId node) = 0;

  void step() override {
    const NodeId node = take();
    frontier_.close(node);
    if (reached_goal(frontier_, node, frontier_.nodes())) return;
    expand(node);
    if (frontier_.empty()) fail();
  }

  Path path_through(const std::vector<NodeId>& nodes) const override {
    return turning_points(positions_of(nodes));
  }

  Frontier<GridAccess> frontier_;
};

}  // namespace pathscope
