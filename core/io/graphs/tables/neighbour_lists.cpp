#include <unordered_set>

#include "base/text.hpp"
#include "io/graphs/listed_ways.hpp"
#include "io/graphs/tables/edge_layout.hpp"
#include "io/graphs/tables/graph_tables.hpp"
#include "io/tables/spellings.hpp"
#include "io/text/folding.hpp"

namespace pathscope {
namespace {

// The node, and then its neighbours, without the colon or the arrow between them.
Fields names_in(const TextRow& row) {
  const std::string_view first = row.fields[0];
  const std::size_t colon = std::min(first.find(':'), first.size());
  Fields names = {trim(first.substr(0, colon)),
                  trim(first.substr(std::min(colon + 1, first.size())))};
  names.insert(names.end(), row.fields.begin() + 1, row.fields.end());
  const auto is_no_name = [](std::string_view name) {
    return name.empty() || is_among(name, ": -> -");
  };
  names.erase(std::remove_if(names.begin() + 1, names.end(), is_no_name), names.end());
  return names;
}

using Heads = std::unordered_set<std::string_view>;

// The nodes that have a row, if they have words for names. Then a number is a cost.
Heads worded_heads(DelimitedText rows) {
  Heads heads;
  for (TextRow row; rows.next(row);) {
    if (row.fields.empty()) continue;
    const std::string_view head = names_in(row)[0];
    if (parse_real(head)) return {};
    heads.insert(head);
  }
  return heads;
}

// Like neighbour_and_cost(), but also reads "B 5". The name is empty if the field is only a cost.
std::pair<std::string_view, std::string_view> neighbour_in(std::string_view field,
                                                           const Heads& heads) {
  if (field.ends_with(',')) field.remove_suffix(1);
  const std::size_t last = field.rfind(' ') + 1;
  const std::string_view name = trim(field.substr(0, last));
  const bool ends_in_cost = !heads.empty() && parse_real(field.substr(last)) &&
                            (name.empty() || (heads.contains(name) && !heads.contains(field)));
  return ends_in_cost ? std::pair(name, field.substr(last)) : neighbour_and_cost(field);
}

}  // namespace

std::pair<std::string_view, std::string_view> neighbour_and_cost(std::string_view field) {
  const std::size_t mark = field.find_first_of(",:(");
  if (mark == 0 || mark == std::string_view::npos) return {field, {}};
  return {trim(field.substr(0, mark)), field.substr(mark + 1, field.find(')', mark) - mark - 1)};
}

bool is_adjlist_of_networkx(std::string_view text) {
  return text.starts_with('#') && text.substr(0, 2000).find("\n# GMT ") != std::string_view::npos;
}

GraphFile read_neighbour_lists(std::string_view text, TableReading& table) {
  GraphReading graph(table);
  // NetworkX lists a two-way edge once, and people list it twice.
  graph.directions = is_adjlist_of_networkx(text) ? GraphReading::Directions::Unstated
                                                  : GraphReading::Directions::FromEachNode;
  Spellings spellings(table.choices);
  DelimitedText rows(text, kGraphDialect);
  std::unordered_set<NodeId> listed;
  bool could_be_pairs = true;  // of a neighbour and its cost
  const Heads heads = worded_heads(rows);
  for (TextRow row; rows.next(row);) {
    if (row.fields.empty()) continue;
    const Fields names = names_in(row);
    const NodeId from = graph.node(spellings.of(names[0]), row.line);
    // Some files leave the node out, and mean the row's number.
    if (!listed.insert(from).second && parse_int(row.fields[0]))
      throw InputError("each row must begin with a node of its own, and then list its neighbours",
                       row.line);
    could_be_pairs &= names.size() % 2 == 1 && (names.size() == 1 || parse_int(names[1]));
    bool awaits_cost = false;
    for (const std::string_view field : std::span(names).subspan(1)) {
      if (field.starts_with('{'))
        throw InputError(
            "NetworkX's multiline lists are not read; save the graph with write_edgelist",
            row.line);
      const auto [name, cost] = neighbour_in(field, heads);
      if (!name.empty() || !awaits_cost)
        graph.add_link(from, graph.node(spellings.of(name.empty() ? field : name), row.line), true,
                       row.line);
      const bool has_cost = !cost.empty() && (!name.empty() || awaits_cost);
      awaits_cost = !has_cost;
      if (has_cost) graph.set_value("cost", cost);
    }
  }
  spellings.check(graph.nodes());
  if (heads.empty() && could_be_pairs && !is_adjlist_of_networkx(text))
    graph.assumptions.emplace_back("All numbers are taken for nodes, and none for costs.");
  if (graph.directions == GraphReading::Directions::FromEachNode && !table.choices.is_directed &&
      !graph.links().empty() && !listed_ways(graph.links()).twice)
    throw direction_question("each is listed at only one of its ends");
  return graph.file();
}

}  // namespace pathscope
