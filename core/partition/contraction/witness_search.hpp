// Looks for witnesses: ways round a node that cost no more than the ways through it.
#pragma once

#include "partition/contraction/remaining_graph.hpp"

namespace pathscope {

class WitnessSearch {
 public:
  struct Target {
    NodeId node;
    Cost most;  // a way to it that costs more is no witness
  };

  explicit WitnessSearch(const RemainingGraph& graph);

  // Dijkstra's search from `source`. It stops once every target has a witness or can have none, or
  // after `most_expansions`. A witness that it misses only leads to a needless shortcut.
  void run(NodeId source, NodeId avoided, std::span<const Target> targets, int most_expansions);
  // The cost of the best way that the last run found, or kInfiniteCost.
  Cost cost_to(NodeId node) const { return costs_[node]; }
  // The links that all runs have looked at.
  double work() const { return work_; }

 private:
  struct Open {
    Cost cost;
    NodeId node;
  };

  // Of the targets that have no witness yet; -1 if there is none.
  Cost highest_cost_sought();

  const RemainingGraph& graph_;
  std::vector<Cost> costs_;
  std::vector<NodeId> reached_;
  std::vector<Open> open_;
  std::vector<Target> sought_;  // the costliest last
  double work_ = 0;
};

}  // namespace pathscope
