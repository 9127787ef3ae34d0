#include <cmath>
#include <utility>

#include <fmt/format.h>

#include "base/text.hpp"
#include "io/graphs/python_values.hpp"
#include "io/graphs/tables/edge_layout.hpp"
#include "io/graphs/tables/graph_tables.hpp"
#include "io/maps/grids/conventions.hpp"
#include "io/tables/spellings.hpp"
#include "io/text/csv.hpp"
#include "io/text/folding.hpp"

namespace pathscope {
namespace {

// What some programs write under the last edge.
bool is_end_mark(const TextRow& row) {
  const std::string_view first = row.fields.front();
  if (first.starts_with('[')) return row.fields.back().ends_with("columns]");
  return first == "END OF INPUT" ||
         (first == "END" && row.field(1) == "OF" && row.field(2) == "INPUT");
}

class EdgeListReader {
 public:
  EdgeListReader(std::string_view text, TableReading& table)
      : text_(text, kGraphDialect),
        layout_(take_edge_layout(text_, table)),
        width_(table.columns.size()),
        graph_(table),
        spellings_(table.choices) {
    graph_.directions = GraphReading::Directions::Unstated;
    graph_.notes = layout_.notes;
    if (layout_.headings.empty()) graph_.values.headings.defaulted = "weight";
  }

  GraphFile read() {
    for (TextRow row; text_.next(row);) {
      const bool is_one_way = tidy_edge_row(row, text_.separator(), !layout_.headings.empty());
      // A table of several pages repeats its headings.
      if (row.fields.empty() || row.fields == layout_.headings || is_end_mark(row)) continue;
      if (row.fields.size() < std::min<std::size_t>(width_, 3) && takes_the_rest(row)) break;
      if (is_row_of_totals(row)) {
        graph_.notes.push_back(fmt::format("Passed over: the totals on line {}.", row.line));
      } else {
        take_edge(row, is_one_way);
      }
    }
    spellings_.check(graph_.nodes());
    add_counted_nodes();
    take_comments();
    return graph_.file();
  }

 private:
  // A spreadsheet's last row, which has no ends or stands among numbered nodes.
  bool is_row_of_totals(const TextRow& row) {
    constexpr std::size_t kLongestWord = 6;
    if (row.fields[0].size() > kLongestWord || parse_int(row.fields[0].substr(0, 1)) ||
        layout_.headings.empty())
      return false;
    const std::string word = lower_case(row.fields[0]);
    return (word == "total" || word == "sum") && text_.ahead(1).empty() &&
           graph_.node_count() > 0 && (row.field(layout_.to).empty() || parse_real(graph_[0].name));
  }

  NodeId node_in(std::string_view field, int line) {
    if (field == "...")
      throw InputError("pandas has left out rows at '...'; save the table with to_csv", line);
    field = without_formula_guard(field);
    const auto number = contains(field, '.') ? parse_real(field) : std::nullopt;
    if (number && *number == std::floor(*number) && std::abs(*number) < 1e15)
      return graph_.node(fmt::format("{:.0f}", *number), line);
    if ((number || field == "inf") && layout_.headings.empty())
      throw InputError(
          fmt::format("{} is no name of a node; a row of an edge list is: from, to, cost",
                      in_quotes(field)),
          line);
    return graph_.node(spellings_.of(field), line);
  }

  void take_edge(const TextRow& row, bool is_one_way) {
    const bool has_dictionary = row.fields.size() == 3 && row.fields[2].starts_with('{');
    if (row.fields.size() <= std::max(layout_.from, layout_.to) ||
        (row.fields.size() > width_ && !has_dictionary))
      throw InputError(fmt::format("this row has {}, and the list of edges has {}",
                                   counted(row.fields.size(), "field"), counted(width_, "column")),
                       row.line);
    const NodeId from = node_in(row.fields[layout_.from], row.line);
    graph_.add_link(from, node_in(row.fields[layout_.to], row.line), is_one_way, row.line);
    if (is_one_way) graph_.directions = GraphReading::Directions::Stated;
    if (has_dictionary) return take_dictionary(row);
    for (std::size_t column = 0; column < row.fields.size(); ++column) {
      if (column == layout_.from || column == layout_.to) continue;
      if (auto doubt = text_.doubt_about_number(row.fields[column], row.line))
        graph_.values.refuse_as_cost(column, *doubt);
      graph_.set_value(column, text_.as_number(row.fields[column]));
    }
  }

  // NetworkX writes an edge's data as {'weight': 3}.
  void take_dictionary(const TextRow& row) {
    const auto data = python_value_in(row.fields[2]);
    if (!data || !is_dictionary(*data))
      throw InputError(fmt::format("{} is no dictionary of plain values", in_quotes(row.fields[2])),
                       row.line);
    for (const Json& value : data->members()) graph_.set_value(value.key(), python_name(value));
  }

  // Short rows can follow the edges: a row "node, h" for every node, or whatever comes after as
  // many edges as the file has announced.
  bool takes_the_rest(const TextRow& first) {
    if (std::exchange(has_met_short_row_, true)) return false;
    if (takes_estimates(first)) return true;
    if (layout_.counts.size() < 2 || graph_.links().size() != layout_.counts[1]) return false;
    graph_.notes.push_back(fmt::format(
        "Passed over: all from line {} on, which follows the announced edges.", first.line));
    return true;
  }

  bool takes_estimates(TextRow row) {
    const int first_line = row.line;
    std::map<NodeId, double> estimates;
    DelimitedText rest = text_;
    do {
      const std::string name(row.field(0));
      const std::string h = rest.as_number(row.field(1));
      if (row.fields.empty() || (estimates.empty() && !graph_.has(name) && !has_digit(h))) continue;
      if (row.fields.size() != 2 || !graph_.has(name) || !parse_real(h) ||
          rest.doubt_about_number(row.field(1), row.line) ||
          !estimates.emplace(graph_.node(name, row.line), estimate_in(h, row.line)).second)
        return false;
    } while (rest.next(row));
    if (estimates.empty() || estimates.size() < graph_.node_count()) return false;
    for (const auto& [node, h] : estimates) graph_[node].h = h;
    graph_.notes.push_back(
        fmt::format("From line {} on, each row gives a node its h.", first_line));
    return true;
  }

  // Adds the numbered nodes that the file's count announces but that have no edge.
  void add_counted_nodes() {
    const std::vector<std::size_t>& counts = layout_.counts;
    if (counts.empty()) return;
    const std::size_t edges = graph_.links().size();
    if (counts.size() == 2 && edges != counts[1])
      throw InputError(fmt::format("it announces {}, but lists {}", counted(counts[1], "edge"),
                                   with_commas(edges)),
                       1);
    const int first = graph_.has("0") ? 0 : 1;
    for (NodeId node = 0; node < graph_.node_count(); ++node) {
      const int number = parse_int(graph_[node].name).value_or(-1) - first;
      if (number < 0 || static_cast<std::size_t>(number) >= counts[0] ||
          (counts.size() == 1 && counts[0] == edges))
        return;
    }
    for (std::size_t number = 0; number < counts[0]; ++number)
      graph_.node(std::to_string(first + number), 1);
  }

  // True for a comment such as "#1,#2,4".
  bool could_be_edge(std::string_view comment) const {
    const char separator = text_.separator();
    const auto fields = split(comment, separator == ' ' ? " \t" : std::string_view(&separator, 1));
    return fields.size() == width_ && fields[0].size() > 1 && fields[0][1] != ' ' &&
           !heads_ends(fields);
  }

  void take_hint(std::string_view remark, int line) {
    const std::vector<std::string> words = folded_words(shortened(remark, 200));
    const auto says_so = [](const std::string& word) {
      return is_among(word, "directed digraph asym oneway");
    };
    if (std::ranges::any_of(words, says_so) ||
        join(words, " ").find("one way") != std::string::npos)
      graph_.hint_at_one_way = fmt::format("line {} says {}", line, in_quotes(remark));
  }

  // The collections SNAP and KONECT say in a comment how a graph is meant, and people in a title.
  void take_comments() {
    for (const TextRow& row : layout_.titles) {
      const std::string title = fields_text(row.fields);
      take_hint(title, row.line);
      // It could be a node, an edge with a slip, or one that sorting has put above the headings.
      const bool is_in_doubt = layout_.headings.empty() || row.fields.size() == width_;
      (is_in_doubt ? graph_.assumptions : graph_.notes).push_back(note_on_caption(title, row.line));
    }
    for (const Line& comment : text_.comments()) take_hint(comment.text, comment.number);
    if (const auto row = std::ranges::find_if(
            text_.comments(), [&](const Line& line) { return could_be_edge(line.text); });
        row != text_.comments().end())
      graph_.assumptions.push_back(
          fmt::format("Line {}, {}, is taken for a comment, and not for an edge.", row->number,
                      in_quotes(row->text)));
    if (!text_.comments().empty())
      graph_.notes.push_back(
          fmt::format("Lines that begin like line {}, {}, are taken for comments.",
                      text_.comments()[0].number, in_quotes(text_.comments()[0].text)));
  }

  DelimitedText text_;
  EdgeLayout layout_;
  std::size_t width_;
  GraphReading graph_;
  Spellings spellings_;
  bool has_met_short_row_ = false;
};

}  // namespace

GraphFile read_edge_list(std::string_view text, TableReading& table) {
  return EdgeListReader(text, table).read();
}

}  // namespace pathscope
