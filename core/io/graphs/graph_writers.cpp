#include "io/graphs/graph_writers.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "io/graphs/dot/dot_text.hpp"
#include "io/graphs/listed_ways.hpp"
#include "io/text/csv.hpp"

namespace pathscope {

std::string to_edge_list(const NamedGraph& graph) {
  // Without the column, two edges between the same nodes could pass for one-way edges.
  const bool has_direction = graph.has_one_way_links() || listed_ways(graph.links).twice;
  std::string text = has_direction ? "from,to,cost,directed\n" : "from,to,cost\n";

  for (const auto& [from, to, cost, is_one_way] : graph.links) {
    Table::Row row = {graph.nodes[from].name, {}, {graph.nodes[to].name, fmt::format("{}", cost)}};
    if (has_direction) row.texts.emplace_back(is_one_way ? "yes" : "no");
    const std::string line = csv_line(row);
    // Without quotes, such a line would be read as a comment.
    const bool needs_quotes =
        line.starts_with('#') || line.starts_with('%') || line.starts_with('/');
    text += needs_quotes ? fmt::format("\"{}\"{}", row.name, line.substr(row.name.size())) : line;
  }
  return text;
}

std::string to_arc_list(const NamedGraph& graph) {
  std::string text = "from,to,cost\n";
  const auto add = [&](NodeId from, NodeId to, double cost) {
    text += csv_line({graph.nodes[from].name, {}, {graph.nodes[to].name, fmt::format("{}", cost)}});
  };
  for (const auto& [from, to, cost, is_one_way] : graph.links) {
    add(from, to, cost);
    if (!is_one_way) add(to, from, cost);
  }
  return text;
}

std::string nodes_csv(const GraphWorld& world) {
  Table table = {"node", {{"h"}, {"role"}}};
  for (const NamedGraph::Node& node : world.graph->nodes)
    table.rows.push_back({node.name,
                          {node.h.value_or(0)},
                          {node.name == world.ends.start   ? "start"
                           : world.ends.is_goal(node.name) ? "goal"
                                                           : ""}});
  return to_csv(table);
}

std::string to_dot(const NamedGraph& graph, const GraphEnds& ends) {
  constexpr double kPointsToAUnit = 20;
  const bool is_directed = graph.has_one_way_links();
  std::string text = is_directed ? "digraph {\n" : "graph {\n";
  for (const auto& [name, at, h] : graph.nodes) {
    std::vector<std::string> attributes;
    if (graph.has_positions)
      attributes.push_back(
          fmt::format("pos=\"{:.1f},{:.1f}\"", at.x * kPointsToAUnit, 0.0 - at.y * kPointsToAUnit));
    if (h) attributes.push_back(fmt::format("h=\"{}\"", *h));
    if (name == ends.start) attributes.emplace_back("start=true");
    if (ends.is_goal(name)) attributes.emplace_back("goal=true, peripheries=2");
    text += fmt::format("  {} [{}];\n", dot_name(name), join(attributes, ", "));
  }
  // The cost is written as a label, because a `weight` would change Graphviz's layout.
  for (const auto& [from, to, cost, is_one_way] : graph.links)
    text += fmt::format("  {} {} {} [label=\"{}\"{}];\n", dot_name(graph.nodes[from].name),
                        is_directed ? "->" : "--", dot_name(graph.nodes[to].name), cost,
                        is_directed && !is_one_way ? ", dir=none" : "");
  return text + "}\n";
}

}  // namespace pathscope
