#include "io/tables/open_table.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "io/graphs/tables/graph_tables.hpp"
#include "io/maps/grids/open_grid.hpp"
#include "io/tables/table_kinds.hpp"

namespace pathscope {
namespace {

// The rows of a program's only array, if its shape is one that a graph could have.
std::optional<std::string> array_as_table(std::string_view text, const Literals& literals) {
  constexpr std::size_t kWidestEdge = 3;
  if (literals.grids.size() != 1) return std::nullopt;
  const Literal& array = literals.grids[0];
  const bool is_square = array.cells == array.rows * array.rows && array.cells <= kMostGraphLinks;
  if (!array.has_fields() || array.problem ||
      (!is_square && array.cells > kWidestEdge * array.rows))
    return std::nullopt;
  // Empty lines in front keep the numbers of the others.
  std::string rows(array.line - 1, '\n');
  each_literal_row(text, array, [&](const Fields& fields, int) {
    fmt::format_to(std::back_inserter(rows), "{}\n", fmt::join(fields, ","));
  });
  return rows;
}

// Pairs and triples in a program are as often the cells of a path as they are edges.
Kinds kinds_of_array(const FileSource& table) {
  Kinds kinds = fitting_kinds(table);
  if (kinds != Kinds{TableKind::Edges} || table.table.choices != TableChoices()) return kinds;
  return table.options().expects_map ? Kinds{TableKind::Map}
                                     : Kinds{TableKind::Edges, TableKind::Map};
}

}  // namespace

Loaded open_table_as(TableKind kind, const FileSource& source) {
  source.table.kind = kind;
  switch (kind) {
    case TableKind::Edges:
      return of_graph(Format::EdgeList, read_edge_list(*source.text, source.table));
    case TableKind::Matrix:
      return of_graph(Format::AdjacencyMatrix, read_adjacency_matrix(*source.text, source.table));
    case TableKind::Neighbours:
      return of_graph(Format::NeighbourLists, read_neighbour_lists(*source.text, source.table));
    default: return open_text_grid(source);
  }
}

Loaded open_array(const FileSource& source) {
  const Literals literals = find_literals(*source.text);
  const TableChoices& choices = source.table.choices;
  const bool is_map =
      choices.kind ? choices.kind == TableKind::Map
                   : source.options().choices != GridChoices() ||
                         (!choices.is_directed && is_named_like_a_map(literals.grids[0].name));
  if (auto rows = is_map ? std::nullopt : array_as_table(*source.text, literals)) {
    FileSource table = source;
    table.text = std::make_shared<const std::string>(std::move(*rows));
    const Kinds kinds = choices.kind ? Kinds{*choices.kind} : kinds_of_array(table);
    if (kinds.size() > 1) throw kind_question(kinds);
    if (kinds[0] != TableKind::Map) return open_table_as(kinds[0], table);
  }
  source.table.kind = choices.kind;
  return open_literal(source, literals);
}

Loaded open_table(const FileSource& source) {
  if (const auto kind = source.table.choices.kind) return open_table_as(*kind, source);
  if (source.options().choices != GridChoices()) return open_table_as(TableKind::Map, source);
  const Kinds kinds = fitting_kinds(source);
  if (kinds.size() > 1) throw kind_question(kinds);
  return open_table_as(kinds[0], source);
}

void show_plain_rows(std::string_view text, TableReading& table) {
  constexpr std::size_t kMostShownColumns = 40;
  table.columns.clear();
  table.roles.clear();
  const auto array = array_as_table(text, find_literals(text));
  const DelimitedText reader((array ? std::string_view(*array) : text).substr(0, 1 << 20));
  const std::vector<TextRow> rows = reader.ahead(TableReading::kShownRows);
  for (std::size_t row = 0; row < rows.size(); ++row) {
    for (std::size_t column = 0; column < std::min(rows[row].fields.size(), kMostShownColumns);
         ++column)
      table.show(column, row, rows[row].fields[column]);
  }
}

}  // namespace pathscope
