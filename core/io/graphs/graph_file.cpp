#include "io/graphs/graph_file.hpp"

#include <unordered_set>

#include <fmt/format.h>
#include <glm/trigonometric.hpp>

#include "base/text.hpp"
#include "io/graphs/listed_ways.hpp"
#include "io/load.hpp"
#include "io/text/folding.hpp"
#include "world/graphs/graph_edits.hpp"
#include "world/graphs/graph_layout.hpp"

namespace pathscope {

GraphReading::GraphReading(TableReading& table)
    : values(table), table_(table), shows_ends_(table.columns.empty()) {
  if (!shows_ends_) return;
  table.columns = {{"from", Role::From, true}, {"to", Role::To, true}};
  table.roles = {Role::Cost, Role::OneWay};
}

void GraphReading::add_link(NodeId from, NodeId to, bool is_one_way, int line) {
  if (shows_ends_ && lines_.size() < TableReading::kShownRows) {
    table_.show(0, lines_.size(), labels_.contains(from) ? labels_[from] : (*this)[from].name);
    table_.show(1, lines_.size(), labels_.contains(to) ? labels_[to] : (*this)[to].name);
  }
  link({from, to, 1, is_one_way}, line);
  lines_.push_back(line);
}

void GraphReading::set_value(std::size_t column, std::string_view text) {
  values.set(column, lines_.size() - 1, trim(text), lines_.back());
}

void GraphReading::set_value(std::string_view heading, std::string_view text) {
  if (!trim(text).empty()) set_value(values.column(heading), text);
}

void GraphReading::label(NodeId node, std::string_view text, int line) {
  if (const std::string_view h = take_estimate(text); !h.empty())
    (*this)[node].h = estimate_in(h, line);
  const auto words = split(text, " \t\r\n");
  if (words.empty()) {
    labels_.erase(node);
  } else {
    labels_[node] = join({words.begin(), words.end()}, " ");
  }
}

void GraphReading::mark_start(NodeId node, int line) {
  if (start_.value_or(node) != node)
    throw InputError("a second start is marked here, and a search has only one", line);
  start_ = node;
}

void GraphReading::use_labels() {
  std::unordered_set<std::string_view> names;
  for (NodeId node = 0; node < node_count(); ++node) {
    const std::string& name = labels_.contains(node) ? labels_[node] : (*this)[node].name;
    if (names.insert(name).second && name.size() <= 200 && is_one_line_of_text(name)) continue;
    notes.push_back(fmt::format("The label {} cannot name one node, so nodes go by their ids.",
                                in_quotes(name)));
    return;
  }
  for (const auto& [node, name] : labels_) (*this)[node].name = name;
}

// Joins accents to their letters so that names can be typed, unless two names would become equal.
void GraphReading::compose_names() {
  const auto is_apart = [](const NamedGraph::Node& node) {
    return !is_ascii(node.name) && composed(node.name) != node.name;
  };
  if (std::ranges::none_of(nodes(), is_apart)) return;
  std::unordered_set<std::string> names;
  for (const NamedGraph::Node& node : nodes()) names.insert(node.name);
  for (NodeId node = 0; node < node_count(); ++node) {
    std::string name = composed((*this)[node].name);
    if (names.insert(name).second) (*this)[node].name = std::move(name);
  }
}

void GraphReading::settle_unstated_directions() {
  const ListedWays ways = listed_ways(links());
  const bool is_one_way = ways.all_twice() && !ways.costs_agree;
  for (NamedGraph::Link& link : links()) link.is_one_way = is_one_way;
  if (is_one_way)
    notes.emplace_back(
        "Each edge is listed in both directions, and each direction has its own cost.");
  if (ways.all_twice()) return;
  if (ways.twice)
    hint_at_one_way = fmt::format(
        "the edge between {} and {} is listed in both directions, and others are not",
        in_quotes((*this)[ways.twice->first].name), in_quotes((*this)[ways.twice->second].name));
  if (!hint_at_one_way.empty()) throw direction_question(hint_at_one_way);
  notes.emplace_back(
      "The file does not say whether its edges are one-way, so they are taken to be two-way. "
      "The setting \"All edges\" changes that (command line: --set directed=on).");
}

void GraphReading::settle_directions(bool has_column) {
  const std::optional<bool> chosen = table_.choices.is_directed;
  if (directions == Directions::FromEachNode && chosen != true && fold_if_symmetric(links()))
    return;
  if (chosen) {
    for (NamedGraph::Link& link : links()) link.is_one_way = *chosen;
  } else if (directions == Directions::Unstated && !has_column && !links().empty()) {
    settle_unstated_directions();
  } else if (directions == Directions::FromEachNode) {
    notes.emplace_back(
        "Not every edge has its like in the other direction, so edges are one-way, as they are "
        "listed. The setting \"All edges\" changes that (command line: --set directed=off).");
  }
}

GraphEnds GraphReading::ends() {
  GraphEnds ends = {start_ ? (*this)[*start_].name : ""};
  for (const NodeId goal : goals_) {
    if (!ends.is_goal((*this)[goal].name)) ends.goals.push_back((*this)[goal].name);
  }
  return ends;
}

GraphFile GraphReading::file() {
  if (node_count() == 0) throw InputError("this graph has no nodes");
  if (!labels_.empty()) use_labels();
  compose_names();
  table_.follow_rules();
  const bool has_direction_column = values.give_directions(
      links(), directions == Directions::Unstated && !table_.choices.is_directed);
  if (!values.give_costs(links(), lines_) && !links().empty())
    notes.emplace_back("No edge has a cost, so each costs 1.");
  settle_directions(has_direction_column);
  if (std::string unused = table_.note_on_unused(); !unused.empty())
    notes.push_back(std::move(unused));
  if (placed_count() > 0 && placed_count() < node_count())
    notes.push_back(fmt::format("Only {} of {} have a position, so all are laid out anew.",
                                with_commas(placed_count()), counted(node_count(), "node")));
  const GraphEnds named_ends = ends();
  GraphFile file = {finish(), named_ends, notes, assumptions};
  if (file.graph.has_positions) rescale(file.graph);
  if (file.graph.has_estimates()) file.ends.goals_of_h = file.ends.goals;
  return file;
}

std::string_view take_estimate(std::string_view& label) {
  constexpr std::string_view kAround = " \r\n=()[],:;";
  const std::size_t sign = label.find_last_of("=:");
  if (sign == std::string_view::npos) return {};
  const auto after = split(label.substr(sign), kAround);
  std::string_view before = trim(label.substr(0, sign));
  // As in h(n) = 5.
  if (before.ends_with(')')) before = before.substr(0, before.rfind('('));
  const auto words = split(before, kAround);
  if (after.size() != 1 || !parse_real(after[0]) || words.empty() || words.back() != "h") return {};
  label = label.substr(0, words.back().data() - label.data());
  label = label.substr(0, label.find_last_not_of(" \r\n([,:;") + 1);
  return after[0];
}

std::string_view caption_value(std::string_view label) {
  const std::size_t sign = label.find_first_of("=:");
  const std::string_view name = trim(label.substr(0, sign));
  const bool names_it = sign != std::string_view::npos &&
                        (name == "w" || name == "c" || name == "d" || names_a_cost(name));
  return names_it ? label.substr(sign + 1) : label;
}

std::optional<Point> parse_point(std::string_view x, std::string_view y) {
  if (!parse_real(x) || !parse_real(y)) return std::nullopt;
  return Point{*parse_real(x), *parse_real(y)};
}

Point from_globe(double longitude, double latitude, double middle_latitude) {
  return {longitude * std::cos(glm::radians(std::clamp(middle_latitude, -85.0, 85.0))), -latitude};
}

// The reader of a table has applied the setting already, so this is for other files.
void settle_direction(Loaded& loaded, bool is_directed) {
  if (loaded.is_unsettled() || loaded.has_columns) return;
  check_takes("the setting directed", kTakesGraphs, loaded.scene.world());
  set_all_one_way(loaded.scene.as<GraphWorld>(), is_directed);
}

}  // namespace pathscope
