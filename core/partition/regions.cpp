#include "partition/regions.hpp"

#include "world/maps/clearance.hpp"

namespace pathscope {
namespace {

Regions connected_parts(const GridGraph& graph, int side, const std::vector<int>& groups,
                        Progress* progress) {
  const auto alike = [&](NodeId one, NodeId other) {
    const Cell a = graph.cell(one);
    const Cell b = graph.cell(other);
    return a.x / side == b.x / side && a.y / side == b.y / side &&
           (groups.empty() || groups[one] == groups[other]);
  };
  Regions regions(graph.node_count(), -1);
  int count = 0;
  for (NodeId seed = 0; seed < graph.node_count(); ++seed) {
    if (regions[seed] >= 0 || !graph.grid().is_free(graph.cell(seed))) continue;
    report(progress, 0.2 * seed / graph.node_count());
    regions[seed] = count++;
    for (std::vector<NodeId> waiting = {seed}; !waiting.empty();) {
      const NodeId node = waiting.back();
      waiting.pop_back();
      for (const Edge edge : graph.edges(node)) {
        if (regions[edge.to] >= 0 || !alike(node, edge.to)) continue;
        regions[edge.to] = regions[seed];
        waiting.push_back(edge.to);
      }
    }
  }
  return regions;
}

}  // namespace

Regions cluster_regions(const GridGraph& graph, int side, Progress* progress) {
  return connected_parts(graph, side, {}, progress);
}

// A watershed: cells join in order of falling clearance, and two basins stay apart if they meet
// where it is much narrower than either.
Regions room_regions(const GridGraph& graph, Progress* progress) {
  constexpr int kLargestSide = 64;
  const std::vector<float> clearance = clearances(graph.grid(), kLargestSide / 2.0);
  std::vector<int> order;
  for (int node = 0; node < std::ssize(clearance); ++node) {
    if (clearance[node] > 0) order.push_back(node);
  }
  std::ranges::stable_sort(order, std::greater(), [&](int node) { return clearance[node]; });
  std::vector<int> peaks(clearance.size(), -1);
  const auto peak = [&](int node) {
    while (peaks[node] != node) node = peaks[node] = peaks[peaks[node]];
    return node;
  };
  for (const int node : order) {
    if (node % 4096 == 0) report(progress, 0.1);
    peaks[node] = node;
    for (const Edge edge : graph.edges(node, 15)) {
      if (peaks[edge.to] < 0) continue;
      int lower = peak(node);
      int higher = peak(static_cast<int>(edge.to));
      if (clearance[lower] > clearance[higher]) std::swap(lower, higher);
      if (clearance[lower] < 1.3F * clearance[node] + 0.3F) peaks[lower] = higher;
    }
  }
  for (const int node : order) peaks[node] = peak(node);
  return connected_parts(graph, kLargestSide, peaks, progress);
}

}  // namespace pathscope
