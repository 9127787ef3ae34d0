// The nodes that are not contracted yet, with the edges and shortcuts between them.
#pragma once

#include "partition/contraction/contractor.hpp"

namespace pathscope {

class RemainingGraph {
 public:
  struct Link {
    NodeId to;
    NodeId middle;  // as in ContractedGraph::Arc
    Cost cost;
    int edges;  // how many edges of the graph it stands for
  };

  // Leaves out loops, and keeps the cheapest of parallel edges.
  explicit RemainingGraph(const GraphToContract& graph);

  NodeId node_count() const { return static_cast<NodeId>(out_.size()); }
  bool is_symmetric() const { return in_.empty(); }
  const std::vector<Link>& out_of(NodeId node) const { return out_[node]; }
  // Each link leads to a predecessor.
  const std::vector<Link>& into(NodeId node) const {
    return is_symmetric() ? out_[node] : in_[node];
  }
  Cost sum(Cost one, Cost other) const {
    return is_in_thousandths_ ? on_a_thousandth(one + other) : one + other;
  }

  // Replaces a costlier link between the same nodes. In a symmetric graph it leads both ways.
  void add(NodeId from, const Link& link);
  void remove(NodeId node);
  // The links that all changes have looked at.
  double work() const { return work_; }

 private:
  std::vector<Link>& links_into(NodeId node) { return is_symmetric() ? out_[node] : in_[node]; }
  std::vector<Link>::iterator find(std::vector<Link>& links, NodeId to);

  std::vector<std::vector<Link>> out_;
  std::vector<std::vector<Link>> in_;  // empty if every edge has an opposite one of the same cost
  bool is_in_thousandths_;
  double work_ = 0;
};

}  // namespace pathscope
