// An exercise's search, in which the student breaks every tie. It only objects to what is wrong
// under every order of ties and every way of rounding.
#pragma once

#include "course/exercise.hpp"

namespace pathscope {

class HandSearch {
 public:
  // Opens the start. The exercise must outlive the search.
  explicit HandSearch(const Exercise& exercise);

  // Why that node cannot be expanded next, as a clause; empty if it can.
  std::string objection_to(const NodeKey& key) const;
  // The node must be open.
  void expand(NodeId node);

  int steps() const { return steps_; }
  bool is_closed(NodeId node) const { return states_[node].is_closed; }
  // An open node that may be next, or kNoNode once the search is over.
  NodeId next() const;
  // All the open nodes that may be expanded next.
  std::vector<NodeId> choices() const;
  // Whether nothing is left to do but, perhaps, to take the goal.
  bool may_stop() const;
  // The total number of steps, if the search goes on from here without a mistake.
  int steps_in_all() const;

  // An open node's value: exact, and the lowest and the highest under kWaysToRound.
  struct Range {
    double exact;
    double low;
    double high;
  };
  Range g(NodeId node) const { return sum(node, 1, 0); }
  Range h(NodeId node, double weight = 1) const { return sum(node, 0, weight); }
  Range f(NodeId node) const { return sum(node, 1, exercise_->scene.pane().weight); }

 private:
  struct State {
    Roundings g = {};
    bool is_reached = false;
    bool is_open = false;
    bool is_closed = false;  // open and closed if only some roundings reopen the node
    int opened_at = 0;
    int closed_at = 0;
  };

  Range sum(NodeId node, double g_share, double h_share) const;
  double key(NodeId node, std::size_t g_way = 0, std::size_t h_way = 0) const;
  std::string key_text(NodeId node) const;
  bool is_surely_before(NodeId one, NodeId other) const;
  NodeId surely_before(NodeId node) const;
  std::string why_unreached(NodeId node) const;
  void offer(NodeId node, const Roundings& g);

  const Exercise* exercise_;
  std::vector<State> states_;
  std::vector<NodeId> open_;
  int steps_ = 0;
  bool has_expanded_goal_ = false;
  NodeId generated_goal_ = kNoNode;  // set only if the goal test is on generating
};

}  // namespace pathscope
