#include "io/graphs/tables/edge_layout.hpp"

#include <map>

#include <fmt/format.h>

#include "base/text.hpp"
#include "io/maps/grids/conventions.hpp"
#include "world/graphs/named_graph.hpp"

namespace pathscope {
namespace {

constexpr std::size_t kSampleRows = 200;
constexpr std::size_t kMostTitleRows = 10;

class LayoutFinder {
 public:
  LayoutFinder(DelimitedText& text, TableReading& table)
      : text_(text), table_(table), rows_(text.ahead(kSampleRows)) {
    for (TextRow& row : rows_) tidy_edge_row(row, text.separator(), false);
    if (rows_.empty()) throw InputError("this graph has no nodes");
  }

  EdgeLayout find() {
    table_.roles = {Role::From, Role::To, Role::Cost, Role::OneWay};
    show_rows();
    take_titles();
    if (rows_.empty()) return layout_;
    show_rows();
    refuse_second_separator();
    table_.has_headings = has_headings();
    if (*table_.has_headings) take_headings();
    std::tie(layout_.from, layout_.to) = find_edge_columns(rows_, layout_.headings, table_);
    return layout_;
  }

 private:
  // Whether a later row has one of the first row's first fields as an end.
  bool first_row_meets_another(std::size_t fields = 2) const {
    DelimitedText rest = text_;
    rest.skip_through(rows_[0].line);
    for (TextRow row; rest.next(row);) {
      tidy_edge_row(row, rest.separator(), false);
      if (row.fields == rows_[0].fields) continue;
      for (const std::string_view name : {rows_[0].field(0), rows_[0].field(fields - 1)}) {
        if (!name.empty() && (name == row.field(0) || name == row.field(1))) return true;
      }
    }
    return false;
  }

  void take_first_row() {
    text_.skip_through(rows_[0].line);
    rows_.erase(rows_.begin());
  }

  // The number of rows after the first, or nothing if a node has a number above `highest`.
  std::optional<std::size_t> edges_up_to(int highest) const {
    DelimitedText rest = text_;
    rest.skip_through(rows_[0].line);
    std::size_t count = 0;
    for (TextRow row; rest.next(row); count += !row.fields.empty()) {
      if (parse_int(row.field(0)) > highest || parse_int(row.field(1)) > highest)
        return std::nullopt;
    }
    return count;
  }

  // The numbers of a row that has nothing but counts.
  static std::vector<int> counts_in(const TextRow& row) {
    std::vector<int> counts;
    for (const std::string_view word :
         row.fields.size() == 1 ? split(row.fields[0], " \t") : row.fields) {
      if (parse_int(word).value_or(-1) < 0) return {};
      counts.push_back(*parse_int(word));
    }
    return counts;
  }

  FileQuestion counts_question() const {
    return {fmt::format("the first row, {}, could be counts of nodes and edges, or an edge",
                        in_quotes(fields_text(rows_[0].fields))),
            {{"counts", {.has_headings = true}}, {"an edge", {.has_headings = false}}},
            rows_[0].line};
  }

  // Two numbers above rows of two could be an edge too. They are counts only if they are true, and
  // surely so if the second is too high for a node.
  bool takes_counts() {
    const std::vector<int> counts = counts_in(rows_[0]);
    if (counts.empty() || counts.size() + layout_.counts.size() > 2) return false;
    const bool is_narrower =
        rows_.size() == 1 ? counts.size() == 1 : rows_[0].fields.size() < rows_[1].fields.size();
    if (counts.size() == 2 && !is_narrower) {
      if (has_headings_ == false || edges_up_to(counts[0]) != counts[1]) return false;
      if (!has_headings_ && counts[1] <= counts[0]) throw counts_question();
      has_headings_ = false;
    }
    layout_.counts.insert(layout_.counts.end(), counts.begin(), counts.end());
    check_graph_size(layout_.counts[0], layout_.counts.back(), rows_[0].line);
    return true;
  }

  // pandas and R leave the column of row numbers without a heading.
  bool lacks_first_heading() const {
    return rows_.size() > 1 && rows_[0].fields.size() + 1 == rows_[1].fields.size() &&
           rows_[0].fields.size() > 1 &&
           numbers_in_column(std::span(rows_).subspan(1), 0) + 2 >= rows_.size() &&
           (heads_ends(rows_[0].fields) || rows_[0].fields.size() > 2);
  }

  bool is_title() const {
    if (rows_.size() < 2 || heads_ends(rows_[0].fields) || lacks_first_heading()) return false;
    const auto top = std::span(rows_).first(std::min(rows_.size(), kMostTitleRows));
    if (std::ranges::any_of(top, heads_ends, &TextRow::fields)) return true;
    const std::size_t width = rows_[0].fields.size();
    const bool has_words = std::ranges::any_of(rows_[0].fields, is_prose);
    return width == 1 ||
           (has_words && width != rows_[1].fields.size() && width != rows_.back().fields.size() &&
            text_.separator() == ' ' && !first_row_meets_another());
  }

  // Of three numbers on lines of their own, the second is as often the start as the count of edges.
  bool begins_with_three_lone_numbers() const {
    return rows_.size() > 3 &&
           std::ranges::all_of(std::span(rows_).first(3),
                               [](const TextRow& row) { return counts_in(row).size() == 1; });
  }

  void take_titles() {
    const bool may_have_counts = !begins_with_three_lone_numbers();
    for (std::size_t count = 0; count < kMostTitleRows && !rows_.empty(); ++count) {
      if (may_have_counts && takes_counts()) {
        layout_.notes.push_back(fmt::format("Line {}, {}, is taken for a count of nodes or edges.",
                                            rows_[0].line,
                                            in_quotes(fields_text(rows_[0].fields))));
      } else if (is_title()) {
        layout_.titles.push_back(rows_[0]);
      } else {
        return;
      }
      take_first_row();
    }
  }

  // As wide as most rows, and three wide where some have a cost.
  std::size_t usual_width() const {
    std::map<std::size_t, int> widths;
    for (const TextRow& row : rows_) {
      const bool has_dictionary = row.field(2).starts_with('{');
      ++widths[has_dictionary
                   ? 2
                   : std::clamp<std::size_t>(row.fields.size(), 2, TableReading::kMostColumns)];
    }
    const std::size_t usual =
        std::ranges::max_element(widths, {}, [](auto entry) { return entry.second; })->first;
    return usual == 2 && widths.contains(3) ? 3 : usual;
  }

  void show_rows() {
    table_.columns.assign(layout_.headings.empty() ? usual_width() : layout_.headings.size(), {});
    for (std::size_t column = 0; column < table_.columns.size(); ++column) {
      if (!layout_.headings.empty()) table_.columns[column].heading = layout_.headings[column];
      for (std::size_t row = 0; row < rows_.size(); ++row)
        table_.show(column, row, rows_[row].field(column));
    }
  }

  bool is_named_by_a_rule() const {
    return std::ranges::any_of(table_.choices.columns, [&](const ColumnRule& rule) {
      return !parse_int(rule.column) && rule.column != kNoColumnName;
    });
  }

  // Three numbers of which one is the count of the other rows, as contests and Matrix Market have.
  bool could_be_counts() const {
    const std::vector<int> counts = counts_in(rows_[0]);
    const auto edges =
        counts.size() == 3 && rows_.size() > 3 ? edges_up_to(counts[0]) : std::nullopt;
    return edges && (edges == counts[1] || edges == counts[2]);
  }

  bool has_headings() const {
    const TextRow& first = rows_[0];
    if (has_headings_) return *has_headings_;
    if (first.field(2).starts_with('{')) return false;
    const bool has_number = std::ranges::any_of(first.fields, is_written_number);
    if (!has_number && (heads_ends(first.fields) || is_named_by_a_rule()) &&
        (first.fields.size() > 2 || !first_row_meets_another()))
      return true;
    // pandas numbers the columns of a table that has no headings.
    const bool is_numbered = text_.separator() != ' ' && (fields_text(first.fields) == "0 1 2" ||
                                                          fields_text(first.fields) == "0 1");
    if (could_be_counts()) throw counts_question();
    const bool is_an_edge =
        has_number && !is_numbered && !heads_ends({first.field(0), first.field(1)});
    if (rows_.size() < 2 || is_an_edge || first_row_meets_another(is_numbered ? 1 : 2))
      return false;
    for (std::size_t column = 0; column < first.fields.size() && !has_number; ++column) {
      if (2 * numbers_in_column(std::span(rows_).subspan(1), column) >= rows_.size()) return true;
    }
    throw headings_question(fields_text(first.fields), "an edge", first.line);
  }

  void take_headings() {
    layout_.headings = rows_[0].fields;
    if (lacks_first_heading()) layout_.headings.insert(layout_.headings.begin(), "");
    if (layout_.headings.size() > TableReading::kMostColumns)
      throw InputError(fmt::format("it has more than {} columns", TableReading::kMostColumns),
                       rows_[0].line);
    if (!heads_ends(layout_.headings))
      layout_.notes.push_back(fmt::format("Line {}, {}, is taken for the headings.", rows_[0].line,
                                          in_quotes(fields_text(rows_[0].fields))));
    take_first_row();
    show_rows();
  }

  // Refuses rows such as "A;B,5", whose cost would become part of a name.
  void refuse_second_separator() const {
    const auto has_cost = [](std::string_view field) {
      return field.find_first_of(",;:") != std::string_view::npos && !field.starts_with('(') &&
             parse_real(field.substr(field.find_last_of(",;:") + 1));
    };
    if (table_.columns.size() == 2 && std::ranges::all_of(rows_, [&](const TextRow& row) {
          return has_cost(row.field(1)) && !has_cost(row.field(0));
        }))
      throw InputError(
          "it has another separator before the costs than between the ends; use only one",
          rows_[0].line);
  }

  DelimitedText& text_;
  TableReading& table_;
  std::vector<TextRow> rows_;  // the first of those that are not taken yet
  EdgeLayout layout_;
  std::optional<bool> has_headings_ = table_.choices.has_headings;  // above those rows
};

}  // namespace

bool tidy_edge_row(TextRow& row, char separator, bool has_gaps) {
  Fields& fields = row.fields;
  if (separator == '\t' && !has_gaps && fields.size() > 3 && !fields[0].empty())
    std::erase(fields, "");
  if (separator != ' ' || fields.size() < 3) return false;
  fields.erase(std::find_if(fields.begin() + 2, fields.end(),
                            [](std::string_view field) { return field.starts_with('#'); }),
               fields.end());
  const bool is_one_way = fields[1] == "->" || fields[1] == "→";
  if (fields.size() > 2 && (is_one_way || fields[1] == "--" || fields[1] == "-"))
    fields.erase(fields.begin() + 1);
  // As in "A - B: 2".
  if (fields.size() == 4 && (fields[2] == ":" || fields[2] == "="))
    fields.erase(fields.begin() + 2);
  if (fields.size() == 3 && fields[1].ends_with(':') && !fields[0].ends_with(':'))
    fields[1].remove_suffix(1);
  return is_one_way;
}

EdgeLayout take_edge_layout(DelimitedText& text, TableReading& table) {
  return LayoutFinder(text, table).find();
}

}  // namespace pathscope
