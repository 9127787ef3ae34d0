#include "partition/partition_space.hpp"

namespace pathscope {

PartitionSpace::PartitionSpace(const GridGraph& graph, const PartitionGraph& partition, Cell start,
                               Cell goal)
    : MapSpace(graph, start, goal), partition_(partition) {}

void PartitionSpace::attach_ends() {
  is_attached_ = true;
  std::vector<std::pair<NodeId, Edge>> edges;
  const auto join = [&](NodeId one, NodeId other, Cost there, Cost back) {
    edges.push_back({one, {other, {}, there}});
    edges.push_back({other, {one, {}, back}});
  };
  const bool is_symmetric = graph_.is_symmetric();
  if (const auto cost = partition_.direct(start_, goal_))
    join(graph_.node(start_), graph_.node(goal_), *cost,
         is_symmetric ? *cost : *partition_.direct(goal_, start_));
  for (const Cell end : {start_, goal_}) {
    const auto out = partition_.attach(end);
    const auto in = is_symmetric ? out : partition_.attach_backward(end);
    for (std::size_t index = 0; index < out.size(); ++index)
      join(graph_.node(end), graph_.node_count() + out[index].to, out[index].cost, in[index].cost);
  }
  std::ranges::stable_sort(edges, {}, &std::pair<NodeId, Edge>::first);
  for (const auto& [from, edge] : edges) {
    attached_nodes_.push_back(from);
    attached_.push_back(edge);
  }
}

std::span<const Edge> PartitionSpace::attached_edges(NodeId node) {
  if (!is_attached_) attach_ends();
  const auto own = std::ranges::equal_range(attached_nodes_, node);
  return std::span(attached_).subspan(own.begin() - attached_nodes_.begin(), own.size());
}

NodeId PartitionSpace::node_count() const {
  return graph_.node_count() + static_cast<NodeId>(partition_.points()->size());
}

// Edges cost differently each way only in a hierarchy, which is never searched backward.
void PartitionSpace::list_edges(NodeId node, Direction /*direction*/, std::vector<Edge>& edges) {
  std::ranges::copy(attached_edges(node), std::back_inserter(edges));
  if (node < graph_.node_count()) return;
  for (const auto [to, cost] : partition_.links(static_cast<int>(node - graph_.node_count())))
    edges.push_back({graph_.node_count() + to, {}, cost});
}

Point PartitionSpace::position(NodeId node) const {
  return node < graph_.node_count() ? MapSpace::position(node)
                                    : (*partition_.points())[node - graph_.node_count()];
}

std::vector<int> PartitionSpace::within_partition(std::span<const NodeId> nodes) const {
  std::vector<int> inner;
  for (const NodeId node : nodes) {
    if (node >= graph_.node_count()) inner.push_back(static_cast<int>(node - graph_.node_count()));
  }
  return inner;
}

Path PartitionSpace::path_through(std::span<const NodeId> nodes) const {
  return partition_.trace(start_, within_partition(nodes), goal_);
}

std::vector<Segment> PartitionSpace::corridor(std::span<const NodeId> nodes) const {
  return partition_.corridor(within_partition(nodes));
}

}  // namespace pathscope
