// The costs from a few far-flung subgoals to all others. By the triangle inequality they bound the
// cost between any two cells, mostly far better than the distance on an empty map does.
#pragma once

#include <functional>

#include "partition/contraction/contracted_graph.hpp"

namespace pathscope {

class SubgoalLandmarks {
 public:
  static constexpr int kCount = 8;
  // The cost from each landmark. It is 0 for all of them where none can be reached.
  struct alignas(64) Costs : std::array<double, kCount> {};

  SubgoalLandmarks() = default;
  // costs_from() gives the true cost from one subgoal to each. The landmarks lie in the part of the
  // map that holds `seed`.
  SubgoalLandmarks(NodeId seed, const std::function<std::vector<Cost>(NodeId)>& costs_from);

  const Costs& of(NodeId subgoal) const { return costs_[subgoal]; }
  // The costs of a cell that has these edges to subgoals.
  Costs by_way_of(std::span<const ContractedGraph::Arc> arcs) const;

  static Cost bound(const Costs& one, const Costs& other) {
    std::array<double, kCount> gaps;
    for (int index = 0; index < kCount; ++index) gaps[index] = std::abs(one[index] - other[index]);
    for (int half = kCount / 2; half > 0; half /= 2) {
      for (int index = 0; index < half; ++index)
        gaps[index] = std::max(gaps[index], gaps[index + half]);
    }
    return static_cast<Cost>(gaps[0]);
  }

 private:
  std::vector<Costs> costs_;
  std::vector<bool> is_reached_;
};

}  // namespace pathscope
