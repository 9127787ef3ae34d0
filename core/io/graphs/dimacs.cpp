#include <fmt/format.h>

#include "base/text.hpp"
#include "io/graphs/graph_readers.hpp"
#include "io/text/folding.hpp"
#include "io/text/lines.hpp"

namespace pathscope {
namespace {

// The next line that is no comment.
std::optional<Line> next_statement(Lines& lines) {
  std::optional<Line> line = lines.next();
  while (line && lower_case(trim(line->text.substr(0, 2))) == "c") line = lines.next();
  return line;
}

std::vector<std::string_view> words_of(const Line& line) {
  return split(line.text.substr(0, 256), " \t");
}

std::size_t count_in(std::string_view word, int line) {
  const double count = parse_real(word).value_or(-1);
  if (count < 0 || count != std::floor(count))
    throw InputError(fmt::format("{} is no count", in_quotes(word)), line);
  return static_cast<std::size_t>(std::min(count, 1e15));
}

NodeId numbered_node(std::string_view word, std::size_t nodes, int line) {
  const int number = parse_int(word).value_or(0);
  if (number < 1 || static_cast<std::size_t>(number) > nodes)
    throw InputError(
        fmt::format("there is no node {}: they run from 1 to {}", in_quotes(word), nodes), line);
  return number - 1;
}

}  // namespace

bool looks_like_dimacs(std::string_view text) {
  Lines lines(text);
  const auto line = next_statement(lines);
  const auto words = line ? words_of(*line) : std::vector<std::string_view>();
  return words.size() >= 4 && lower_case(words[0]) == "p" && !parse_real(words[1]) &&
         parse_real(words.back());
}

GraphFile read_dimacs(std::string_view text, TableReading& table,
                      const std::function<Path(std::size_t)>& coordinates) {
  Lines lines(text);
  const Line problem = next_statement(lines).value_or(Line{});
  const auto head = words_of(problem);
  if (head.size() > 1 && lower_case(head[1]) == "aux")
    throw InputError("holds only positions or queries; open the .gr file that belongs to it",
                     problem.number);
  if (head.size() > 1 && is_among(lower_case(head[1]), "cnf wcnf max min asn"))
    throw InputError(
        fmt::format("is a DIMACS problem of the kind {}, and not one of shortest paths",
                    in_quotes(head[1])),
        problem.number);
  if (head.size() != 4) throw InputError("this must be: p sp NODES ARCS", problem.number);
  const std::size_t nodes = count_in(head[2], problem.number);
  const std::size_t arcs = count_in(head[3], problem.number);
  check_graph_size(nodes, arcs, problem.number);
  GraphReading graph(table);
  for (std::size_t node = 1; node <= nodes; ++node)
    graph.node(std::to_string(node), problem.number);
  while (const auto line = next_statement(lines)) {
    const auto words = words_of(*line);
    // A line that begins with e is a two-way edge, of the challenge's other problems.
    const std::string kind = lower_case(words[0]);
    const bool is_edge = (kind == "a" && words.size() == 4) ||
                         (kind == "e" && (words.size() == 3 || words.size() == 4));
    if (!is_edge) throw InputError("this must be: a FROM TO COST", line->number);
    graph.add_link(numbered_node(words[1], nodes, line->number),
                   numbered_node(words[2], nodes, line->number), kind == "a", line->number);
    if (words.size() == 4) graph.set_value("cost", words[3]);
  }
  if (graph.links().size() > arcs)
    graph.notes.push_back(
        fmt::format("It lists more arcs than the {} that it announces.", with_commas(arcs)));
  if (graph.links().size() < arcs)
    throw InputError(fmt::format("it announces {}, but lists {}", counted(arcs, "arc"),
                                 with_commas(graph.links().size())),
                     problem.number);
  for (NodeId node = 0; const Point at : coordinates(nodes)) graph.place(node++, at);
  return graph.file();
}

Path read_dimacs_coordinates(std::string_view text, std::size_t nodes) {
  Lines lines(text);
  Path points(nodes);
  std::vector<bool> is_placed(nodes);
  while (const auto line = next_statement(lines)) {
    const auto words = words_of(*line);
    if (lower_case(words[0]) == "p") continue;
    const auto at = words.size() == 4 ? parse_point(words[2], words[3]) : std::nullopt;
    if (!at || lower_case(words[0]) != "v")
      throw InputError("this must be: v NODE X Y", line->number);
    const NodeId node = numbered_node(words[1], nodes, line->number);
    points[node] = {at->x, -at->y};
    is_placed[node] = true;
  }
  if (const auto missing = std::ranges::find(is_placed, false); missing != is_placed.end())
    throw input_error("it has no position for node {}", missing - is_placed.begin() + 1);
  // The challenge's road networks are in millionths of a degree.
  const auto is_on_globe = [](Point at) {
    return std::abs(at.x) <= 180e6 && std::abs(at.y) <= 90e6;
  };
  if (points.empty() || !std::ranges::all_of(points, is_on_globe)) return points;
  const double middle = -points[0].y / 1e6;
  for (Point& at : points) at = from_globe(at.x, -at.y, middle);
  return points;
}

}  // namespace pathscope
