#include "partition/contraction/subgoal_landmarks.hpp"

#include <algorithm>

namespace pathscope {

// Each landmark is the subgoal that is farthest from the earlier ones.
SubgoalLandmarks::SubgoalLandmarks(NodeId seed,
                                   const std::function<std::vector<Cost>(NodeId)>& costs_from) {
  std::vector<Cost> gaps = costs_from(seed);
  costs_.resize(gaps.size());
  is_reached_.resize(gaps.size());
  std::ranges::replace(gaps, kInfiniteCost, -1);
  for (int index = 0; index < kCount; ++index) {
    const auto farthest = static_cast<NodeId>(std::ranges::max_element(gaps) - gaps.begin());
    const std::vector<Cost> costs = costs_from(farthest);
    for (NodeId node = 0; node < costs.size(); ++node) {
      if (gaps[node] < 0) continue;
      is_reached_[node] = true;
      costs_[node][index] = static_cast<double>(costs[node]);
      gaps[node] = index == 0 ? costs[node] : std::min(gaps[node], costs[node]);
    }
  }
}

SubgoalLandmarks::Costs SubgoalLandmarks::by_way_of(
    std::span<const ContractedGraph::Arc> arcs) const {
  Costs least = {};
  if (arcs.empty() || !is_reached_[arcs.front().to]) return least;
  least.fill(1e300);
  for (const auto& arc : arcs) {
    for (int index = 0; index < kCount; ++index)
      least[index] = std::min(least[index], costs_[arc.to][index] + static_cast<double>(arc.cost));
  }
  return least;
}

}  // namespace pathscope
