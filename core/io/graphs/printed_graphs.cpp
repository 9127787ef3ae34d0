#include <set>

#include <fmt/format.h>

#include "base/text.hpp"
#include "io/graphs/graph_readers.hpp"
#include "io/graphs/python_values.hpp"
#include "io/maps/arrays/literals.hpp"

namespace pathscope {
namespace {

bool is_printed_edge(const Json& edge) {
  if (is_dictionary(edge)) return edge.find("source") != nullptr && edge.find("target") != nullptr;
  return is_list(edge) && edge.items().size() >= 2 && edge.items().size() <= 4 &&
         !is_dictionary(edge.items()[0]) && !is_dictionary(edge.items()[1]);
}

// Pairs and triples of numbers could as well be a path or a map, and so could rows of letters.
bool shows_an_edge(const Json& edge) {
  if (is_dictionary(edge)) return true;
  const auto& parts = edge.items();
  const auto is_name = [](const Json& end) {
    return is_list(end) || (end.type() == Json::Type::Text &&
                            end.text().find_first_not_of("#%. xX01") != std::string::npos);
  };
  return is_dictionary(parts.back()) ||
         (is_name(parts[0]) && is_name(parts[1]) &&
          (parts.size() == 2 || parts.back().type() == Json::Type::Number));
}

// Most of its keys come again as neighbours.
bool is_dictionary_of_neighbours(const Json& tree) {
  std::set<std::string> neighbours;
  for (const Json& node : tree.members()) {
    if (!is_list(node) && !is_dictionary(node)) return false;
    for (const Json& next : is_list(node) ? node.items() : node.members()) {
      neighbours.insert(is_list(node) ? python_name(next) : next.key());
      if (is_list(node) && is_list(next) && next.items().size() == 2)
        neighbours.insert({python_name(next.items()[0]), python_name(next.items()[1])});
    }
  }
  const auto met = std::ranges::count_if(
      tree.members(), [&](const Json& node) { return neighbours.contains(node.key()); });
  return met > 0 && 2 * met >= std::ssize(tree.members());
}

// `name` is what stands before it: a variable, or NetworkX's EdgeView.
bool is_graph(const Json& value, std::string_view name) {
  if (is_dictionary(value)) return is_node_link_data(value) || is_dictionary_of_neighbours(value);
  return is_list(value) && !value.items().empty() &&
         std::ranges::all_of(value.items(), is_printed_edge) &&
         (std::ranges::any_of(value.items(), shows_an_edge) || contains(name, "Edge"));
}

bool is_named_like_a_graph(std::string_view name) {
  const std::string lower = lower_case(name);
  return contains(lower, "graph") || contains(lower, "edge") || contains(lower, "adj");
}

// As in adj = [[1, 2], [0], []]: rows of many lengths, each with the neighbours of its number.
bool has_numbered_rows(const AssignedValue& rows) {
  if (!is_named_like_a_graph(rows.name) || !is_list(rows.value) ||
      !std::ranges::all_of(rows.value.items(), is_list))
    return false;
  std::set<std::size_t> lengths;
  for (const Json& row : rows.value.items()) lengths.insert(row.items().size());
  return lengths.size() > 1 && !contains(rows.name, "edge");
}

Json numbered(const Json& rows) {
  Json dictionary = Json::object();
  for (int node = 0; const Json& row : rows.items()) dictionary.add(std::to_string(node++), row);
  return dictionary;
}

// Beside a maze, a program's dictionaries and tuples are its moves and its marks.
std::vector<AssignedValue> graphs_in(std::string_view text) {
  if (auto whole = python_value_in(text)) {
    if (!is_graph(*whole, text.substr(0, 40))) return {};
    std::vector<AssignedValue> only;
    only.push_back({"", 0, std::move(*whole)});
    return only;
  }
  if (!contains(text.substr(0, 1 << 16), "=")) return {};
  std::vector<AssignedValue> values = python_values_assigned_in(text);
  const bool has_rows = std::ranges::any_of(values, [](const AssignedValue& each) {
    return is_list(each.value) && each.value.items().size() > 1 &&
           !is_graph(each.value, each.name) && each.value.items()[0].type() != Json::Type::Number;
  });
  const auto is_block = [](const Literal& list) { return list.form == Literal::Form::Block; };
  const bool has_maze =
      !values.empty() && (has_rows || std::ranges::any_of(find_literals(text).grids, is_block));
  const bool has_several = values.size() > 1;
  std::erase_if(values, [&](const AssignedValue& each) {
    const bool needs_name =
        is_list(each.value) ? has_several || is_named_like_a_map(each.name) : has_maze;
    return !(is_graph(each.value, each.name) || has_numbered_rows(each)) ||
           (needs_name && !is_named_like_a_graph(each.name));
  });
  return values;
}

bool builds_graph_by_calls(std::string_view text) {
  const std::string_view head = text.substr(0, 1 << 16);
  return (contains(head, ".add_edge") || contains(head, ".add_weighted_edges") ||
          contains(head, ".addEdge") || contains(head, "DiGraph(")) &&
         std::ranges::none_of(find_literals(text).grids, is_named_like_a_map, &Literal::name);
}

}  // namespace

bool has_printed_graph(std::string_view text) {
  return builds_graph_by_calls(text) || !graphs_in(text).empty();
}

GraphFile read_printed_graph(std::string_view text, TableReading& table) {
  if (builds_graph_by_calls(text))
    throw InputError(
        "is a program that builds its graph by calls, and it is not run. Let it print its edges, "
        "or save them with NetworkX's write_graphml");
  const std::vector<AssignedValue> graphs = graphs_in(text);
  if (graphs.size() > 1)
    throw InputError(fmt::format("holds several graphs, such as {} and {}; copy only one of them",
                                 in_quotes(graphs[0].name), in_quotes(graphs[1].name)),
                     graphs[1].line);
  const std::string_view view = trim(text);
  const bool is_one_way = view.starts_with("Out") || view.starts_with("In");
  const AssignedValue& graph = graphs.at(0);
  GraphFile file = has_numbered_rows(graph)
                       ? read_networkx(numbered(graph.value), table)
                       : read_networkx(graph.value, table, is_one_way && graph.name.empty());
  if (has_numbered_rows(graph))
    file.assumptions.emplace_back(
        "Its rows are taken for the neighbours of the nodes 0, 1, 2 and so on.");
  if (!graph.name.empty())
    file.notes.push_back(fmt::format("Only {} on line {} is read, and the program is not run.",
                                     in_quotes(graph.name), graph.line));
  return file;
}

bool looks_like_edge_records(std::string_view text) {
  const std::string_view first = trim(text.substr(0, std::min<std::size_t>(text.find('}'), 1000)));
  return first.starts_with('[') && contains(first, "\"target\"") && contains(first, "\"source\"") &&
         !contains(first, "\"type\"");
}

}  // namespace pathscope
