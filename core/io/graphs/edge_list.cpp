#include "io/graphs/edge_list.hpp"

#include <cctype>
#include <set>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "io/csv.hpp"
#include "io/graphs/table_rows.hpp"

namespace pathscope {
namespace {

using Words = std::vector<std::string>;

std::optional<std::size_t> column_named(const Words& header, std::string_view names) {
  for (const std::string_view name : split(names, " ")) {
    const auto found =
        std::ranges::find(header, name, [](const std::string& word) { return lower_case(word); });
    if (found != header.end()) return found - header.begin();
  }
  return std::nullopt;
}

struct EdgeColumns {
  std::size_t from = 0;
  std::size_t to = 1;
  std::optional<std::size_t> cost = 2;
  std::optional<std::size_t> direction = {};
  std::size_t most = 3;
};

// Nothing if the row is an edge itself.
std::optional<EdgeColumns> columns_of_header(const Words& row) {
  const auto from = column_named(row, "from source src start origin tail node1 vertex1 city1");
  const auto to = column_named(row, "to target dst dest destination end head node2 vertex2 city2");
  const auto cost = column_named(row, "cost weight length distance dist");
  const bool is_words = std::ranges::none_of(
      row, [](const std::string& word) { return parse_real(word).has_value(); });
  if (!is_words || !((from && to) || (cost && row.size() >= 3) ||
                     (row.size() == 3 && row[2].size() > 1 && row[2][0] != '{' &&
                      lower_case(row[2]) != "inf" && lower_case(row[2]) != "nan")))
    return std::nullopt;
  EdgeColumns columns = {from && to ? *from : 0, from && to ? *to : 1, cost,
                         column_named(row, "directed type"), row.size()};
  if (!cost && row.size() == 3 && columns.from + columns.to == 1 && !columns.direction)
    columns.cost = 2;
  return columns;
}

// In UTF-8, the letters of other scripts begin with the bytes from 0xc3, and symbols with 0xe2.
bool begins_a_letter(char byte) {
  const auto code = static_cast<unsigned char>(byte);
  return code < 0x80 ? std::isalnum(code) != 0 : code >= 0xc3 && code != 0xe2;
}

// NetworkX writes an edge's data as {'weight': 3}.
void unpack_dictionary(Words& row) {
  if (row.size() > 2 && row[1] == "--") row.erase(row.begin() + 1);
  if (row.size() < 3 || !row[2].starts_with('{')) return;
  const std::string data = join({row.begin() + 2, row.end()}, " ");
  const auto words = split(data, "{}'\":, ");
  row.resize(2);
  for (std::size_t at = 0; at + 1 < words.size() && row.size() == 2; ++at) {
    if (words[at] == "weight" || words[at] == "cost" || words[at] == "length")
      row.emplace_back(words[at + 1]);
  }
}

class EdgeListReader {
 public:
  explicit EdgeListReader(std::string_view text) : rows_(text) {}

  GraphFile read() {
    take_heading();
    while (auto row = rows_.next()) take_edge(*row);
    add_counted_nodes();
    mention_lone_first_row();
    GraphFile file = graph_.file();
    if (!columns_.direction)
      file.assumed_direction =
          "The file does not say whether its edges are one-way, so they are taken to be two-way "
          "(\"All edges\" or --set directed=on changes that).";
    return file;
  }

 private:
  // A header, or the counts of nodes and edges on one line or two.
  void take_heading() {
    const auto first = rows_.ahead(2);
    if (first.empty()) return;
    if (const auto named = columns_of_header(first[0].fields)) {
      columns_ = *named;
      has_header_ = true;
      rows_.next();
      const std::size_t used = 2 + columns_.cost.has_value() + columns_.direction.has_value();
      if (columns_.most > used)
        graph_.notes.push_back(fmt::format(
            "{} passed over.", columns_.most - used == 1
                                   ? "1 column is"
                                   : fmt::format("{} columns are", columns_.most - used)));
      return;
    }
    for (const auto& [fields, line] : first) {
      const bool are_counts =
          std::ranges::all_of(fields, [](const std::string& word) { return parse_int(word) >= 0; });
      if (!are_counts || (fields.size() != 1 &&
                          (fields.size() != 2 || !counts_.empty() || !announces_edges(fields))))
        break;
      for (const std::string& word : fields) counts_.push_back(*parse_int(word));
      check_graph_size(counts_[0], counts_.back(), line);
      rows_.next();
    }
  }

  // Two numbers could be an edge too.
  bool announces_edges(const Words& pair) const {
    TableRows rest = rows_;
    rest.next();
    int count = 0;
    for (auto row = rest.next(); row; row = rest.next(), ++count) {
      if (count == 0 && row->fields.size() > 2) return true;
      if (std::ranges::any_of(row->fields, [&](const std::string& word) {
            return parse_int(word) > parse_int(pair[0]);
          }))
        return false;
    }
    return count == parse_int(pair[1]);
  }

  NodeId node_in(const std::string& field, int line) {
    const auto number = field.find('.') != std::string::npos ? parse_real(field) : std::nullopt;
    const bool is_whole = number && *number == std::floor(*number);
    if (!number || (has_header_ && !is_whole))
      return graph_.node(without_formula_guard(field), line);
    if (!is_whole)
      throw InputError(
          fmt::format("{} is no name of a node; a row of an edge list is: from, to, cost",
                      in_quotes(field)),
          line);
    return graph_.node(fmt::format("{:.0f}", *number), line);
  }

  void take_edge(TableRows::Row& row) {
    auto& [fields, line] = row;
    if (join(fields, " ") == "END OF INPUT") return;
    // NetworkX takes an edge whose dictionary has no weight for 1.
    graph_.has_default_cost |= !fields.empty() && fields.back().ends_with('}');
    unpack_dictionary(fields);
    if (fields.size() > 2 && fields[1] == "->")
      throw InputError(
          "edges with arrows are DOT, and need digraph { } round them and costs like [cost=3]",
          line);
    if (fields.size() <= std::max(columns_.from, columns_.to) || fields.size() > columns_.most)
      throw InputError(fmt::format("this row has {}; a row of an edge list is: from, to, cost",
                                   counted(fields.size(), "field")),
                       line);
    fields.resize(columns_.most);
    const NodeId from = node_in(fields[columns_.from], line);
    const NodeId to = node_in(fields[columns_.to], line);
    const std::string cost = columns_.cost ? rows_.as_cost(fields[*columns_.cost], line) : "";
    graph_.add_link(from, to, cost.empty() ? std::nullopt : std::optional(edge_cost_in(cost, line)),
                    is_one_way(fields), line);
  }

  // A column called "type" may be about something else.
  bool is_one_way(const Words& fields) {
    if (!columns_.direction) return false;
    const std::string word = lower_case(fields[*columns_.direction]);
    if (says_yes(word)) return true;
    if (word != "undirected" && word != "false" && word != "no" && word != "0")
      columns_.direction.reset();
    return false;
  }

  // It may be a header in words that are not known.
  void mention_lone_first_row() {
    const auto& links = graph_.links();
    const auto touches_it = [](const NamedGraph::Link& link) {
      return std::min(link.from, link.to) < 2;
    };
    if (!has_header_ && links.size() > 1 && std::ranges::count_if(links, touches_it) == 1)
      graph_.notes.emplace_back(
          "The first row is taken for an edge, though no other edge meets it. If it is a header, "
          "make it: from, to.");
  }

  // Numbered nodes that have no edge.
  void add_counted_nodes() {
    if (counts_.empty()) return;
    const std::size_t edges = graph_.links().size();
    if (counts_.size() == 2 && edges != counts_[1])
      throw InputError(fmt::format("it announces {}, but lists {}", counted(counts_[1], "edge"),
                                   with_commas(edges)),
                       1);
    const int first = graph_.has("0") ? 0 : 1;
    for (NodeId node = 0; node < graph_.node_count(); ++node) {
      const int number = parse_int(graph_[node].name).value_or(-1) - first;
      if (number < 0 || static_cast<std::size_t>(number) >= counts_[0] ||
          (counts_.size() == 1 && counts_[0] == edges))
        return;
    }
    for (std::size_t number = 0; number < counts_[0]; ++number)
      graph_.node(std::to_string(first + number), 1);
    if (counts_.size() == 2)
      graph_.notes.emplace_back(
          "Its first two numbers are taken for the counts of nodes and edges.");
  }

  TableRows rows_;
  GraphReading graph_;
  EdgeColumns columns_;
  bool has_header_ = false;
  std::vector<std::size_t> counts_;
};

}  // namespace

bool looks_like_edge_list(std::string_view text) {
  const TableRows table(text);
  auto rows = table.ahead(20);
  if (rows.size() > 1 && columns_of_header(rows[0].fields) &&
      column_named(rows[0].fields, "from source weight cost distance length"))
    return true;
  std::size_t edges = 0;
  std::size_t others = 0;
  std::size_t loops = 0;
  std::ptrdiff_t marks = 0;
  std::set<std::string> names;
  for (auto& [fields, line] : rows) {
    unpack_dictionary(fields);
    if (fields.size() > 2 && fields[1] == "->") fields.erase(fields.begin() + 1);
    for (std::string& field : fields) field = table.as_number(field);
    const auto is_name = [](const std::string& word) {
      return word.find_first_of("[]{}#") == std::string::npos &&
             std::ranges::any_of(word, begins_a_letter);
    };
    const auto is_bit = [](const std::string& word) {
      return parse_real(word) == 0.0 || parse_real(word) == 1.0;
    };
    const bool is_edge =
        (fields.size() == 2 ||
         (fields.size() == 3 && fields[2].find_first_of("0123456789") != std::string::npos)) &&
        is_name(fields[0]) && is_name(fields[1]);
    const bool is_size =
        line == rows[0].line && fields.size() == 2 && rows.back().fields.size() == 3;
    loops += is_edge && !is_size && fields[0] == fields[1];
    if (!is_size) marks += std::ssize(fields) - std::ranges::count_if(fields, is_bit);
    if (is_edge) names.insert({fields[0], fields[1]});
    if (is_edge && !std::ranges::all_of(fields, is_bit)) {
      ++edges;
    } else if (fields.size() != 1 || !parse_int(fields[0])) {
      ++others;
    }
  }
  // A narrow maze of 0 and 1, with its start and its goal, and perhaps its size above it.
  if (loops > 0 && marks <= 2) return false;
  const bool has_word =
      std::ranges::any_of(names, [](const std::string& name) { return !parse_real(name); });
  return edges > others && (has_word ? edges > 1 || rows[0].fields.size() == 3 : names.size() > 2);
}

GraphFile read_edge_list(std::string_view text) {
  return EdgeListReader(text).read();
}

Contents to_edge_list(const NamedGraph& graph) {
  const bool has_direction = graph.has_one_way_links();
  std::string text = has_direction ? "from,to,cost,directed\n" : "from,to,cost\n";
  std::vector<bool> has_edge(graph.nodes.size());
  for (const auto& [from, to, cost, is_one_way] : graph.links) {
    Table::Row row = {graph.nodes[from].name, {}, {graph.nodes[to].name, fmt::format("{}", cost)}};
    if (has_direction) row.texts.emplace_back(is_one_way ? "yes" : "no");
    const std::string line = csv_line(row);
    // It would be taken for a comment.
    const bool needs_quotes =
        line.starts_with('#') || line.starts_with('%') || line.starts_with('/');
    text += needs_quotes ? fmt::format("\"{}\"{}", row.name, line.substr(row.name.size())) : line;
    has_edge[from] = has_edge[to] = true;
  }
  Contents contents = std::move(text);
  if (graph.has_estimates() || std::ranges::count(has_edge, false) > 0)
    contents.warning = "An edge list holds no h, and no node that has no edge. DOT does.";
  return contents;
}

}  // namespace pathscope
