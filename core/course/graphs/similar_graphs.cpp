#include "course/graphs/similar_graphs.hpp"

#include <numeric>

#include "analysis/prepared_world.hpp"
#include "catalog/algorithms.hpp"
#include "space/graphs/graph_reference.hpp"

namespace pathscope {
namespace {

// std::shuffle differs between libraries.
template <class Item>
void put_in_random_order(std::vector<Item>& items, Random& random) {
  for (int last = static_cast<int>(items.size()) - 1; last > 0; --last)
    std::swap(items[last], items[random.below(last + 1)]);
}

std::vector<int> numbers_in_random_order(int count, Random& random) {
  std::vector<int> numbers(count);
  std::iota(numbers.begin(), numbers.end(), 0);
  put_in_random_order(numbers, random);
  return numbers;
}

// The start is S and the goals are G. I and O would be taken for digits.
std::string name_of_node(int number, int goals) {
  constexpr std::string_view kLetters = "ABCDEFHJKLMNPQRTUVWXYZ";
  if (number == 0) return "S";
  if (number <= goals) return goals == 1 ? "G" : "G" + std::to_string(number);
  const auto index = static_cast<std::size_t>(number - goals - 1);
  return std::string(index / kLetters.size() + 1, kLetters[index % kLetters.size()]);
}

// The sides of a lattice's squares and one diagonal of each, so that no two cross.
std::vector<NamedGraph::Link> lattice_links(int nodes, int columns, Random& random) {
  std::vector<NamedGraph::Link> links;
  const auto add = [&](int from, int to) {
    if (to < nodes) links.push_back({static_cast<NodeId>(from), static_cast<NodeId>(to)});
  };
  for (int node = 0; node < nodes; ++node) {
    add(node, node + columns);
    if (node % columns == columns - 1) continue;
    add(node, node + 1);
    random.chance(0.5) ? add(node, node + columns + 1) : add(node + 1, node + columns);
  }
  put_in_random_order(links, random);
  return links;
}

// Chooses links that connect the graph, as in Kruskal's algorithm, and spare ones up to kind.links.
std::vector<NamedGraph::Link> chosen_links(const GraphKind& kind, int columns, Random& random) {
  std::vector<int> part(kind.nodes);
  std::iota(part.begin(), part.end(), 0);
  std::vector<NamedGraph::Link> links;
  int spare = kind.links - (kind.nodes - 1);
  for (const NamedGraph::Link& link : lattice_links(kind.nodes, columns, random)) {
    const int one = part[link.from];
    const int other = part[link.to];
    if (one != other || spare-- > 0) links.push_back(link);
    std::ranges::replace(part, one, other);
  }
  return links;
}

// One-way edges mostly lead away from the start, or there would seldom be a path.
void price_and_turn(NamedGraph& graph, const GraphKind& kind, NodeId start, Random& random) {
  const std::vector<double> hops = ways_to_goal(graph, std::array{start}).cost;
  for (NamedGraph::Link& link : graph.links) {
    link.cost = random.between(kind.cheapest, kind.dearest);
    link.is_one_way = random.chance(kind.one_way_share);
    if ((hops[link.from] > hops[link.to]) == random.chance(0.85)) std::swap(link.from, link.to);
  }
}

// The true costs of the same graph with cheaper edges are a consistent heuristic.
void add_estimates(NamedGraph& graph, std::span<const NodeId> goals, Random& random) {
  NamedGraph cheaper = graph;
  const double least_share = random.real(0.1, 0.9);
  for (NamedGraph::Link& link : cheaper.links)
    link.cost = std::ceil(link.cost * random.real(least_share, 1) - 0.5);
  const std::vector<double> costs = ways_to_goal(cheaper, goals).finite_costs();
  for (std::size_t node = 0; node < costs.size(); ++node) graph.nodes[node].h = costs[node];
}

}  // namespace

GraphKind kind_of_graph(const Scene& model) {
  const auto& world = model.as<GraphWorld>();
  const auto& links = world.graph->links;
  const auto [cheapest, dearest] = std::ranges::minmax(links, {}, &NamedGraph::Link::cost);
  const int low = std::max(1, static_cast<int>(std::lround(cheapest.cost)));
  // Costs that differ by little must still differ as whole numbers.
  const int high = std::max(cheapest.cost == dearest.cost ? low : low + 2,
                            static_cast<int>(std::lround(dearest.cost)));
  const auto one_way = std::ranges::count(links, true, &NamedGraph::Link::is_one_way);
  return {
      static_cast<int>(world.graph->nodes.size()),
      static_cast<int>(links.size()),
      static_cast<int>(world.ends.goals.size()),
      low,
      high,
      static_cast<double>(one_way) / static_cast<double>(links.size()),
      algorithm_of(model.pane()).uses_heuristic() && heuristic_in(model).metric != Metric::Zero};
}

GraphWorld draw_graph(const GraphKind& kind, Random& random) {
  int columns = 2;
  while (2 * columns * columns < 3 * kind.nodes) ++columns;
  NamedGraph graph = {{}, chosen_links(kind, columns, random), true};
  const std::vector<int> numbers = numbers_in_random_order(kind.nodes, random);
  NodeId start = 0;
  std::vector<NodeId> goals;
  for (int node = 0; node < kind.nodes; ++node) {
    const Cell shift = {random.between(-2, 2), random.between(-2, 2)};
    const Cell place = {node % columns * 7, node / columns * 6};
    graph.nodes.push_back(
        {name_of_node(numbers[node], kind.goals), centre(place) + centre(shift) * 0.25});
    if (numbers[node] == 0) start = node;
    if (numbers[node] > 0 && numbers[node] <= kind.goals) goals.push_back(node);
  }
  price_and_turn(graph, kind, start, random);
  GraphEnds ends = {graph.nodes[start].name};
  for (const NodeId goal : goals) ends.goals.push_back(graph.nodes[goal].name);
  std::ranges::sort(ends.goals);
  if (kind.has_h) {
    add_estimates(graph, goals, random);
    ends.goals_of_h = ends.goals;
  }
  graph.sort_by_name();
  return GraphWorld(std::move(graph), std::move(ends));
}

}  // namespace pathscope
