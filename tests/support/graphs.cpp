#include "support/graphs.hpp"

#include <utility>

#include <fmt/format.h>

#include "base/text.hpp"
#include "support/naive.hpp"

namespace pathscope {

Scene random_graph_scene(Random& random, int most_nodes) {
  NamedGraph graph = {{}, {}, true};
  const int nodes = random.between(1, most_nodes);
  const auto any_node = [&] { return static_cast<NodeId>(random.below(nodes)); };
  for (int node = 0; node < nodes; ++node)
    graph.nodes.push_back({fmt::format("n{:02}", node), {random.below(30), random.below(20)}});
  const double parts = std::array{1.0, 1.0, 10.0, 1000.0, 7.0}[random.below(5)];
  const bool is_even = random.chance(0.15);
  for (int count = random.below(3 * nodes + 1); count > 0; --count) {
    const double cost =
        random.chance(0.2) ? 0 : random.between(1, 9 * static_cast<int>(parts)) / parts;
    graph.links.push_back({any_node(), any_node(), is_even ? 2 : cost, random.chance(0.8)});
  }
  GraphEnds ends = {graph.nodes[any_node()].name, {}};
  for (int count = random.chance(0.7) ? 1 : 3; count > 0; --count) {
    const std::string& goal = graph.nodes[any_node()].name;
    if (!ends.is_goal(goal)) ends.goals.push_back(goal);
  }
  const std::vector<double> truth = naive_costs_to_goal(Scene(GraphWorld(graph, ends)));
  const int kind = random.below(4);
  for (int node = 0; node < nodes && kind > 0; ++node) {
    const double share = kind == 1 ? 1 : random.real(0, kind == 2 ? 1 : 2);
    graph.nodes[node].h = std::floor(std::min(truth[node], 200.0) * share * parts + 1e-9) / parts;
  }
  return Scene(GraphWorld(std::move(graph), ends));
}

std::vector<double> naive_costs_to_goal(const Scene& scene, bool count_steps) {
  std::vector<double> costs;
  costs.reserve(graph_in(scene).nodes.size());
  for (const NamedGraph::Node& node : graph_in(scene).nodes)
    costs.push_back(ends_in(scene).is_goal(node.name) ? 0 : kFar);
  for (std::size_t round = 0; round < costs.size(); ++round) {
    for (const auto& [from, to, cost, is_one_way] : graph_in(scene).links) {
      costs[from] = std::min(costs[from], costs[to] + (count_steps ? 1 : cost));
      if (!is_one_way) costs[to] = std::min(costs[to], costs[from] + (count_steps ? 1 : cost));
    }
  }
  return costs;
}

Scene street_scene(int side) {
  Random random(side);
  NamedGraph graph = {{}, {}, true};
  for (int node = 0; node < side * side; ++node) {
    const Point shift = {random.real(-0.3, 0.3), random.real(-0.3, 0.3)};
    graph.nodes.push_back(
        {fmt::format("{:07}", node), (centre({node % side, node / side}) + shift) * 5.0});
  }
  const auto link = [&](NodeId from, NodeId to, bool is_sure) {
    const double length = glm::distance(graph.nodes[from].at, graph.nodes[to].at);
    if (is_sure || random.chance(0.75))
      graph.links.push_back({from, to, std::ceil(20 * length * random.real(1, 1.5))});
  };
  for (NodeId node = 0; node < graph.nodes.size(); ++node) {
    const bool is_last = (node + 1) % side == 0;
    if (!is_last) link(node, node + 1, std::cmp_less(node, side));
    if (node + side < graph.nodes.size()) link(node, node + side, is_last);
  }
  const GraphEnds ends = {graph.nodes.front().name, {graph.nodes.back().name}};
  Scene scene(GraphWorld(std::move(graph), ends));
  scene.pane().choose("dijkstra");
  return scene;
}

std::string edges_of(const Scene& scene) {
  std::vector<std::string> edges;
  if (!scene.holds<GraphWorld>()) return "no graph";
  for (const auto& [from, to, cost, is_one_way] : graph_in(scene).links)
    edges.push_back(fmt::format("{}{}{} {}", graph_in(scene).nodes[from].name,
                                is_one_way ? ">" : "-", graph_in(scene).nodes[to].name, cost));
  return join(edges, ", ");
}

}  // namespace pathscope
