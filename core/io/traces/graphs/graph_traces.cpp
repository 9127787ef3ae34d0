#include "io/traces/graphs/graph_traces.hpp"

#include <map>
#include <ranges>

#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "world/graphs/graph_layout.hpp"

namespace pathscope {
namespace {

NodeId traced_number(std::optional<Cell> cell) {
  return cell ? TraceReader::number_in(*cell) : kNoNode;
}

// A missing parent is the node that was expanded last. What descends from a goal that has no parent
// belongs to the search from there.
std::vector<GraphTrace::Step> traced_steps(const TraceReader& reader) {
  const auto& events = reader.events_so_far().events;
  const bool tells_parents =
      std::ranges::any_of(events, [](const CellEvent& event) { return event.parent.has_value(); });
  std::vector<GraphTrace::Step> steps;
  std::vector<std::optional<bool>> is_backward(reader.identities().size());
  NodeId expanded = kNoNode;
  for (const CellEvent& event : events) {
    const NodeId node = traced_number(event.cell);
    const bool expands = event.type == CellEvent::Type::Expanded;
    const NodeId parent = tells_parents || expands ? traced_number(event.parent) : expanded;
    if (!is_backward[node])
      is_backward[node] = event.is_backward ||
                          (parent != kNoNode ? is_backward[parent] == true
                                             : event.cell == reader.goal() &&
                                                   event.cell != reader.start() && tells_parents);
    steps.push_back({event.type, node, parent, event.g, event.f, *is_backward[node]});
    if (expands) expanded = node;
  }
  return steps;
}

// The two directions may give one place two ids.
void name_alike_in_both_directions(GraphTrace& trace,
                                   const std::vector<TraceReader::Identity>& identities) {
  std::map<std::pair<double, double>, NodeId> forward;
  for (const bool backward : {false, true}) {
    for (const GraphTrace::Step& step : trace.steps) {
      const auto& at = identities[step.node].at;
      if (step.is_backward != backward || !at) continue;
      if (!backward) forward.try_emplace({at->x, at->y}, step.node);
      if (backward && forward.contains({at->x, at->y}))
        trace.names[step.node] = trace.names[forward[{at->x, at->y}]];
    }
  }
}

NamedGraph graph_shown_by(const GraphTrace& trace, const TraceReader& reader) {
  GraphBuilder builder;
  std::vector<NodeId> states;
  for (std::size_t node = 0; node < trace.names.size(); ++node) {
    states.push_back(builder.node(trace.names[node], 0));
    if (const auto& at = reader.identities()[node].at) builder.place(states.back(), *at);
  }
  std::map<std::pair<NodeId, NodeId>, double> costs;
  for (std::size_t index = 0; index < trace.steps.size(); ++index) {
    const GraphTrace::Step& step = trace.steps[index];
    const auto parent_g = reader.events_so_far().events[index].parent_g;
    if (step.parent == kNoNode) continue;
    const double cost = step.g && parent_g ? std::clamp(*step.g - *parent_g, 0.0, kDearestEdge) : 1;
    costs.try_emplace(step.is_backward ? std::pair(states[step.node], states[step.parent])
                                       : std::pair(states[step.parent], states[step.node]),
                      std::round(cost * 1e9) / 1e9);
  }
  for (const auto& [ends, cost] : costs) builder.link({ends.first, ends.second, cost, true}, 0);
  NamedGraph graph = builder.finish();
  if (graph.has_positions) rescale(graph);
  return graph;
}

// Throws InputError unless the trace's nodes are boards, and its ends are those of the puzzle.
void check_trace_fits(const GraphTrace& trace, const GraphEnds& ends, const PuzzleWorld& puzzle) {
  const Board& start = puzzle.board;
  for (const std::string& name : trace.names) traced_board(name, start.side);
  const auto check_end = [&](const char* end, const std::string& name, Board wanted) {
    if (traced_board(name, start.side) != wanted)
      throw input_error("the trace's {} is {}, and the puzzle's is {}", end, in_quotes(name),
                        wanted.name());
  };
  check_end("start", ends.start, start);
  if (!ends.goals.empty()) check_end("goal", ends.goals[0], puzzle.goal);
}

// Gives the graph the trace's ends. Throws InputError if the graph lacks a node of the trace.
void fit_to_trace(GraphWorld& world, const GraphTrace& trace, const GraphEnds& ends) {
  for (const std::string& name : trace.names) {
    if (world.graph->find(name) == kNoNode)
      throw input_error("the trace has a node {}, and the graph has none", in_quotes(name));
  }
  world.ends.start = ends.start;
  if (!ends.goals.empty() && !world.ends.is_goal(ends.goals[0])) world.ends.goals = ends.goals;
}

// As "['A', 'B']", "Path: A -> B" or "A B".
std::vector<std::string> names_listed(const std::string& line) {
  std::string list = with_plain_arrows(line);
  const std::size_t open = list.find('[');
  list = open != std::string::npos ? list.substr(open + 1, list.find(']', open) - open - 1)
                                   : list.substr(list.find(':') + 1);
  boost::replace_all(list, "->", ",");
  std::vector<std::string> names;
  for (const std::string_view item : split(list, contains(list, ',') ? "," : " \t")) {
    std::string_view name = trim(item);
    if (name.size() > 1 && contains("'\"", name.front()) && name.back() == name.front())
      name = name.substr(1, name.size() - 2);
    names.emplace_back(name);
  }
  return names;
}

}  // namespace

bool is_of_a_graph(const CellTrace& search) {
  int margin = 0;
  for (const CellEvent& event : search.events) {
    if (!event.parent) continue;
    if (are_neighbours(event.cell, *event.parent) && std::max(search.extent.x, search.extent.y) < 8)
      return false;
    margin += are_neighbours(event.cell, *event.parent) ? -20
              : in_line(event.cell, *event.parent)      ? -1
                                                        : 1;
  }
  return margin > 0;
}

Scene over_graph(const Scene& scene, Scene graph) {
  const bool is_puzzle = graph.holds<PuzzleWorld>();
  if (!is_puzzle) check_takes("a trace of a graph", kTakesGraphs, graph.world());
  GraphTrace trace = *scene.pane().trace.of_names;
  const GraphEnds& ends = scene.as<GraphWorld>().ends;
  if (is_puzzle) {
    check_trace_fits(trace, ends, graph.as<PuzzleWorld>());
  } else {
    fit_to_trace(graph.as<GraphWorld>(), trace, ends);
  }
  trace.has_graph = true;
  graph.panes = {scene.pane()};
  graph.pane().trace.of_names = share(std::move(trace));
  return graph;
}

std::optional<std::vector<std::string>> printed_route(const std::deque<std::string>& lines,
                                                      const Scene& over) {
  if (!over.holds<GraphWorld>()) return std::nullopt;
  const NamedGraph& graph = *over.as<GraphWorld>().graph;
  for (const std::string& line : lines | std::views::reverse) {
    std::vector<std::string> names = names_listed(line);
    const bool are_nodes = std::ranges::all_of(
        names, [&](const std::string& name) { return graph.find(name) != kNoNode; });
    if (are_nodes && names.size() > (contains(line, '[') ? 0U : 1U)) return names;
    if (says_no_path(line)) return std::vector<std::string>();
  }
  return std::nullopt;
}

Scene playing_route(std::vector<std::string> route, Scene over) {
  GraphEnds& ends = over.as<GraphWorld>().ends;
  if (!route.empty() && !over.as<GraphWorld>().has_ends()) ends = {route.front(), {route.back()}};
  if (!route.empty() && route.front() != ends.start && route.back() == ends.start)
    std::ranges::reverse(route);
  over.panes = {{{}, kGraphTraceId}};
  over.pane().trace.of_names =
      share(GraphTrace{.route = std::move(route), .ends = true, .has_graph = true});
  return over;
}

Scene playing_graph_trace(const TraceReader& reader, const Scene* over,
                          std::vector<std::string> route, std::vector<std::string>& notes) {
  if (!reader.has_events() && over != nullptr) {
    if (auto printed = printed_route(reader.other_lines(), *over))
      return playing_route(std::move(*printed), *over);
  }
  if (!reader.has_events())
    throw InputError("the trace has no events that generate or expand a node");
  GraphTrace trace;
  for (const TraceReader::Identity& identity : reader.identities())
    trace.names.push_back(identity.name);
  trace.steps = traced_steps(reader);
  trace.last = traced_number(reader.ended_at());
  if (trace.last != kNoNode && reader.g_at_end() > 0.0) trace.last_g = reader.g_at_end();
  trace.route = std::move(route);
  trace.ends = reader.events_so_far().ends;
  const bool has_graph = over != nullptr && !over->holds<GridWorld>();
  if (!has_graph) name_alike_in_both_directions(trace, reader.identities());
  trace.study();
  Scene scene(has_graph ? GraphWorld() : GraphWorld(graph_shown_by(trace, reader)));
  GraphEnds& ends = scene.as<GraphWorld>().ends;
  ends.start = trace.names[traced_number(reader.start())];
  const NodeId goal = trace.last != kNoNode && !trace.has_two_directions && !has_graph
                          ? trace.last
                          : traced_number(reader.goal());
  if (goal != kNoNode) ends.goals = {trace.names[goal]};
  if (goal == kNoNode &&
      (!has_graph || (over->holds<GraphWorld>() && over->as<GraphWorld>().ends.goals.empty()))) {
    const auto last =
        std::find_if(trace.steps.rbegin(), trace.steps.rend() - 1,
                     [](const auto& step) { return step.type == CellEvent::Type::Expanded; });
    ends.goals = {trace.names[last->node]};
    notes.emplace_back(
        "The trace names no goal, so the last node that it expands is taken for that.");
  }
  if (!has_graph)
    notes.emplace_back(scene.as<GraphWorld>().graph->has_positions
                           ? "The trace's nodes are not cells, so it plays as a graph, with the "
                             "edges that it took."
                           : "The trace's nodes have no positions, so it plays as a tree.");
  if (const int count = reader.events_so_far().passed_over; count > 0)
    notes.push_back(
        fmt::format("Passed over: {} of a type that is not known.", counted(count, "event")));
  scene.pane() = {{}, kGraphTraceId};
  scene.pane().trace.of_names = share(std::move(trace));
  return has_graph ? over_graph(scene, *over) : scene;
}

}  // namespace pathscope
