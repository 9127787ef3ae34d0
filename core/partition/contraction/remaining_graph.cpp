#include "partition/contraction/remaining_graph.hpp"

#include <algorithm>

namespace pathscope {

RemainingGraph::RemainingGraph(const GraphToContract& graph)
    : out_(graph.node_count), in_(graph.node_count), is_in_thousandths_(graph.is_in_thousandths) {
  std::vector<Edge> edges;
  for (NodeId node = 0; node < graph.node_count; ++node) {
    edges.clear();
    graph.list_edges(node, edges);
    std::ranges::sort(edges, {}, [](const Edge& edge) { return std::pair(edge.to, edge.cost); });
    for (const Edge& edge : edges) {
      if (edge.to == node || (!out_[node].empty() && out_[node].back().to == edge.to)) continue;
      out_[node].push_back({edge.to, kNoNode, edge.cost, 1});
      in_[edge.to].push_back({node, kNoNode, edge.cost, 1});
    }
  }
  const auto are_alike = [](const std::vector<Link>& out, const std::vector<Link>& in) {
    return std::ranges::equal(out, in, [](const Link& one, const Link& other) {
      return one.to == other.to && one.cost == other.cost;
    });
  };
  if (std::ranges::equal(out_, in_, are_alike)) in_.clear();
}

std::vector<RemainingGraph::Link>::iterator RemainingGraph::find(std::vector<Link>& links,
                                                                 NodeId to) {
  work_ += static_cast<double>(links.size());
  return std::ranges::find(links, to, &Link::to);
}

void RemainingGraph::add(NodeId from, const Link& link) {
  const auto put = [this](std::vector<Link>& links, const Link& added) {
    const auto known = find(links, added.to);
    if (known == links.end()) {
      links.push_back(added);
    } else if (added.cost < known->cost) {
      *known = added;
    }
  };
  put(out_[from], link);
  put(links_into(link.to), {from, link.middle, link.cost, link.edges});
}

void RemainingGraph::remove(NodeId node) {
  const auto drop_from = [&](std::vector<Link>& links) { links.erase(find(links, node)); };
  for (const Link& link : std::exchange(out_[node], {})) drop_from(links_into(link.to));
  for (const Link& link : std::exchange(links_into(node), {})) drop_from(out_[link.to]);
}

}  // namespace pathscope
