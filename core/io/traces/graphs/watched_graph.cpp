// A watched program's graph, puzzle or states, and its runs on them.
#include <map>

#include "io/json/json_parameters.hpp"
#include "io/traces/graphs/graph_traces.hpp"
#include "io/traces/observer_report.hpp"

namespace pathscope {
namespace {

Scene playing_watched(const ObserverReport& report, const Scene* over) {
  std::vector<std::string> notes;
  auto route = list_from_json(report.head().find("path"),
                              [](const Json& node) { return node.at("id").text(); });
  Scene scene = playing_graph_trace(report.events(TraceReader::Nodes::GoByIds), over,
                                    std::move(route), notes);
  scene.pane().trace.program = report.notes();
  return scene;
}

// Two opposite edges of one cost are drawn as one.
NamedGraph graph_in_report(const Json& json) {
  GraphBuilder builder;
  for (const Json& node : json.at("nodes").items()) {
    const NodeId number = builder.node(node.items().at(0).text(), 0);
    if (const Json& h = node.items().at(1); h.type() == Json::Type::Number)
      builder[number].h = std::clamp(h.number(), 0.0, kHighestEstimate);
  }
  std::map<std::pair<NodeId, NodeId>, double> costs;
  for (const Json& edge : json.at("edges").items()) {
    const auto end = [&](std::size_t index) {
      return builder.node(edge.items().at(index).text(), 0);
    };
    costs[{end(0), end(1)}] = edge_cost_in(edge.items().at(2).spelling());
  }
  for (const auto& [ends, cost] : costs) {
    const auto back = costs.find({ends.second, ends.first});
    const bool is_two_way = back != costs.end() && back->second == cost;
    if (!is_two_way || ends.first < ends.second)
      builder.link({ends.first, ends.second, cost, !is_two_way}, 0);
  }
  return builder.finish();
}

}  // namespace

Trace watched_on_graph(const ObserverReport& report, const Scene& asked) {
  return playing_watched(report, &asked).pane().trace;
}

void read_own_graph(const ObserverReport& report, OwnProblem& own) {
  const Json& json = report.head().at("own");
  const Scene graph(GraphWorld(graph_in_report(json)));
  own.scene = playing_watched(report, &graph);
  own.has_edge_costs = json.at("has_costs").flag();
  own.has_directions = json.at("has_directions").flag();
}

void read_own_states(const ObserverReport& report, OwnProblem& own) {
  own.scene = playing_watched(report, nullptr);
}

void read_own_puzzle(const ObserverReport& report, OwnProblem& own) {
  const auto board = [&](const char* end) {
    return Board::parse(report.head().at("own").at(end).text());
  };
  const Scene puzzle(PuzzleWorld(board("start"), board("goal")));
  own.scene = playing_watched(report, &puzzle);
}

Json puzzle_for_observer(const Scene& asked) {
  const auto& puzzle = asked.as<PuzzleWorld>();
  return Json::object().add("start", puzzle.board.name()).add("goal", puzzle.goal.name());
}

Json graph_for_observer(const Scene& asked) {
  const auto& world = asked.as<GraphWorld>();
  const auto& nodes = world.graph->nodes;
  Json json = Json::object().add("start", world.ends.start).add("goal", world.ends.goals.at(0));
  add_list(json, "nodes", nodes, [&](const NamedGraph::Node& node) {
    return Json::list().add(node.name).add(world.ends.h_is_for_goals() ? node.h.value_or(0) : 0);
  });
  Json edges = Json::list();
  for (const auto& [from, to, cost, is_one_way] : world.graph->links) {
    edges.add(Json::list().add(nodes[from].name).add(nodes[to].name).add(cost));
    if (!is_one_way) edges.add(Json::list().add(nodes[to].name).add(nodes[from].name).add(cost));
  }
  return json.add("edges", std::move(edges));
}

}  // namespace pathscope
