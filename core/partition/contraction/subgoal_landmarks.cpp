#include "partition/contraction/subgoal_landmarks.hpp"

#include <algorithm>
#include <ranges>

namespace pathscope {
namespace {

// One pass up the levels and one down give the cost to every node.
std::vector<Cost> costs_in_hierarchy(const ContractedGraph& hierarchy,
                                     std::span<const NodeId> by_level, NodeId source) {
  std::vector<Cost> costs(by_level.size(), kInfiniteCost);
  costs[source] = 0;
  for (const NodeId node : by_level) {
    for (const auto& arc : hierarchy.arcs_up(node, Direction::Forward))
      costs[arc.to] = std::min(costs[arc.to], costs[node] + arc.cost);
  }
  for (const NodeId node : std::views::reverse(by_level)) {
    for (const auto& arc : hierarchy.arcs_up(node, Direction::Backward))
      costs[node] = std::min(costs[node], costs[arc.to] + arc.cost);
  }
  return costs;
}

}  // namespace

// The highest node lies in a large part of the map. Each landmark is the node of that part which is
// farthest from it and from the earlier landmarks.
SubgoalLandmarks::SubgoalLandmarks(const ContractedGraph& hierarchy)
    : costs_(hierarchy.node_count()), is_reached_(costs_.size()) {
  if (costs_.empty()) return;
  std::vector<NodeId> by_level(costs_.size());
  for (NodeId node = 0; node < by_level.size(); ++node) by_level[hierarchy.level(node) - 1] = node;
  std::vector<Cost> gaps = costs_in_hierarchy(hierarchy, by_level, by_level.back());
  std::ranges::replace(gaps, kInfiniteCost, -1);
  for (int index = 0; index < kCount; ++index) {
    const auto farthest = static_cast<NodeId>(std::ranges::max_element(gaps) - gaps.begin());
    const std::vector<Cost> costs = costs_in_hierarchy(hierarchy, by_level, farthest);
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
