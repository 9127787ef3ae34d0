#include "analysis/runs/run_tables.hpp"

namespace pathscope {
namespace {

Table with_metre_columns(Table table, const World& world) {
  if (world.frame) table.columns.insert(table.columns.end(), {{"x_metres"}, {"y_metres"}});
  return table;
}

Table::Row with_metres(Table::Row row, const World& world, Point place) {
  if (!world.frame) return row;
  const Point metres = world.frame->to_metres(place);
  row.values.insert(row.values.end(), {metres.x, metres.y});
  return row;
}

Table with_heading_columns(Table table, const World& world) {
  table = with_metre_columns(std::move(table), world);
  if (world.frame) table.columns.push_back({"heading"});
  return table;
}

Table::Row with_heading(Table::Row row, const World& world, Point place, Point way) {
  row = with_metres(std::move(row), world, place);
  if (world.frame) row.values.emplace_back(world.frame->yaw_of(way));
  return row;
}

// The direction from one point to the next. If the two are equal, the direction stays as `before`.
Point way_on(Point before, Point from, Point to) {
  return from == to ? before : to - from;
}

}  // namespace

Table path_columns(const Run& run) {
  if (run.log.positions().are_named()) return {"point", {{"node"}}};
  return with_heading_columns({"point", {{"x"}, {"y"}, {"length"}}}, run.scene.world());
}

void path_rows(const Run& run, const RowSink& sink) {
  if (run.log.positions().are_named()) {
    for (int index = 0; const NodeId node : run.outcome.nodes)
      sink({std::to_string(index++), {}, {run.log.positions().name(node)}});
    return;
  }
  const Path& path = run.outcome.path;
  double length = 0;
  Point way(1, 0);
  for (std::size_t index = 0; index < path.size(); ++index) {
    const Point at = path[index];
    if (index > 0) length += glm::distance(path[index - 1], at);
    way = way_on(way, at, path[std::min(index + 1, path.size() - 1)]);
    sink(with_heading({std::to_string(index), {at.x, at.y, length}}, run.scene.world(), at, way));
  }
}

Table step_columns(const Run& run) {
  if (run.log.positions().are_named())
    return {"step", {{"g"}, {"h"}, {"f"}, {"lane"}, {"open"}, {"node"}, {"parent"}}};
  return {"step",
          {{"x"}, {"y"}, {"g"}, {"h"}, {"f"}, {"parent_x"}, {"parent_y"}, {"lane"}, {"open"}}};
}

void step_rows(const Run& run, const RowSink& sink) {
  const Log& log = run.log;
  const Ordering& ordering = run.ordering();
  const auto only_if = [](bool known, double value) {
    return known ? std::optional(value) : std::nullopt;
  };
  const EventKind counted_kind = run.algorithm().counters.counted;
  int open = 0;
  for (int step = 0; step <= log.last_step(); ++step) {
    std::optional<Event> expanded;
    for (const EventId id : log.events_of(step)) {
      open += log.opens(id);
      if (static_cast<EventKind>(log.record(id).kind) == counted_kind) expanded = log.event(id);
    }
    if (!expanded) continue;
    const Point at = log.positions().point(expanded->node);
    const bool has_parent = expanded->parent != kNoNode;
    const auto h = only_if(ordering.has_h(), to_real(expanded->h));
    const auto f = only_if(ordering.has_f(), to_real(ordering.key(expanded->g, expanded->h)));
    if (run.log.positions().are_named()) {
      sink({std::to_string(step),
            {to_real(expanded->g), h, f, expanded->lane, open},
            {log.positions().name(expanded->node),
             has_parent ? log.positions().name(expanded->parent) : ""}});
      continue;
    }
    const Point parent = has_parent ? log.positions().point(expanded->parent) : at;
    sink({std::to_string(step),
          {at.x, at.y, only_if(expanded->g < kInfiniteCost, to_real(expanded->g)), h, f,
           only_if(has_parent, parent.x), only_if(has_parent, parent.y), expanded->lane, open}});
  }
}

Table trajectory_columns(const GridWorld& world) {
  return with_heading_columns({"agent", {{"step"}, {"x"}, {"y"}}}, world);
}

void trajectory_rows(const FieldRun& run, const RowSink& sink) {
  for (std::size_t agent = 0; agent < run.journeys.size(); ++agent) {
    const Journey& journey = run.journeys[agent];
    Point way(1, 0);
    for (int step = 0; step <= journey.steps(); ++step) {
      const Point at = journey.frame(step).at;
      way = way_on(way, at, journey.frame(step + 1).at);
      sink(with_heading({std::to_string(agent + 1), {step, at.x, at.y}}, run.scene, at, way));
    }
  }
}

Table crowd_columns(const GridWorld& world) {
  const Table table = {"agent", {{"seconds"}, {"group"}, {"x"}, {"y"}, {"vx"}, {"vy"}}};
  return world.crowd.to_scale ? with_metre_columns(table, world) : table;
}

void crowd_rows(const GridWorld& world, const CrowdState& state, const RowSink& sink) {
  for (const Agent& agent : state.agents) {
    const Point at = agent.at / world.crowd_cell();
    const Table::Row row = {
        std::to_string(agent.id + 1),
        {state.seconds(), agent.group + 1, at.x, at.y, agent.velocity.x, agent.velocity.y}};
    sink(world.crowd.to_scale ? with_metres(row, world, at) : row);
  }
}

}  // namespace pathscope
