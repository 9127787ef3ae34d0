#include "space/graphs/graph_space.hpp"

#include <numeric>

#include "base/memory/prefetch.hpp"

namespace pathscope {

GraphIndex::Lists GraphIndex::lists_of(const NamedGraph& graph, Direction direction) {
  const auto each_arc = [&](const auto& visit) {
    for (auto [from, to, cost, is_one_way] : graph.links) {
      if (direction == Direction::Backward) std::swap(from, to);
      visit(from, Arc{to, 0, nearest_cost(cost)});
      if (!is_one_way && from != to) visit(to, Arc{from, 0, nearest_cost(cost)});
    }
  };
  Lists lists = {std::vector<std::uint32_t>(graph.nodes.size() + 1), {}};
  each_arc([&](NodeId from, const Arc&) { ++lists.first[from]; });
  std::partial_sum(lists.first.begin(), lists.first.end(), lists.first.begin());
  lists.arcs.resize(lists.first.back());
  each_arc([&](NodeId from, const Arc& arc) { lists.arcs[--lists.first[from]] = arc; });
  // Of parallel edges the cheapest comes first, for the searches that take the first way they see.
  for (std::size_t node = 0; node < graph.nodes.size(); ++node)
    std::sort(lists.arcs.begin() + lists.first[node], lists.arcs.begin() + lists.first[node + 1],
              [](const Arc& a, const Arc& b) {
                return std::pair(a.to, a.cost) < std::pair(b.to, b.cost);
              });
  for (Arc& arc : lists.arcs) arc.onward = lists.first[arc.to];
  return lists;
}

GraphIndex::GraphIndex(std::shared_ptr<const NamedGraph> graph)
    : graph_(std::move(graph)), forward_(lists_of(*graph_, Direction::Forward)) {
  if (graph_->has_one_way_links()) backward_ = lists_of(*graph_, Direction::Backward);
  const auto is_whole = [](double value) { return std::abs(value - std::round(value)) < 1e-5; };
  const auto all_are_whole_in = [&](double parts) {
    return std::ranges::all_of(
               graph_->links,
               [&](const NamedGraph::Link& link) { return is_whole(link.cost * parts); }) &&
           std::ranges::all_of(graph_->nodes, [&](const NamedGraph::Node& node) {
             return is_whole(node.h.value_or(0) * parts);
           });
  };
  // Twentieths are exact as they are.
  is_in_thousandths_ = !all_are_whole_in(20) && all_are_whole_in(1000);
  double sum = 0;
  for (const NamedGraph::Link& link : graph_->links) {
    sum += link.cost;
    is_even_ &= link.cost == graph_->links.front().cost;
  }
  if (sum > 0)
    usual_cost_ =
        std::max<Cost>(1024, nearest_cost(sum / static_cast<double>(graph_->links.size())));
}

void GraphIndex::list_edges(NodeId node, Direction direction, std::vector<Edge>& edges) const {
  const Lists& lists =
      direction == Direction::Forward || backward_.first.empty() ? forward_ : backward_;
  for (std::uint32_t arc = lists.first[node]; arc < lists.first[node + 1]; ++arc) {
    Edge& edge = edges.emplace_back();
    edge.to = lists.arcs[arc].to;
    edge.cost = lists.arcs[arc].cost;
    // A neighbour is soon expanded itself, and on a large graph waiting for memory is most of that.
    prefetch(&lists.first[edge.to]);
    prefetch(lists.arcs.data() + lists.arcs[arc].onward);
  }
}

NodeNames GraphSpace::names() const {
  return {[graph = index_.graph()](NodeId node) { return graph->nodes[node].name; },
          [graph = index_.graph()](const std::string& name) { return graph->find(name); }};
}

}  // namespace pathscope
