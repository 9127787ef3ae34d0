// What `solve`, `heuristic` and `info` print for a graph.

#include "analysis/graphs/named_search.hpp"
#include "cli/graphs/named_commands.hpp"
#include "cli/world_commands.hpp"

namespace pathscope {
namespace {

int print_graph_report(const Scene& scene, Report&& report, const Options& options,
                       const Console& console) {
  std::string text = report.nodes.empty() ? "" : "Path: " + join(report.nodes, ", ") + "\n";
  if (report.order && report.order->size() <= 40)
    text += "Expanded: " + join(*report.order, ", ") + "\n";
  return print_named_report(scene, report, text, options, console);
}

int check_graph_estimates(const Scene& scene, const Options& options, const Console& console) {
  // The check of h needs only the goals, so any node can be the start.
  GraphWorld asked = scene.as<GraphWorld>();
  if (asked.ends.start.empty() && !asked.graph->nodes.empty())
    asked.ends.start = asked.graph->nodes[0].name;
  naming_file(options.file, [&] { asked.check_ends(); });
  return print_estimate_check(scene, check_graph_heuristic(scene), options, console);
}

std::string graph_info(const Loaded& loaded, Json& json) {
  const auto& world = loaded.scene.as<GraphWorld>();
  const NamedGraph& graph = *world.graph;
  json.add("nodes", graph.nodes.size())
      .add("edges", graph.links.size())
      .add("directed", graph.has_one_way_links());
  json.add("has_positions", graph.has_positions).add("has_h", graph.has_estimates());
  json.add("start", world.ends.start.empty() ? Json() : Json(world.ends.start))
      .add("goals", world.ends.goals);
  std::string text =
      world.size_in_words() + (graph.has_one_way_links() ? ", directed" : ", undirected");
  if (!world.ends.start.empty()) text += "\nstart " + world.ends.start;
  for (const std::string& goal : world.ends.goals) text += "\ngoal " + goal;
  return text;
}

std::string graph_as_text(const Scene& scene) {
  const auto& world = scene.as<GraphWorld>();
  const NamedGraph& graph = *world.graph;
  std::string text = fmt::format("The search runs {}.\n", world.ends_in_words());
  for (const auto& [from, to, cost, is_one_way] : graph.links)
    text += fmt::format("{} {} {}: {}\n", graph.nodes[from].name, is_one_way ? "->" : "--",
                        graph.nodes[to].name, cost);
  std::vector<std::string> estimates;
  for (const NamedGraph::Node& node : graph.nodes) {
    if (node.h > 0.0) estimates.push_back(fmt::format("h({}) = {}", node.name, *node.h));
  }
  return estimates.empty() ? text : text + join(estimates, ", ") + "\n";
}

}  // namespace

const WorldCommands& graph_commands() {
  static const WorldCommands commands = {print_graph_report, check_graph_estimates, graph_info,
                                         check_named_trace,  graph_as_text,         scene_as_file};
  return commands;
}

}  // namespace pathscope
