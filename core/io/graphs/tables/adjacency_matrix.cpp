#include <set>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "io/graphs/listed_ways.hpp"
#include "io/graphs/tables/edge_layout.hpp"
#include "io/graphs/tables/graph_tables.hpp"
#include "io/maps/grids/field_rows.hpp"
#include "io/maps/grids/matrix.hpp"
#include "io/text/csv.hpp"
#include "io/text/folding.hpp"

namespace pathscope {
namespace {

struct MatrixHead {
  DelimitedText rows;  // the rows below the headings
  std::vector<std::string> names = {};
  std::size_t labels = 1;  // columns before the entries, of which the first names the row
  std::string_view corner = {};
  int line = 1;
  bool has_names_on_two_sides = false;
  bool has_title = false;
  std::optional<int> stated_size = {};  // from a line above the matrix

  // Whether this many rows complete a matrix of the stated size. Later rows hold something else.
  bool ends_after(std::size_t rows) const { return rows == names.size() && stated_size == rows; }

  // In either letter case, where that leaves no doubt.
  std::optional<NodeId> column_of(std::string_view name) const {
    auto found = std::ranges::find(names, name);
    if (found == names.end()) found = std::ranges::find(names, lower_case(name), lower_case);
    return found == names.end() ? std::nullopt
                                : std::optional(static_cast<NodeId>(found - names.begin()));
  }
};

bool is_matrix_entry(std::string_view field) {
  return field.empty() || field_value(field) || is_among(lower_case(field), "- nan na n/a none");
}

// Each row begins with a name, and perhaps an address. Only a square with a free diagonal shows
// that there is no row of headings.
bool takes_names_from_rows(MatrixHead& head, const TextRow& first) {
  const std::size_t labels =
      std::ranges::find_if(first.fields, is_matrix_entry) - first.fields.begin();
  const std::size_t entries = first.fields.size() - labels;
  if (labels == 0 || labels > 3 || entries == 0 || cost_in_entry(first.fields[labels]))
    return false;
  const std::vector<TextRow> rows = head.rows.ahead(first.width - labels + 1);
  if (rows.size() < 3 || rows.size() < entries || rows.size() > first.width - labels) return false;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    const std::string_view diagonal = rows[row].field(labels + row);
    if (is_matrix_entry(rows[row].field(0)) || diagonal.empty() || cost_in_entry(diagonal))
      return false;
  }
  for (const TextRow& row : rows) head.names.emplace_back(without_formula_guard(row.fields[0]));
  head.labels = labels;
  head.line = first.line;
  return true;
}

// The names may stand along two sides, with or without a field for the corner; along one; or
// nowhere.
std::optional<MatrixHead> head_of_matrix(std::string_view text) {
  MatrixHead head = {DelimitedText(text, kGraphDialect)};
  auto first = head.rows.ahead(2);
  const auto is_title = [&] {
    return first[0].width < 2 ||
           (first[0].fields.size() < 2 && !is_matrix_entry(first[0].field(0))) ||
           (first[0].width + 1 < first[1].width && first[0].width == 2);
  };
  for (int titles = 0; titles < 3 && first.size() == 2 && is_title(); ++titles) {
    if (!head.has_title && first[0].fields.size() == 1)
      head.stated_size = parse_int(first[0].fields[0]);
    head.rows.skip_through(first[0].line);
    head.has_title = true;
    first = head.rows.ahead(2);
  }
  if (first.size() < 2 || first[0].width < 2 || first[1].width < 2) return std::nullopt;
  if (takes_names_from_rows(head, first[0])) return head;
  const Fields& header = first[0].fields;
  // Under names that the rows repeat, what is no entry is refused later, with its line.
  const auto entries = std::span(first[1].fields).subspan(1);
  const auto slips = std::ssize(entries) - std::ranges::count_if(entries, is_matrix_entry);
  const bool is_named = first[1].fields[0] == first[0].field(1) &&
                        std::ranges::none_of(std::span(header).subspan(1), is_matrix_entry) &&
                        (header[0].empty() || 2 * slips < std::ssize(entries));
  if (slips > 0 && !is_named) return std::nullopt;
  head.line = first[0].line;
  head.corner = header[0];
  // A symmetric matrix with an empty diagonal begins the same way, but its costs do not count up.
  const bool has_corner = header[0].empty() && first[1].field(0) == first[0].field(1) &&
                          !first[1].fields[0].empty() && std::ranges::count(header, "") == 1 &&
                          (!first[1].field(1).empty() || counts_up(std::span(header).subspan(1)));
  // pandas prints numbers along both sides, and nothing in the corner.
  const bool is_printed = first[1].width == first[0].width + 1 && first[1].fields[0] == header[0];
  head.labels = has_corner || is_printed || !is_matrix_entry(first[1].fields[0]) ? 1 : 0;
  // A square has one row too many if the first holds its nodes' numbers.
  const auto is_numbered = [&] {
    return std::ranges::all_of(header, [](auto name) { return parse_int(name).has_value(); }) &&
           std::set(header.begin(), header.end()).size() == header.size() && header.size() > 3 &&
           head.rows.ahead(header.size() + 2).size() == header.size() + 1;
  };
  if (head.labels == 0 && std::ranges::all_of(header, is_matrix_entry) && !is_numbered()) {
    // A lower triangle shows its size only in its last row.
    const bool is_open_ended = header.size() + 1 < first[0].width;
    std::size_t size = 0;
    for (const TextRow& row : head.rows.ahead(is_open_ended ? first[0].width : 2))
      size = std::max(size, row.fields.size());
    for (std::size_t name = 0; name < size; ++name) head.names.push_back(std::to_string(name));
    return head;
  }
  head.rows.skip_through(head.line);
  head.has_names_on_two_sides = head.labels > 0;
  for (const std::string_view name : std::span(header).subspan(
           head.labels > 0 && (header[0].empty() || (first[1].fields.size() <= header.size() &&
                                                     first[1].fields[0] != header[0]))))
    head.names.emplace_back(without_formula_guard(name));
  return head;
}

// For a matrix whose rows have no names, or only numbers. A map can be square too, but it is seldom
// without an entry on its diagonal, and hardly ever a symmetric table of costs.
Likeness likeness_by_numbers(MatrixHead head) {
  constexpr std::size_t kMostCompared = 2000;
  const std::size_t size = head.names.size();
  std::vector<std::vector<float>> rows;
  bool has_edges = false;
  bool has_costs = false;
  bool is_mirrored = size > 2 && size <= kMostCompared;
  std::size_t from = 0;
  for (TextRow row; !head.ends_after(from) && head.rows.next(row); from += !row.fields.empty()) {
    if (row.fields.empty()) continue;
    if (from == size || row.fields.size() > size + head.labels) return Likeness::None;
    if (cost_in_entry(row.field(from + head.labels))) return Likeness::Readable;
    if (row.width < size + head.labels) return Likeness::Readable;
    std::vector<float> costs(size);
    for (std::size_t to = 0; to < size; ++to) {
      const std::string_view field = row.field(to + head.labels);
      if (!is_matrix_entry(field)) return Likeness::None;
      if (cost_in_entry(field))
        costs[to] = static_cast<float>(std::clamp(*field_value(field), -1e30, 1e30));
      if (costs[to] < 0) return Likeness::Readable;
      has_edges |= costs[to] != 0;
      has_costs |= costs[to] != 0 && costs[to] != 1;
      is_mirrored = is_mirrored && (to >= from || costs[to] == rows[to][from]);
    }
    if (is_mirrored) rows.push_back(std::move(costs));
    has_costs &= row.field(from + head.labels) != "inf";
  }
  if (from != size) return Likeness::None;
  if (has_costs && is_mirrored) return Likeness::Sure;
  return has_edges ? Likeness::Possible : Likeness::Readable;
}

class MatrixReader {
 public:
  MatrixReader(MatrixHead head, TableReading& table)
      : head_(std::move(head)), table_(table), graph_(table), has_row_(head_.names.size()) {}

  GraphFile read() {
    for (const std::string& name : head_.names) {
      if (graph_.has(name))
        throw InputError(fmt::format("two columns are called {}", in_quotes(name)), head_.line);
      graph_.node(name, head_.line);
    }
    NodeId count = 0;
    for (TextRow row; head_.rows.next(row);) {
      if (row.fields.empty()) continue;
      if (head_.ends_after(count)) {
        graph_.notes.push_back(fmt::format(
            "Passed over: all from line {} on, which follows the announced rows.", row.line));
        break;
      }
      take_row(row, count++);
    }
    if (const auto missing = std::ranges::find(has_row_, false); missing != has_row_.end())
      throw InputError(fmt::format("the matrix has no row for {}",
                                   in_quotes(head_.names[missing - has_row_.begin()])),
                       head_.line);
    if (is_filled_[0] != is_filled_[1] && !table_.choices.is_directed)
      throw direction_question("only one half of the matrix is filled in");
    if (short_row_ > 0 && is_filled_[0] && is_filled_[1])
      throw InputError("this row has fewer values than the matrix has columns", short_row_);
    if (head_.has_title)
      graph_.notes.push_back(fmt::format("Passed over: what stands above line {}.", head_.line));
    if (head_.labels > 1)
      graph_.notes.emplace_back("Passed over: the text between each row's name and its numbers.");
    graph_.notes.emplace_back(
        "It is read as an adjacency matrix, from row to column. 0, -1, inf and an empty cell mean "
        "that there is no edge.");
    graph_.directions = GraphReading::Directions::FromEachNode;
    GraphFile file = graph_.file();
    // A corner such as "to/from" says which way it runs, in words that may not be known.
    const bool names_ends = head_.corner.find_first_of("/\\") != std::string_view::npos ||
                            plain_heading(head_.corner) == "to";
    if (names_ends && file.graph.has_one_way_links() &&
        !plain_heading(head_.corner).starts_with("from"))
      file.assumptions.push_back(
          fmt::format("{} is taken to mean from row to column.", in_quotes(head_.corner)));
    return file;
  }

 private:
  void take_row(const TextRow& row, NodeId index) {
    const std::size_t size = head_.names.size();
    if (index == size) throw InputError("the matrix has more rows than columns", row.line);
    const auto from =
        head_.labels > 0 ? head_.column_of(without_formula_guard(row.fields[0])) : index;
    if (!from || has_row_[*from])
      throw InputError("this row must have the name of a column that has no row yet", row.line);
    has_row_[*from] = true;
    // Headings are often in another letter case.
    if (head_.labels > 0) graph_[*from].name = without_formula_guard(row.fields[0]);
    const auto values = std::span(row.fields).subspan(head_.labels);
    if (values.size() > size)
      throw InputError(fmt::format("this row has {} for {}", counted(values.size(), "value"),
                                   counted(size, "column")),
                       row.line);
    if (row.width < size + head_.labels && head_.rows.separator() != '\t') short_row_ = row.line;
    const std::size_t costs = graph_.values.column("cost");
    for (NodeId to = 0; to < values.size(); ++to) {
      if (to != *from && !values[to].empty()) is_filled_[to > *from] = true;
      const auto cost = cost_in_entry(values[to]);
      if (!cost) continue;
      if (const auto doubt = head_.rows.doubt_about_number(*cost, row.line))
        throw InputError(*doubt);
      graph_.add_link(*from, to, true, row.line);
      graph_.set_value(costs, head_.rows.as_number(*cost));
    }
  }

  MatrixHead head_;
  TableReading& table_;
  GraphReading graph_;
  std::vector<bool> has_row_;
  std::array<bool, 2> is_filled_ = {};  // below the diagonal, and above it
  int short_row_ = 0;                   // the line of a row that is too short, or 0
};

}  // namespace

std::optional<std::string_view> cost_in_entry(std::string_view field) {
  const auto value = field_value(field);
  if (!value) return is_matrix_entry(field) ? std::nullopt : std::optional(field);
  if (*value == 0 || *value == -1 || std::isinf(*value)) return std::nullopt;
  return *value == 1 ? "1" : field;
}

Likeness likeness_to_adjacency_matrix(std::string_view text) {
  const auto head = head_of_matrix(text);
  const std::size_t size = head ? head->names.size() : 0;
  if (size < 2 || std::set(head->names.begin(), head->names.end()).size() < size)
    return Likeness::None;
  if (!head->has_names_on_two_sides || parse_real(head->names[0]))
    return likeness_by_numbers(*head);
  const auto rows = head->rows.ahead(2);
  if (rows.size() < 2) return Likeness::None;
  const auto first = head->column_of(without_formula_guard(rows[0].fields[0]));
  const auto second = head->column_of(without_formula_guard(rows[1].fields[0]));
  return first && second && first != second ? Likeness::Sure : Likeness::None;
}

GraphFile read_adjacency_matrix(std::string_view text, TableReading& table) {
  auto head = head_of_matrix(text);
  if (!head) throw InputError("is no adjacency matrix");
  return MatrixReader(std::move(*head), table).read();
}

}  // namespace pathscope
