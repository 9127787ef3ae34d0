// Dijkstra on a large graph against Boost.Graph's, on its fastest graph type and with the same
// exact integer costs.
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/dijkstra_shortest_paths.hpp>
#include <boost/graph/dijkstra_shortest_paths_no_color_map.hpp>

#include "analysis/prepared_world.hpp"
#include "bench/benchmarks.hpp"
#include "space/graphs/graph_reference.hpp"
#include "support/graphs.hpp"

namespace pathscope {
namespace {

struct Street {
  Cost cost;
};

using Streets = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, Street,
                                                   boost::no_property, NodeId, NodeId>;

Streets streets_of(const NamedGraph& graph) {
  std::vector<std::pair<NodeId, NodeId>> ends;
  std::vector<Street> costs;
  for (const NamedGraph::Link& link : graph.links) {
    ends.insert(ends.end(), {{link.from, link.to}, {link.to, link.from}});
    costs.insert(costs.end(), 2, {nearest_cost(link.cost)});
  }
  return {boost::edges_are_unsorted_multi_pass, ends.begin(), ends.end(), costs.begin(),
          static_cast<NodeId>(graph.nodes.size())};
}

}  // namespace

void bench_graphs() {
  Scene scene = street_scene(500);
  const Streets streets = streets_of(*scene.as<GraphWorld>().graph);
  std::vector<Cost> g(graph_in(scene).nodes.size());
  std::vector<NodeId> parents(g.size());
  const auto index = boost::get(boost::vertex_index, streets);
  const auto maps = boost::weight_map(boost::get(&Street::cost, streets))
                        .predecessor_map(boost::make_iterator_property_map(parents.begin(), index))
                        .distance_map(boost::make_iterator_property_map(g.begin(), index));
  const auto by_boost = [&] {
    return std::min(
        best_seconds([&] { boost::dijkstra_shortest_paths(streets, 0, maps); }),
        best_seconds([&] { boost::dijkstra_shortest_paths_no_color_map(streets, 0, maps); }));
  };
  by_boost();
  // Boost settles every node, so ours must too.
  const auto farthest =
      std::ranges::max_element(g, {}, [](Cost cost) { return cost < kInfiniteCost ? cost : 0; });
  scene.as<GraphWorld>().ends.goals = {graph_in(scene).nodes[farthest - g.begin()].name};
  const auto world = prepare(scene);
  Workspace workspace;
  const auto by_us = [&] { return world->begin({.workspace = &workspace})->finish(); };
  if (measure_links(*scene.as<GraphWorld>().graph, ends_in(scene), by_us().nodes).cost !=
      to_real(*farthest))
    throw InputError("the two searches differ");
  const auto [theirs, ours] = race(by_boost, [&] { return best_seconds(by_us); });
  fmt::print(
      "| Nodes | Edges | Boost.Graph, ms | `dijkstra`, ms | Ratio |\n|--:|--:|--:|--:|--:|\n");
  fmt::print("| {} | {} | {:.1f} | {:.1f} | {} |\n", with_commas(g.size()),
             with_commas(graph_in(scene).links.size()), theirs * 1e3, ours * 1e3,
             in_bold(theirs / ours));
}

}  // namespace pathscope
