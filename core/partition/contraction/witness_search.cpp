#include "partition/contraction/witness_search.hpp"

#include <algorithm>

namespace pathscope {

WitnessSearch::WitnessSearch(const RemainingGraph& graph)
    : graph_(graph), costs_(graph.node_count(), kInfiniteCost) {}

Cost WitnessSearch::highest_cost_sought() {
  while (!sought_.empty() && costs_[sought_.back().node] <= sought_.back().most) sought_.pop_back();
  return sought_.empty() ? -1 : sought_.back().most;
}

void WitnessSearch::run(NodeId source, NodeId avoided, std::span<const Target> targets,
                        int most_expansions) {
  for (const NodeId node : reached_) costs_[node] = kInfiniteCost;
  reached_ = {source, avoided};
  // No way improves on 0, so the search never enters the avoided node.
  costs_[source] = costs_[avoided] = 0;
  open_ = {{0, source}};
  sought_.assign(targets.begin(), targets.end());
  std::ranges::sort(sought_, {}, &Target::most);
  work_ += static_cast<double>(targets.size());
  for (int expansions = 0; expansions < most_expansions && !open_.empty();) {
    std::ranges::pop_heap(open_, std::greater(), &Open::cost);
    const auto [so_far, node] = open_.back();
    open_.pop_back();
    if (so_far > costs_[node]) continue;
    const Cost limit = highest_cost_sought();
    if (so_far > limit) return;
    ++expansions;
    work_ += static_cast<double>(graph_.out_of(node).size());
    for (const RemainingGraph::Link& link : graph_.out_of(node)) {
      const Cost cost = graph_.sum(so_far, link.cost);
      if (cost >= std::min(costs_[link.to], limit + 1)) continue;
      if (std::exchange(costs_[link.to], cost) == kInfiniteCost) reached_.push_back(link.to);
      open_.push_back({cost, link.to});
      std::ranges::push_heap(open_, std::greater(), &Open::cost);
    }
  }
}

}  // namespace pathscope
