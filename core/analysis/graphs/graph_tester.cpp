// Tests a program on small seeded graphs, each with a consistent h.
#include "analysis/traces/tester.hpp"
#include "base/random.hpp"
#include "space/graphs/graph_reference.hpp"

namespace pathscope {
namespace {

// Which graphs a program can be given.
struct GraphLimits {
  // The start, the goal, and then the others.
  std::vector<std::string> names = {"S", "G", "A", "B", "C", "D", "E", "F", "H"};
  bool has_costs = true;
  bool is_one_way = false;
  bool has_h = true;
};

// With its own names, a program finds each node in whatever other tables it has.
GraphLimits limits_of(const OwnProblem& own) {
  const auto& world = own.scene.as<GraphWorld>();
  GraphLimits limits = {
      {world.ends.start, world.ends.goals.front()},
      own.has_edge_costs,
      own.has_directions && world.graph->has_one_way_links(),
      std::ranges::any_of(world.graph->nodes, [](const auto& node) { return node.h.has_value(); })};
  for (const NamedGraph::Node& node : world.graph->nodes) {
    if (limits.names.size() < GraphLimits().names.size() && !contains(limits.names, node.name))
      limits.names.push_back(node.name);
  }
  return limits;
}

// A share of the true cost, rounded down and capped, is consistent where costs are whole.
void give_estimates(NamedGraph& graph, NodeId goal, Random& random) {
  const std::vector<double> truth = ways_to_goal(graph, std::array{goal}).finite_costs();
  const double share = std::array{0.0, 0.5, 0.8, 1.0}[random.below(4)];
  const double cap = random.between(2, 20);
  for (std::size_t node = 0; node < truth.size(); ++node)
    graph.nodes[node].h = std::min(cap, std::floor(share * truth[node]));
}

Scene random_graph(const GraphLimits& limits, bool cuts_off_goal, Random& random) {
  const int most = static_cast<int>(limits.names.size());
  const int count = random.between(std::min(4, most), most);
  const double density = random.real(0.25, 0.7);
  GraphBuilder builder;
  for (int node = 0; node < count; ++node) builder.node(limits.names[node], 0);
  for (int from = 0; from < count; ++from) {
    for (int to = limits.is_one_way ? 0 : from + 1; to < count; ++to) {
      const double cost = limits.has_costs ? random.between(1, random.chance(0.5) ? 4 : 15) : 1;
      const bool is_wanted = from != to && (!cuts_off_goal || (from != 1 && to != 1));
      if (is_wanted && random.chance(from + to == 1 ? density / 3 : density))
        builder.link({static_cast<NodeId>(from), static_cast<NodeId>(to), cost, limits.is_one_way},
                     0);
    }
  }
  NamedGraph graph = builder.finish();
  if (limits.has_h) give_estimates(graph, graph.find(limits.names[1]), random);
  return Scene(GraphWorld(std::move(graph), {limits.names[0], {limits.names[1]}}));
}

// Taking nodes and edges away leaves h consistent.
NamedGraph without_node(NamedGraph graph, NodeId node) {
  std::erase_if(graph.links,
                [&](const NamedGraph::Link& link) { return link.from == node || link.to == node; });
  graph.nodes.erase(graph.nodes.begin() + node);
  for (NamedGraph::Link& link : graph.links) {
    link.from -= link.from > node;
    link.to -= link.to > node;
  }
  return graph;
}

// A program that reads only the edges knows no node that has none.
bool has_edge_at_start(const GraphWorld& world) {
  const NodeId start = world.graph->find(world.ends.start);
  return std::ranges::any_of(world.graph->links, [&](const NamedGraph::Link& link) {
    return link.from == start || (link.to == start && !link.is_one_way);
  });
}

class GraphTester final : public Tester {
 public:
  using Tester::Tester;

 private:
  void learn_rules() override {
    test_.noun = "graph";
    test_.before_size = "a graph of";
  }

  std::vector<Scene> problems() override {
    constexpr std::size_t kGraphs = 150;
    const GraphLimits limits = request_.own ? limits_of(*request_.own) : GraphLimits();
    Random random(request_.seed);
    std::vector<Scene> scenes;
    for (std::size_t tries = 0; scenes.size() < kGraphs && tries < 100 * kGraphs; ++tries) {
      // A program that fails only without a path should first have shown any worse fault.
      const bool cuts_off = scenes.size() >= kGraphs - 10;
      Scene scene = random_graph(limits, cuts_off, random);
      const auto& world = scene.as<GraphWorld>();
      const WaysToGoal ways =
          ways_to_goal(*world.graph, std::array{world.graph->find(limits.names[1])});
      if (has_edge_at_start(world) &&
          (cuts_off || std::isfinite(ways.cost[world.graph->find(limits.names[0])])))
        scenes.push_back(std::move(scene));
    }
    return scenes;
  }

  void shrink(const Scene& scene, const StillShows& still_shows) const override {
    GraphWorld world = scene.as<GraphWorld>();
    const auto take = [&](NamedGraph simpler) {
      const GraphWorld tried(std::move(simpler), world.ends);
      if (has_edge_at_start(tried) && still_shows(Scene(tried))) world = tried;
    };
    for (auto node = static_cast<NodeId>(world.graph->nodes.size()); node-- > 0;) {
      const std::string name = world.graph->nodes[node].name;
      if (name != world.ends.start && !world.ends.is_goal(name))
        take(without_node(*world.graph, node));
    }
    for (auto link = std::ssize(world.graph->links); link-- > 0;) {
      NamedGraph simpler = *world.graph;
      simpler.links.erase(simpler.links.begin() + link);
      take(std::move(simpler));
    }
  }
};

}  // namespace

ProgramTest test_on_graphs(const AskProgram& ask, const TestRequest& request, Progress* progress) {
  if (request.expects) check_takes("--expect", kTakesMaps, GraphWorld());
  return GraphTester(ask, request, progress).run();
}

}  // namespace pathscope
