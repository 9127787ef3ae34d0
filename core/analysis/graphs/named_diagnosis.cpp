#include "analysis/graphs/named_diagnosis.hpp"

#include <fmt/format.h>

#include "base/text.hpp"

namespace pathscope {
namespace {

using Told = ObservedSearch::Event;

std::optional<double> edge_cost_in(Space& space, NodeId from, NodeId to) {
  std::vector<Edge> edges;
  space.list_edges(from, Direction::Forward, edges);
  const auto edge = std::ranges::find(edges, to, &Edge::to);
  return edge == edges.end() ? std::nullopt : std::optional(to_real(edge->cost));
}

// Many programs print a 0 for a number that they do not have at hand.
void forget_zeros(std::vector<Told>& events) {
  for (Told& event : events) {
    const bool is_start = event.node == events.front().node;
    if (event.g != 0.0 || is_start) continue;
    event.g.reset();
    if (event.f == 0.0) event.f.reset();
  }
}

ObservedSearch observed_by_name(const Run& run, const Ground& ground,
                                const std::function<NodeId(const std::string&)>& node_named) {
  const GraphTrace& trace = *run.scene.pane().trace.of_names;
  const ProgramNotes& program = run.scene.pane().trace.notes();
  std::vector<NodeId> nodes(trace.names.size());
  std::ranges::transform(trace.names, nodes.begin(), node_named);
  ObservedSearch seen = {.promise = program.promise,
                         .has_true_key = program.is_watched(),
                         .has_path = run.outcome.found()};
  for (Told event : trace.steps) {
    event.node = nodes[event.node];
    if (event.parent != kNoNode) event.parent = nodes[event.parent];
    if (!event.is_backward) seen.events.push_back(event);
  }
  if (!program.is_watched()) forget_zeros(seen.events);
  const auto any = [&](auto holds) { return std::ranges::any_of(seen.events, holds); };
  const bool opens = seen.tells_generating();
  const bool lacks_g = any([&](const Told& event) {
    // Later, an entry's f may stand beside a g that has changed since.
    return (!opens || event.type == CellEvent::Type::Generated) && event.f &&
           event.parent != kNoNode &&
           (event.g ? *event.f < *event.g - 0.011
                    : *event.f == 0 && ground.space.is_goal(event.node));
  });
  seen.by = lacks_g                                                ? Ordering::By::H
            : any([](const Told& event) { return event.f > 0.0; }) ? Ordering::By::F
                                                                   : Ordering::By::G;
  if (program.is_watched()) seen.rounding.slack = 1e-6;
  return seen;
}

// A program that prints whole numbers may have rounded the costs.
void allow_for_whole_numbers(ObservedSearch& seen, Space& space) {
  bool has_fractions = false;
  for (const Told& event : seen.events) {
    if (event.g && *event.g != std::floor(*event.g)) return;
    const auto cost = event.parent != kNoNode ? edge_cost_in(space, event.parent, event.node) : 0;
    has_fractions |= cost && std::abs(std::remainder(*cost, 1.0)) > 1e-6;
  }
  if (has_fractions) seen.rounding.slack += 1;
}

std::optional<Sign> first_illegal_move(const ObservedSearch& seen, const Ground& ground) {
  int step = 0;
  for (const Told& event : seen.events) {
    step += event.type == CellEvent::Type::Expanded;
    if (event.parent != kNoNode && !edge_cost_in(ground.space, event.parent, event.node))
      return Sign{step, ground.key(event.node),
                  fmt::format("No edge leads from {} to {}.", ground.name(event.parent),
                              ground.name(event.node))};
  }
  return std::nullopt;
}

// A tree's node got a lower g, and one of its children is later seen with the g that it had before.
std::optional<Sign> first_stale_descendant(const GraphTrace& trace) {
  struct Node {
    NodeId parent = kNoNode;
    double g = 0;
    double edge = 0;
    int rewired_at = 0;
  };
  std::vector<Node> nodes(trace.names.size());
  const auto stale = [&](NodeId id, std::optional<double> told) -> std::optional<Sign> {
    double g = 0;
    NodeId rewired = kNoNode;
    std::size_t depth = 0;
    for (NodeId at = id; at != kNoNode && depth++ < nodes.size(); at = nodes[at].parent) {
      g += nodes[at].edge;
      if (at != id && nodes[at].rewired_at > 0) rewired = at;
    }
    if (!told || rewired == kNoNode ||
        !Rounding{0.011 * static_cast<double>(depth)}.exceeds(*told, g))
      return std::nullopt;
    return Sign{
        nodes[rewired].rewired_at, trace.names[id],
        fmt::format("After {} has been rewired, its descendant {} still has g = {}, where "
                    "its parents give {}.",
                    trace.names[rewired], trace.names[id], number_text(*told), number_text(g))};
  };
  int step = 0;
  for (const Told& event : trace.steps) {
    step += event.type == CellEvent::Type::Expanded;
    if (event.type == CellEvent::Type::Expanded || !event.g) continue;
    Node& node = nodes[event.node];
    const bool is_update = event.type == CellEvent::Type::Updated;
    if (node.parent != kNoNode && !is_update) continue;
    // An update that keeps the parent passes a change on, and leaves the edge as it is.
    if (event.parent != node.parent || node.parent == kNoNode) {
      node.edge = *event.g - (event.parent == kNoNode ? 0 : nodes[event.parent].g);
      node.rewired_at = is_update && *event.g < node.g ? std::max(step, 1) : 0;
      node.parent = event.parent;
    }
    node.g = *event.g;
  }
  return trace.last == kNoNode ? std::nullopt : stale(trace.last, trace.last_g);
}

bool begins_again(const ObservedSearch& seen) {
  return std::ranges::count_if(seen.events, [&](const Told& event) {
           return event.type == CellEvent::Type::Expanded && event.parent == kNoNode &&
                  event.node == seen.events.front().node;
         }) > 1;
}

}  // namespace

void examine_graph_trace(Run& run, const Ground& ground,
                         const std::function<NodeId(const std::string&)>& node_named,
                         Progress* progress) {
  using enum Verdict::Finding;
  const GraphTrace& trace = *run.scene.pane().trace.of_names;
  const ProgramNotes& program = run.scene.pane().trace.notes();
  const Verdict& verdict = run.verdict;
  Evidence evidence = {observed_by_name(run, ground, node_named), ground,
                       contains(std::array{Longer, Illegal, Missed}, verdict.finding) ||
                           run.outcome.status == Status::Limit,
                       verdict.shortest};
  ObservedSearch& seen = evidence.seen;
  for (const Verdict::Stop& stop : verdict.best_stops)
    evidence.best.push_back(node_named(stop.name));
  evidence.is_ours = program.is_ours;
  evidence.ground.knows_true_costs = trace.has_graph;
  evidence.is_tree_search = trace.is_tree;
  // Of a trace without its graph, we cannot even tell that it has an open list.
  const bool is_known = trace.has_graph || program.is_watched();
  evidence.judges_h = is_known;
  evidence.can_be_modelled =
      is_known && !trace.has_two_directions && !program.is_ours && !begins_again(seen);
  if (!trace.has_graph && program.is_watched() && verdict.cost && seen.has_g()) {
    evidence.shortest = ground.to_goal(seen.events.front().node);
    evidence.has_wrong_result |=
        evidence.shortest && seen.rounding.exceeds(*verdict.cost, *evidence.shortest + 1e-4);
  }

  const auto illegal = trace.has_graph ? first_illegal_move(seen, ground) : std::nullopt;
  if (illegal) evidence.causes.push_back(illegal_move_at(*illegal));
  seen.takes_all_moves = trace.has_graph && !illegal;
  if (seen.takes_all_moves && !program.is_watched()) allow_for_whole_numbers(seen, ground.space);
  if (const auto sign = trace.has_graph ? std::nullopt : first_stale_descendant(trace))
    evidence.causes.push_back(
        fault_at("stale_descendants", *sign, "A rewired node's descendants keep their old g",
                 "When a node gets a new parent, lower the g of all the nodes below it too."));
  run.verdict.has_failed = run.scene.pane().trace.notes().breaks_off();
  run.diagnosis = diagnose(run, evidence, progress);
  if (!trace.has_graph && program.is_watched())
    run.diagnosis.notes.emplace_back(
        "Only the moves that it has made are known, so a path that it never came across would not "
        "be noticed.");
}

}  // namespace pathscope
