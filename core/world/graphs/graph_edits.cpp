#include "world/graphs/graph_edits.hpp"

#include "world/graphs/graph_layout.hpp"

namespace pathscope {
namespace {

void edit_graph(GraphWorld& world, const std::function<void(NamedGraph&)>& change) {
  NamedGraph graph = *world.graph;
  change(graph);
  for (NamedGraph::Link& link : graph.links) {
    // Rounded up, so that the straight line never overestimates.
    if (graph.costs_follow_length) link.cost = std::ceil(10 * graph.length(link) - 1e-9) / 10 + 0.0;
  }
  graph.sort_by_name();
  world.graph = share(std::move(graph));
}

void edit_node(GraphWorld& world, const std::string& name,
               const std::function<void(NamedGraph::Node&)>& change) {
  const NodeId node = world.graph->find(name);
  if (node != kNoNode) edit_graph(world, [&](NamedGraph& graph) { change(graph.nodes[node]); });
}

// As a spreadsheet names its columns.
std::string letters_for(std::size_t number) {
  return (number < 26 ? "" : letters_for(number / 26 - 1)) + static_cast<char>('A' + number % 26);
}

}  // namespace

std::string add_node(GraphWorld& world, Point at) {
  std::size_t number = 0;
  while (world.graph->find(letters_for(number)) != kNoNode) ++number;
  std::string name = letters_for(number);
  edit_graph(world, [&](NamedGraph& graph) { graph.nodes.push_back({name, at}); });
  if (world.ends.start.empty()) world.ends.start = name;
  return name;
}

void move_node(GraphWorld& world, const std::string& name, Point to) {
  edit_node(world, name, [&](NamedGraph::Node& node) { node.at = to; });
}

void rename_node(GraphWorld& world, const std::string& name, const std::string& new_name) {
  if (new_name == name) return;
  check_node_name(new_name);
  if (world.graph->find(new_name) != kNoNode)
    throw input_error("another node is called {}", in_quotes(new_name));
  edit_node(world, name, [&](NamedGraph::Node& node) { node.name = new_name; });
  if (world.ends.start == name) world.ends.start = new_name;
  std::ranges::replace(world.ends.goals, name, new_name);
  std::ranges::replace(world.ends.goals_of_h, name, new_name);
}

void set_estimate(GraphWorld& world, const std::string& name, std::optional<double> h) {
  edit_node(world, name, [&](NamedGraph::Node& node) { node.h = h; });
  world.ends.goals_of_h = world.ends.goals;
}

void remove_node(GraphWorld& world, const std::string& name) {
  const NodeId node = world.graph->find(name);
  if (node == kNoNode) return;
  if (world.ends.start == name) world.ends.start.clear();
  std::erase(world.ends.goals, name);
  std::erase(world.ends.goals_of_h, name);
  edit_graph(world, [&](NamedGraph& graph) {
    graph.nodes.erase(graph.nodes.begin() + node);
    std::erase_if(graph.links, [&](const NamedGraph::Link& link) {
      return link.from == node || link.to == node;
    });
    for (NamedGraph::Link& link : graph.links) {
      link.from -= link.from > node;
      link.to -= link.to > node;
    }
  });
}

void add_link(GraphWorld& world, const std::string& from, const std::string& to, bool is_one_way) {
  const NamedGraph::Link link = {world.graph->find(from), world.graph->find(to), 1, is_one_way};
  if (link.from != kNoNode && link.to != kNoNode)
    edit_graph(world, [&](NamedGraph& graph) { graph.links.push_back(link); });
}

void set_link_cost(GraphWorld& world, std::size_t link, double cost) {
  edit_graph(world, [&](NamedGraph& graph) {
    graph.links.at(link).cost = cost;
    graph.costs_follow_length = false;
  });
}

void turn_link(GraphWorld& world, std::size_t link) {
  edit_graph(world, [&](NamedGraph& graph) {
    auto& [from, to, cost, is_one_way] = graph.links.at(link);
    const bool is_last_way = is_one_way && from >= to;
    std::tie(from, to) =
        is_one_way ? std::pair(to, from) : std::pair(std::min(from, to), std::max(from, to));
    is_one_way = !is_last_way;
  });
}

void remove_link(GraphWorld& world, std::size_t link) {
  edit_graph(world, [&](NamedGraph& graph) {
    graph.links.erase(graph.links.begin() + static_cast<std::ptrdiff_t>(link));
  });
}

void set_all_one_way(GraphWorld& world, bool is_one_way) {
  edit_graph(world, [&](NamedGraph& graph) {
    for (NamedGraph::Link& link : graph.links) link.is_one_way = is_one_way;
  });
}

void set_costs_follow_length(GraphWorld& world, bool follow) {
  edit_graph(world, [&](NamedGraph& graph) { graph.costs_follow_length = follow; });
}

void tidy_graph(GraphWorld& world) {
  edit_graph(world, [&](NamedGraph& graph) { lay_out(graph, graph.find(world.ends.start)); });
}

void set_goals(GraphWorld& world, std::vector<std::string> goals) {
  GraphEnds& ends = world.ends;
  ends.goals = std::move(goals);
  const bool keeps_one = std::ranges::any_of(
      ends.goals_of_h, [&](const std::string& goal) { return ends.is_goal(goal); });
  const bool all_are_zero = std::ranges::all_of(ends.goals, [&](const std::string& goal) {
    return world.graph->nodes.at(world.graph->find(goal)).h.value_or(0) == 0;
  });
  if ((keeps_one || ends.goals_of_h.empty()) && all_are_zero) ends.goals_of_h = ends.goals;
}

}  // namespace pathscope
