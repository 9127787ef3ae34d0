// Nodes, edges and events are rows of text with commas, which keeps a large graph within the limit
// on JSON values.
#include "io/scene/graphs/graph_json.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "io/json/json_parameters.hpp"
#include "io/scene/maps/map_json.hpp"
#include "io/text/csv.hpp"

namespace pathscope {
namespace {

using RowFields = std::vector<std::string>;

// A long list has many rows to a string, on lines of their own.
Json rows_to_json(std::size_t count, const std::function<std::string(std::size_t)>& row) {
  const std::size_t together = count > 10'000 ? 1000 : 1;
  Json rows = Json::list();
  for (std::size_t first = 0; first < count; first += together) {
    std::string text = row(first);
    for (std::size_t index = first + 1; index < std::min(count, first + together); ++index)
      text.append("\n").append(row(index));
    rows.add(std::move(text));
  }
  return rows;
}

void each_json_row(const Json* rows, const std::function<void(RowFields, const Json&)>& take) {
  if (rows == nullptr) return;
  for (const Json& rows_together : rows->items()) {
    for (const std::string_view row : split(rows_together.text(), "\n"))
      take(csv_fields(row.substr(0, 2000)), rows_together);
  }
}

std::string optional_text(std::optional<double> value) {
  return value ? fmt::format("{}", *value) : "";
}

void read_node_row(GraphBuilder& builder, RowFields fields, const Json& row) {
  if (fields.empty() || fields.size() > 4 || builder.has(fields[0]))
    row.reject("must be: name, x, y, h; each name only once");
  fields.resize(4);
  const NodeId node = builder.node(fields[0], row.line());
  if (!fields[3].empty()) builder[node].h = estimate_in(fields[3], row.line());
  if (fields[1].empty() && fields[2].empty()) return;
  const Point at = {parse_real(fields[1]).value_or(1e9), parse_real(fields[2]).value_or(1e9)};
  if (std::max(std::abs(at.x), std::abs(at.y)) > 1e6)
    row.reject("must have x and y within ±1,000,000");
  builder.place(node, at);
}

void read_edge_row(GraphBuilder& builder, const RowFields& fields, const Json& row) {
  if (fields.size() != 3 && (fields.size() != 4 || fields[3] != "one-way"))
    row.reject("must be: from, to, cost; and then one-way if it is");
  const NodeId from = builder.node(fields[0], row.line());
  builder.link({from, builder.node(fields[1], row.line()), edge_cost_in(fields[2], row.line()),
                fields.size() == 4},
               row.line());
}

}  // namespace

void add_scene_graph(Json& scene_json, const Scene& scene) {
  const NamedGraph& graph = *scene.as<GraphWorld>().graph;
  const GraphEnds& ends = scene.as<GraphWorld>().ends;
  Json json = Json::object();
  if (!ends.start.empty()) json.add("start", ends.start);
  json.add("goals", ends.goals);
  if (!ends.goals_of_h.empty()) json.add("goals_of_h", ends.goals_of_h);
  if (graph.costs_follow_length) json.add("costs_follow_length", true);
  json.add("nodes", rows_to_json(graph.nodes.size(), [&](std::size_t index) {
             const auto& [name, at, h] = graph.nodes[index];
             const std::string place = graph.has_positions ? fmt::format(", {}, {}", at.x, at.y)
                                       : h                 ? ",,"
                                                           : "";
             return csv_field(name) + place + (h ? ", " : "") + optional_text(h);
           }));
  json.add("edges", rows_to_json(graph.links.size(), [&](std::size_t index) {
             const auto& [from, to, cost, is_one_way] = graph.links[index];
             return fmt::format("{}, {}, {}{}", csv_field(graph.nodes[from].name),
                                csv_field(graph.nodes[to].name), cost,
                                is_one_way ? ", one-way" : "");
           }));
  scene_json.add("graph", std::move(json));
}

Scene read_scene_graph(const Json& scene_json) {
  const Json& json = scene_json.at("graph");
  json.allow_only({"start", "goals", "goals_of_h", "costs_follow_length", "nodes", "edges"});
  GraphBuilder builder;
  each_json_row(json.find("nodes"), [&](RowFields fields, const Json& row) {
    read_node_row(builder, std::move(fields), row);
  });
  each_json_row(json.find("edges"), [&](const RowFields& fields, const Json& row) {
    read_edge_row(builder, fields, row);
  });
  const auto name_in = [&](const Json& name) {
    if (!builder.has(name.text()))
      name.reject(fmt::format("is {}, which is no node", in_quotes(name.text())));
    return name.text();
  };
  GraphEnds ends;
  if (const Json* start = json.find("start")) ends.start = name_in(*start);
  ends.goals = list_from_json(json.find("goals"), name_in);
  ends.goals_of_h = list_from_json(json.find("goals_of_h"), name_in);
  NamedGraph graph = builder.finish();
  if (const Json* follow = json.find("costs_follow_length"))
    graph.costs_follow_length = follow->flag();
  return Scene(GraphWorld(std::move(graph), std::move(ends)));
}

Json graph_trace_to_json(const GraphTrace& trace) {
  const auto names_to_json = [](const std::vector<std::string>& names) {
    return rows_to_json(names.size(), [&](std::size_t index) { return csv_field(names[index]); });
  };
  Json json = Json::object();
  json.add("has_graph", trace.has_graph).add("ends", trace.ends);
  if (trace.last != kNoNode) json.add("last", trace.last);
  if (trace.last_g) json.add("last_g", trace.last_g);
  json.add("nodes", names_to_json(trace.names)).add("route", names_to_json(trace.route));
  json.add("steps", rows_to_json(trace.steps.size(), [&](std::size_t index) {
             const GraphTrace::Step& step = trace.steps[index];
             return fmt::format(
                 "{},{},{},{},{}{}", kEventWords[static_cast<int>(step.type)], step.node,
                 step.parent == kNoNode ? "" : std::to_string(step.parent), optional_text(step.g),
                 optional_text(step.f), step.is_backward ? ",backward" : "");
           }));
  return json;
}

GraphTrace graph_trace_from_json(const Json& json) {
  json.allow_only({"has_graph", "ends", "last", "last_g", "nodes", "route", "steps"});
  GraphTrace trace;
  trace.has_graph = json.at("has_graph").flag();
  trace.ends = json.at("ends").flag();
  for (const auto& [key, names] : {std::pair{"nodes", &trace.names}, {"route", &trace.route}})
    each_json_row(json.find(key), [names = names](const RowFields& fields, const Json&) {
      names->push_back(join(fields, ","));
    });
  const auto node_in = [&](std::optional<int> number, const Json& source) {
    if (!number || *number < 0 || *number >= std::ssize(trace.names))
      source.reject("names no node of the trace");
    return static_cast<NodeId>(*number);
  };
  if (const Json* last = json.find("last")) trace.last = node_in(last->whole(), *last);
  if (const Json* g = json.find("last_g")) trace.last_g = g->number();
  each_json_row(&json.at("steps"), [&](RowFields fields, const Json& row) {
    fields.resize(6);
    const auto type = std::ranges::find(kEventWords, fields[0]) - kEventWords.begin();
    if (type == std::ssize(kEventWords)) row.reject("must be: type, node, parent, g, f");
    trace.steps.push_back({static_cast<CellEvent::Type>(type), node_in(parse_int(fields[1]), row),
                           fields[2].empty() ? kNoNode : node_in(parse_int(fields[2]), row),
                           parse_real(fields[3]), parse_real(fields[4]), fields[5] == "backward"});
  });
  trace.study();
  return trace;
}

}  // namespace pathscope
