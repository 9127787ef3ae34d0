#include "views/search/graphs/graph_picture.hpp"

#include <fmt/format.h>

#include "events/node_text.hpp"
#include "explain/frontier_table.hpp"
#include "explain/narration.hpp"
#include "views/search/graphs/hierarchy_marks.hpp"

namespace pathscope {
namespace {

// Gives each state's latest change. In a tree search, that of an open node is preferred.
std::function<EventId(NodeId)> changes_by_state(const Cursor& cursor) {
  const Log& log = cursor.log();
  if (!log.positions().names.is_tree())
    return [&cursor](NodeId state) {
      return std::max(cursor.latest(kForward, state), cursor.latest(kBackward, state));
    };
  auto changes = std::make_shared<std::vector<EventId>>(log.positions().points->size());
  for (EventId id = 1; id <= cursor.position(); ++id)
    (*changes)[log.positions().state(log.record(id).node)] = id;
  for (const EventId id : cursor.open_events())
    (*changes)[log.positions().state(log.record(id).node)] = id;
  return [changes](NodeId state) { return (*changes)[state]; };
}

GraphMarks::State state_after(const PaintContext& context, const Log& log, EventId id) {
  if (id == kNoEvent) return {};
  const Log::Record& record = log.record(id);
  if (!(record.is_open() ? context.layers.open : record.is_expansion() && context.layers.closed))
    return {};
  const auto& ramp = context.theme.closed[record.lane];
  const Shade shade = context.layers.shade;
  const double share = shade == Shade::Flat ? 0.5
                       : shade == Shade::Order
                           ? 1.0 * id / log.size()
                           : to_real(log.event(id).g) / std::max(1e-9, to_real(log.highest_g));
  // A state of a tree search has many parents.
  const NodeId parent =
      log.positions().names.is_tree() ? kNoNode : static_cast<NodeId>(record.parent);
  return {record.is_open() ? context.theme.open : mix(ramp[0], ramp[1], 0.3 + 0.7 * share),
          record.is_open(), record.lane == kForward ? parent : kNoNode,
          record.lane == kBackward ? parent : kNoNode};
}

// Of a node that both searches know. It looks open while either has it open.
GraphMarks::State state_in_both(const PaintContext& context, const Cursor& cursor, NodeId node) {
  const GraphMarks::State forward =
      state_after(context, cursor.log(), cursor.latest(kForward, node));
  const GraphMarks::State backward =
      state_after(context, cursor.log(), cursor.latest(kBackward, node));
  const bool is_open = forward.is_open || backward.is_open;
  const Colour closed = context.layers.closed ? context.theme.closed_twice : Colour();
  if (!is_open && context.layers.closed)
    context.legend.add(&Layers::closed, Swatch::Disc, closed, "Closed by both");
  return {is_open ? context.theme.open : closed, is_open, forward.parent, backward.backward_parent};
}

bool is_known_to_both(const Cursor& cursor, NodeId node) {
  return cursor.latest(kForward, node) != kNoEvent && cursor.latest(kBackward, node) != kNoEvent;
}

std::vector<NodeId> states_of(const NodePositions& positions, std::vector<NodeId> nodes) {
  for (NodeId& node : nodes) node = positions.state(node);
  return nodes;
}

void mark_paths(GraphMarks& marks, const PaintContext& context, const Replay& replay) {
  const Run& run = replay.run();
  const NodePositions& positions = run.log.positions();
  if (replay.at_end()) {
    marks.path = states_of(positions, run.outcome.best_nodes());
    const bool falls_short = run.verdict.finding == Verdict::Finding::Longer ||
                             run.verdict.finding == Verdict::Finding::Missed;
    for (const Verdict::Stop& stop : run.verdict.best_stops) {
      if (falls_short && context.layers.shortest)
        marks.shortest.push_back(positions.find(stop.name));
    }
  } else if (replay.expansion() != kNoEvent) {
    const Event event = run.log.event(replay.expansion());
    marks.current = positions.state(event.node);
    marks.path = states_of(positions, replay.cursor().path_to(event.lane, event.node));
    if (event.lane == kBackward) std::ranges::reverse(marks.path);
    marks.path_label = "Current path";
  }
  const SubStep* sub_step = replay.sub_step();
  if (sub_step == nullptr || sub_step->event.parent == kNoNode ||
      sub_step->event.kind == EventKind::Expanded)
    return;
  marks.looked_at = {positions.state(sub_step->event.parent),
                     positions.state(sub_step->event.node)};
  if (sub_step->event.lane == kBackward) std::swap(marks.looked_at.first, marks.looked_at.second);
}

}  // namespace

GraphMarks graph_marks_of(const PaintContext& context, const Replay& replay, bool with_scores) {
  const Run& run = replay.run();
  const auto change_of = changes_by_state(replay.cursor());
  GraphMarks marks;
  const Cursor& cursor = replay.cursor();
  marks.state = [&context, &run, &cursor, change_of](NodeId state) {
    if (is_known_to_both(cursor, state)) return state_in_both(context, cursor, state);
    return state_after(context, run.log, change_of(state));
  };
  marks.version = {reinterpret_cast<std::uintptr_t>(&run), replay.cursor().position()};
  if (with_scores && !run.log.positions().names.is_tree() && run.ordering().by != Ordering::By::H) {
    marks.score = [&run, &cursor, change_of, in_quiz = context.layers.in_quiz](NodeId state) {
      const EventId id = change_of(state);
      if (id == kNoEvent || run.log.event(id).kind == EventKind::Retired) return std::string();
      const auto g_in = [&](Lane lane) {
        return g_text(run.ordering(), run.log.event(cursor.latest(lane, state)).g);
      };
      if (is_known_to_both(cursor, state))
        return fmt::format("{} forward, {} back", g_in(kForward), g_in(kBackward));
      const ShownSum score = shown_score(run, run.log.event(id));
      if (in_quiz && run.ordering().has_f()) return "g " + score.first;
      return fmt::format("{} {}", frontier_value_name(run.prepared->open_list()), score.total);
    };
  }
  mark_paths(marks, context, replay);
  mark_hierarchy(marks, replay);
  // While a hierarchy is prepared, no node is open or closed.
  if (replay.cursor().position() == 0) return marks;
  if (context.layers.open)
    context.legend.add(&Layers::open, Swatch::Framed, context.theme.open, "Open");
  for (Lane lane = 0; lane < kLanes && context.layers.closed && replay.step() > 0; ++lane) {
    const char* name = run.algorithm().lanes[lane];
    if (name != nullptr || lane == kForward)
      context.legend.add(&Layers::closed, Swatch::Disc, context.theme.closed[lane][1],
                         name != nullptr ? fmt::format("Closed {}", name) : "Closed");
  }
  return marks;
}

}  // namespace pathscope
