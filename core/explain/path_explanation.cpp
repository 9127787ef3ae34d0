#include "explain/path_explanation.hpp"

#include <unordered_map>

#include <fmt/format.h>

#include "base/text.hpp"
#include "catalog/maps/partitions.hpp"
#include "events/node_text.hpp"

namespace pathscope {
namespace {

PathExplanation closed_too_soon(const Run& run, EventId id, Cost best_g, EventId parent_id) {
  const Event event = run.log.event(id);
  const Event parent = run.log.event(parent_id);
  const NodePositions& positions = run.log.positions();
  const Ordering& ordering = run.ordering();
  const std::string wait =
      ordering.has_f() ? fmt::format(" with f = {}", cost_text(ordering.key(parent.g, parent.h)))
                       : "";
  return {fmt::format("{} lies on a shortest path, but was left waiting{} until step {}. By then "
                      "{} had g = {} and kept it, though the way through {} gives {}.{}",
                      positions.name(parent.node), wait, with_commas(run.log.step_of(parent_id)),
                      positions.name(event.node), cost_text(event.g), positions.name(parent.node),
                      cost_text(best_g),
                      ordering.has_f() ? " It was closed, and reopening is off." : ""),
          positions.key(parent.node), run.log.step_of(parent_id)};
}

std::string why_expanded(const Run& run, EventId id) {
  const Event event = run.log.event(id);
  const Ordering& ordering = run.ordering();
  const std::string lead =
      fmt::format("It was expanded at step {}", with_commas(run.log.step_of(id)));
  if (run.algorithm().replans || run.algorithm().upper_level != nullptr ||
      run.algorithm().prepare_graph != nullptr || is_partitioned(run.prepared->settings()) ||
      run.verdict.is_too_hard)
    return lead + ", when it came first in the list.";

  if (!run.verdict.shortest)
    return lead + ": with no way to the goal, the search tries all that it can reach.";
  if (run.prepared->open_list().taken == OpenListInfo::Taken::Newest)
    return lead + ", when it came to the top of the stack.";
  if (ordering.by == Ordering::By::Steps) return lead + ", when it came to the front of the queue.";
  if (ordering.by == Ordering::By::H)
    return lead + fmt::format(", when its h of {} was the lowest.", cost_text(event.h));
  const double key = to_real(ordering.key(event.g, event.h));
  const std::string score =
      fmt::format("{}: its {} of {} is ", lead, ordering.has_f() ? "f" : "g", number_text(key));
  const double cost = run.verdict.cost.value_or(*run.verdict.shortest);
  if (key < cost - 1e-6)
    return score + fmt::format("below the path's cost, {}, so it might have led to a better one.",
                               number_text(cost));
  if (key <= cost + 1e-6)
    return score +
           (event.node == (run.outcome.found() ? run.outcome.nodes.back() : kNoNode)
                ? "the path's cost, as it is the goal."
                : "equal to the path's cost, so only the tie-break put it before the goal.");
  return score + fmt::format("above the path's cost, {}, but was the lowest at that time.",
                             number_text(cost));
}

std::string why_left_open(const Run& run, EventId id) {
  const Ordering& ordering = run.ordering();
  const Event event = run.log.event(id);
  if (run.prepared->open_list().taken == OpenListInfo::Taken::Newest)
    return "It was never expanded: the search ended while it lay on the stack.";
  if (ordering.by == Ordering::By::Steps)
    return "It was never expanded: the search ended while it stood in the queue.";
  return fmt::format("It was never expanded: the search ended before its {} of {} came first.",
                     ordering.has_f()   ? "f"
                     : ordering.has_h() ? "h"
                                        : "g",
                     cost_text(ordering.key(event.g, event.h)));
}

// What became of a state on a shortest path. Of the nodes of a tree search that stand for one
// state, the cheapest counts.
struct Fortune {
  EventId latest = kNoEvent;
  EventId got_its_g = kNoEvent;
};

std::unordered_map<NodeId, Fortune> fortunes_of(const Log& log,
                                                const std::vector<Milestone>& best) {
  std::unordered_map<NodeId, Fortune> fortunes;
  for (const Milestone& milestone : best) fortunes[milestone.state] = {};
  for (EventId id = 1; id <= log.size(); ++id) {
    const auto known = fortunes.find(log.positions().state(log.record(id).node));
    if (known == fortunes.end() || log.record(id).lane != kForward) continue;
    auto& [latest, got_its_g] = known->second;
    const bool is_cheaper = latest == kNoEvent || log.event(id).g < log.event(latest).g;
    if (is_cheaper) got_its_g = id;
    if (is_cheaper || log.record(latest).node == log.record(id).node) latest = id;
  }
  return fortunes;
}

}  // namespace

PathExplanation explain_long_path(const Run& run) {
  if (run.verdict.finding != Verdict::Finding::Longer || run.log.is_cut) return {};
  PathExplanation by_design = {run.prepared->guarantee().reason};
  if (!run.algorithm().blames_heuristic) return by_design;
  std::vector<Milestone> best;
  best.reserve(run.verdict.best_stops.size());
  for (const auto& [name, cost] : run.verdict.best_stops)
    best.push_back({run.log.positions().find(name), nearest_cost(cost)});
  return first_lapse(run, best, std::ssize(best)).value_or(by_design);
}

std::string explain_node(const Run& run, const NodeKey& key) {
  const NodePositions& positions = run.log.positions();
  if (!run.scene.world().has_node(key)) return {};
  if (run.prepared->is_wall(key)) return "It is a wall.";
  if (!run.algorithm().knows_its_reasons) return {};
  const NodeId state = positions.find(key);
  const NodeId point = positions.find_point(key);
  EventId latest = kNoEvent;
  for (EventId id = 1; id <= run.log.size(); ++id) {
    const NodeId node = run.log.record(id).node;
    if (positions.state(node) != state && node != point) continue;
    if (run.log.record(id).is_expansion()) return why_expanded(run, id);
    latest = id;
  }
  if (run.log.is_cut) return "It was not expanded within the part of the search that is recorded.";
  if (latest != kNoEvent) return why_left_open(run, latest);
  if (key.cell && positions.node_count() != positions.cell_count() && point == kNoNode)
    return "It was never opened: this cell is no node of the graph that is searched.";
  if (run.prepared->is_cut_off(key))
    return "It was never opened: there is no way to it from the start.";
  return run.algorithm().why_never_opened;
}

PathExplanation left_waiting(const Run& run, Cost true_cost, EventId id) {
  const Event event = run.log.event(id);
  const Ordering& ordering = run.ordering();
  const NodeKey key = run.log.positions().key(event.node);
  const int step = run.log.step_of(id);
  std::string sentence = fmt::format(
      "{} lies on a shortest path and {} at step {}, but it was left waiting", key.text(),
      event.kind == EventKind::Improved ? "got its lowest g" : "was opened", with_commas(step));
  if (!ordering.has_f()) {
    sentence +=
        fmt::format(": its h of {} was never the lowest, and this search ignores the cost so far.",
                    cost_text(event.h));
    return {sentence, key, step};
  }
  const auto [g, estimate, f, equals] =
      roomy_sum(to_real(event.g), to_real(ordering.key(0, event.h)));
  sentence += fmt::format(
      ": its f = {} + {} {} {} was never lower than the cost of the path found, {}. The estimate "
      "was {}, but the true cost from there is {}.",
      g, estimate, equals, f, number_text(*run.verdict.cost), estimate, cost_text(true_cost));
  return {sentence, key, step};
}

std::optional<PathExplanation> first_lapse(const Run& run, const std::vector<Milestone>& best,
                                           Cost rounding) {
  const Log& log = run.log;
  const auto fortunes = fortunes_of(log, best);
  std::vector<EventId> expansions;  // of the milestones so far
  for (const auto& [state, g] : best) {
    const auto [id, got_its_g] = fortunes.at(state);
    // Jump point search knows only some of the cells, and perhaps of another shortest path.
    if (id == kNoEvent || state == kNoNode) break;
    if (log.event(id).g > g + rounding && !expansions.empty()) {
      // The one to blame was open, with its final g, when this node's g became final. Those after
      // it on the path were late only because it was.
      const EventId too_late = run.ordering().has_f() ? id : got_its_g;
      const auto waiting = std::find_if(expansions.begin(), expansions.end() - 1,
                                        [&](EventId expansion) { return expansion > too_late; });
      return closed_too_soon(run, id, g, *waiting);
    }
    if (log.record(id).is_open()) return left_waiting(run, best.back().g - g, id);
    expansions.push_back(id);
  }
  return std::nullopt;
}

}  // namespace pathscope
