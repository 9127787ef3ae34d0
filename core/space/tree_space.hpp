// Another space unrolled into a tree, with a node for every path from the start. Any search on it
// is a tree search, as it never meets a node twice.
#pragma once

#include <memory>

#include "space/space.hpp"

namespace pathscope {

class TreeSpace final : public Space {
 public:
  // Its nodes are numbered from `first`, which leaves the numbers below to a map's cells.
  TreeSpace(std::unique_ptr<Space> states, NodeId first);

  NodeId node_count() const override { return first_ + static_cast<NodeId>(states_.size()); }
  NodeId start() const override { return first_; }
  NodeId goal() const override { return kNoNode; }
  bool is_goal(NodeId node) const override { return space_->is_goal(state_of(node)); }
  void list_edges(NodeId node, Direction direction, std::vector<Edge>& edges) override;

  bool has_estimate() const override { return space_->has_estimate(); }
  Cost estimate(NodeId node, Direction direction) const override {
    return space_->estimate(state_of(node), direction);
  }
  Cost usual_cost() const override { return space_->usual_cost(); }
  bool is_in_thousandths() const override { return space_->is_in_thousandths(); }
  const char* why_hopeless() const override { return space_->why_hopeless(); }
  std::optional<Limit> limit() const override;

  NodeId state_of(NodeId node) const override { return states_[node - first_]; }
  NodeNames names() const override;
  std::string name(NodeId node) const override { return space_->name(state_of(node)); }
  Point position(NodeId node) const override { return space_->position(state_of(node)); }

 private:
  std::unique_ptr<Space> space_;
  NodeId first_;
  SharedList<NodeId> states_;
  std::vector<NodeId> first_child_;  // kept, so that a later round meets the same nodes
};

}  // namespace pathscope
