#include "io/tables/table_kinds.hpp"

#include <set>

#include "base/text.hpp"
#include "io/graphs/tables/edge_layout.hpp"
#include "io/graphs/tables/graph_tables.hpp"
#include "io/maps/grids/conventions.hpp"
#include "io/maps/grids/matrix.hpp"
#include "io/maps/grids/open_grid.hpp"
#include "io/text/folding.hpp"

namespace pathscope {
namespace {

constexpr std::size_t kRowsLookedAt = 30;

bool could_name_node(std::string_view field) {
  const auto number = field_value(field);
  return number ? std::isfinite(*number) && *number == std::floor(*number)
                : field.find_first_of("[]{}#") == std::string_view::npos &&
                      !plain_heading(field).empty();
}

// What the first rows of a table look like.
class TableShape {
 public:
  explicit TableShape(std::string_view text)
      : text_(text.substr(0, 1 << 16), kGraphDialect), rows_(text_.ahead(kRowsLookedAt)) {
    for (TextRow& row : rows_) {
      tidy_edge_row(row, text_.separator(), false);
      const std::string_view first = row.field(0);
      says_what_it_is_ |=
          (&row - rows_.data() < 10 && (heads_ends(row.fields) || heads_points(row.fields))) ||
          (row.fields.size() == 3 && row.fields[2].starts_with('{'));
      if (&row == rows_.data() && row.fields.size() > 3 && names_a_numbering(first)) first_end_ = 1;
      if (row.fields.size() > 1) count(row);
    }
  }

  // By its headings, or by NetworkX's dictionaries.
  bool says_what_it_is() const { return says_what_it_is_; }

  // Most rows are two names, and then perhaps numbers. A map's rows would often repeat a symbol.
  bool is_like_edges() const {
    const bool is_maze =
        (loops_ > 0 && marks_ <= 2) || (has_word_ && 4 * loops_ > edges_ && widest_ == 2);
    return 2 * edges_ > counted_rows_ && !is_maze && !has_walls_for_comments() &&
           (has_word_ ? edges_ > 1 || widest_ > 2 : names_.size() > 2);
  }

  // Rows of many lengths, or that begin "A:", each with a name of its own.
  bool is_like_neighbours() const {
    const auto has_colon = [](const TextRow& row) {
      return row.field(0).find(':') != std::string_view::npos || row.field(1) == ":";
    };
    return has_a_row_for_each_name() &&
           (std::ranges::all_of(rows_, has_colon) || (is_ragged() && names_are_met()));
  }

  // Like is_like_neighbours(), but the first rows may all be of one length.
  bool could_be_neighbours() const {
    const auto is_neighbour = [](std::string_view field) {
      return could_name_node(neighbour_and_cost(field).first);
    };
    return widest_ > 2 && has_a_row_for_each_name() && names_are_met() &&
           std::ranges::all_of(values_, is_neighbour) && values_.size() > 9;
  }

  bool is_ragged_list_of_numbers() const {
    return is_ragged() && values_.size() > 9 &&
           std::ranges::all_of(values_, [](auto value) { return parse_int(value) >= 0; });
  }

  // A map has few symbols in many cells. A list is narrow, or has headings, and hardly repeats.
  bool is_like_a_list() const {
    const bool has_headings = !rows_.empty() && std::ranges::any_of(rows_[0].fields, is_prose);
    const bool has_numbers =
        std::ranges::any_of(values_, [](auto value) { return parse_real(value).has_value(); });
    return counted_rows_ > 2 && (has_numbers ? 3 : 2) * values_.size() > cells_ &&
           values_.size() > 4 && (widest_ <= 8 || has_headings);
  }

  // Such a table could be edges or a narrow map of costs. A heading or counts would tell which.
  bool is_a_few_bare_numbers() const {
    return rows_.size() < kRowsLookedAt &&
           std::ranges::all_of(
               rows_, [&](const TextRow& row) { return row.fields.size() == widest_; }) &&
           std::ranges::all_of(values_, [](auto value) { return parse_real(value).has_value(); });
  }

  // A map's words repeat, and a list's names hardly do.
  bool has_two_columns_of_words() const {
    int count = 0;
    for (std::size_t column = 0; column < std::min<std::size_t>(widest_, 20); ++column) {
      std::set<std::string_view> words;
      for (const TextRow& row : rows_) {
        const std::string_view field = row.field(column);
        if (!field.empty() && first_letter(field) != field && !field_value(field))
          words.insert(field);
      }
      count += words.size() > 4 && 2 * words.size() > rows_.size();
    }
    return count >= 2 && text_.separator() != ' ' && text_.separator() != '|' && !is_ragged();
  }

  // At least two columns hold mostly what could be the names of nodes.
  bool has_names() const {
    int count = 0;
    for (std::size_t column = 0; column < std::min<std::size_t>(widest_, 20); ++column) {
      const auto has_name = [&](const TextRow& row) { return could_name_node(row.field(column)); };
      count += 5 * std::ranges::count_if(rows_, has_name) >= 3 * std::ssize(rows_);
    }
    return count >= 2;
  }

 private:
  void count(const TextRow& row) {
    ++counted_rows_;
    cells_ += row.fields.size();
    widest_ = std::max(widest_, row.fields.size());
    values_.insert(row.fields.begin(), row.fields.end());
    const std::string_view from = row.field(first_end_);
    const std::string_view to = row.field(first_end_ + 1);
    const auto rest = std::span(row.fields).subspan(std::min(first_end_ + 2, row.fields.size()));
    const bool is_size = &row == rows_.data() && row.fields.size() < rows_.back().fields.size();
    if (!is_size) marks_ += std::ssize(row.fields) - std::ranges::count_if(row.fields, is_bit);
    if (rest.size() > 8 || !could_name_node(from) || !could_name_node(to)) return;
    const bool is_worded = !field_value(from) || !field_value(to);
    if (!std::ranges::all_of(rest, has_digit) ||
        (rest.size() > 1 && (field_value(from) || field_value(to))))
      return;
    has_word_ |= is_worded;
    names_.insert({from, to});
    loops_ += !is_size && from == to;
    edges_ += !std::ranges::all_of(row.fields, is_bit);
  }

  // The rows of a maze begin as comments do, and then its titles would be the edges.
  bool has_walls_for_comments() const {
    DelimitedText rest = text_;
    TextRow row;
    for (std::size_t count = 0; count < kRowsLookedAt && rest.next(row); ++count) continue;
    const auto is_walled = [](const Line& line) {
      return line.text.ends_with('#') && !is_prose(line.text);
    };
    return std::ranges::count_if(rest.comments(), is_walled) > std::ssize(rows_);
  }

  bool has_a_row_for_each_name() const {
    std::set<std::string_view> firsts;
    for (const TextRow& row : rows_) firsts.insert(row.field(0));
    return rows_.size() > 2 && firsts.size() == rows_.size();
  }

  bool is_ragged() const {
    std::map<std::size_t, std::size_t> widths;
    std::size_t most_alike = 0;
    for (const TextRow& row : rows_) most_alike = std::max(most_alike, ++widths[row.fields.size()]);
    return widest_ > 3 && 3 * most_alike < 2 * rows_.size();
  }

  // Most rows' first fields stand in other rows too.
  bool names_are_met() const {
    std::set<std::string_view> later;
    for (const TextRow& row : rows_) {
      for (const std::string_view field : std::span(row.fields).subspan(1))
        later.insert(neighbour_and_cost(field).first);
    }
    return 2 * std::ranges::count_if(
                   rows_, [&](const TextRow& row) { return later.contains(row.fields[0]); }) >
           std::ssize(rows_);
  }

  DelimitedText text_;
  std::vector<TextRow> rows_;
  bool says_what_it_is_ = false;
  std::size_t first_end_ = 0;
  std::size_t counted_rows_ = 0;
  std::size_t cells_ = 0;
  std::size_t widest_ = 0;
  std::size_t edges_ = 0;
  std::size_t loops_ = 0;
  std::ptrdiff_t marks_ = 0;  // fields other than 0 and 1
  bool has_word_ = false;
  std::set<std::string_view> names_;
  std::set<std::string_view> values_;
};

// Whether it is a map whose every symbol has a usual meaning.
bool opens_as_a_map(const FileSource& source) {
  constexpr std::size_t kLargestNarrowMap = 1 << 20;
  try {
    return source.text->size() <= kLargestNarrowMap &&
           !open_text_grid({source.text, {}, {.options = {.ask = Ask::IfNeeded}}, source.table})
                .unsettled;
  } catch (const InputError&) {
    return false;
  }
}

bool fits_as_edges(const FileSource& source) {
  try {
    TableReading trial;
    read_edge_list(*source.text, trial);
    return true;
  } catch (const FileQuestion& question) {
    return question.line() == 0;
  } catch (const InputError&) {
    return false;
  }
}

// For a user who has said that it is a graph.
Kinds graph_kinds(const FileSource& source, const TableShape& shape, Likeness matrix) {
  if (!source.table.choices.columns.empty()) return {TableKind::Edges};
  if (shape.is_like_neighbours() || (matrix == Likeness::None && shape.could_be_neighbours()))
    return {TableKind::Neighbours};
  if (matrix == Likeness::Possible && shape.is_like_edges())
    return {TableKind::Matrix, TableKind::Edges};
  const bool is_matrix =
      matrix == Likeness::Sure || (matrix != Likeness::None && !shape.is_like_edges());
  return {is_matrix ? TableKind::Matrix : TableKind::Edges};
}

}  // namespace

Kinds fitting_kinds(const FileSource& source) {
  using enum TableKind;
  const TableShape shape(*source.text);
  const TableChoices& choices = source.table.choices;
  const Likeness matrix = likeness_to_adjacency_matrix(*source.text);
  if (!choices.columns.empty() || choices.is_directed) return graph_kinds(source, shape, matrix);
  if (matrix == Likeness::Sure) return {Matrix};
  if (shape.says_what_it_is()) return {Edges};
  Kinds kinds;
  if (matrix == Likeness::Possible) kinds = {Map, Matrix};
  if (shape.is_like_neighbours()) return {Neighbours, Edges};
  if (shape.is_like_edges()) {
    const bool is_expected = source.options().expects_graph || source.options().expects_map;
    if (kinds.empty() && !opens_as_a_map(source))
      return shape.is_a_few_bare_numbers() && !is_expected ? Kinds{Edges, Map} : Kinds{Edges};
    if (kinds.empty()) kinds = {Map};
    if (fits_as_edges(source)) kinds.push_back(Edges);
  } else if (kinds.empty() && shape.could_be_neighbours() && !opens_as_a_map(source)) {
    kinds = {Neighbours, Map};
    if (shape.has_names()) kinds.insert(kinds.begin(), Edges);
  } else if (kinds.empty() && shape.is_ragged_list_of_numbers() && !opens_as_a_map(source)) {
    throw InputError(
        "has rows of numbers of many lengths. If each lists the neighbours of one node, begin it "
        "with that node, as in \"0: 4 7\"");
  } else if (kinds.empty() && shape.is_like_a_list() && looks_like_matrix(*source.text) &&
             !opens_as_a_map(source)) {
    if (!shape.has_names())
      throw FileQuestion(
          "is a table of numbers that hardly repeat, as the coordinates of points do. It is no "
          "graph, and its numbers have no usual meaning in a map",
          {{"a map all the same", {.kind = Map}}});
    kinds = {Edges, Map};
  }
  if (kinds.empty() && shape.has_two_columns_of_words() && !opens_as_a_map(source))
    kinds = {Edges, Map};
  const bool is_settled = kinds.empty() || (kinds[0] == Map && source.options().expects_map);
  return is_settled ? Kinds{Map} : kinds;
}

FileQuestion kind_question(const Kinds& kinds) {
  const auto& setting = *find_parameter(table_parameters(), "table");
  std::vector<FileQuestion::Answer> answers;
  std::vector<std::string> labels;
  for (const TableKind kind : kinds) {
    labels.push_back(lower_case(setting.to_label(static_cast<int>(kind))));
    answers.push_back({labels.back(), {.kind = kind}});
  }
  const bool has_map = contains(kinds, TableKind::Map);
  return {"this table could be " + join(labels, " or "), std::move(answers), 0,
          has_map ? "--cell also makes it a map, and --set directed=on or off a graph." : ""};
}

}  // namespace pathscope
