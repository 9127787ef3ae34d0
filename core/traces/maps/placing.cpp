#include "traces/maps/placing.hpp"

#include <set>

#include "base/error.hpp"
#include "base/text.hpp"
#include "traces/maps/conventions.hpp"
#include "traces/maps/neighbourhoods.hpp"
#include "traces/maps/trace_edges.hpp"
#include "world/maps/games/unit.hpp"
#include "world/maps/motion/agents.hpp"

namespace pathscope {
namespace {

int cells_off_the_floor(const Grid& grid, const CellTrace& trace) {
  const auto is_off = [&](Cell cell) { return !grid.is_free(cell); };
  return static_cast<int>(std::ranges::count_if(trace.events, is_off, &CellEvent::cell) +
                          (trace.is_bare_path() ? std::ranges::count_if(trace.path, is_off) : 0)) +
         is_off(trace.start) + is_off(trace.goal);
}

int marks_met(const CellTrace& trace) {
  const auto is_mark = [&](Cell cell) { return cell == trace.map_start || cell == trace.map_goal; };
  return is_mark(trace.start) + is_mark(trace.goal);
}

bool reads_better_swapped(const Grid& grid, const Movement& base, const CellTrace& trace) {
  CellTrace swapped = trace;
  swapped.swap_axes();
  if (cells_off_the_floor(grid, swapped) > 0 || marks_met(swapped) < marks_met(trace)) return false;
  if (cells_off_the_floor(grid, trace) > 0 || marks_met(swapped) > marks_met(trace)) return true;
  const auto misfits = [&](const CellTrace& any) {
    return fit_costs(grid, infer_costs(grid, base, any), any).misfits;
  };
  return misfits(trace) > 0 && misfits(swapped) == 0;
}

// Programs print a path from either end, and often leave the start out.
void orient_path(const Grid& grid, std::vector<Cell>& path, Cell start, Cell goal) {
  if (path.empty()) return;
  if ((path.front() == goal && path.back() != goal) ||
      (path.back() == start && path.front() != start))
    std::ranges::reverse(path);
  if (path.back() == goal && are_one_step_apart(grid, path.front(), start))
    path.insert(path.begin(), start);
}

auto breaks_path_on(const Grid& grid) {
  return [&grid](Cell one, Cell other) { return !are_one_step_apart(grid, one, other); };
}

// A table that is printed before the path may have rows that look like cells.
void drop_lines_before_path(const Grid& grid, CellTrace& trace) {
  auto& path = trace.path;
  const auto jump = std::adjacent_find(path.rbegin(), path.rend(), breaks_path_on(grid));
  if (jump == path.rend() || !trace.is_bare_path()) return;
  const auto is_end = [&](Cell cell) {
    return contains(std::array{trace.map_start, trace.map_goal}, cell) ||
           contains(std::array{trace.map_start, trace.map_goal}, Cell{cell.y, cell.x});
  };
  if (jump == path.rbegin() || !is_end(*jump) || !is_end(path.back())) return;
  trace.stray_lines += static_cast<int>(path.rend() - jump) - 1;
  path.erase(path.begin(), jump.base() - 1);
  trace.start = path.front();
}

void settle_ends(const Grid& grid, CellTrace& trace) {
  if (!trace.map_start || !trace.map_goal) return;
  if (trace.is_bare_path()) {
    orient_path(grid, trace.path, *trace.map_start, *trace.map_goal);
    const bool shares_an_end = trace.path.empty() || trace.path.front() == trace.map_start ||
                               trace.path.back() == trace.map_goal;
    if (shares_an_end || trace.was_asked)
      std::tie(trace.start, trace.goal) = std::pair(*trace.map_start, *trace.map_goal);
  } else if (!trace.names_goal && trace.start == trace.map_start &&
             (trace.was_asked ||
              std::ranges::count(trace.events, *trace.map_goal, &CellEvent::cell) > 0)) {
    trace.goal = *trace.map_goal;
  }
}

// Either way round, as it may have been printed from the goal.
bool follows_edges_if_swapped(const CellTrace& trace) {
  std::set<std::array<int, 4>> edges;
  for (const CellEvent& event : trace.events) {
    if (event.parent) edges.insert({event.parent->x, event.parent->y, event.cell.x, event.cell.y});
  }
  return std::ranges::adjacent_find(trace.path, [&](Cell from, Cell to) {
           // The step onto the goal may not have been printed.
           const bool is_last =
               Cell{to.y, to.x} == trace.goal || Cell{from.y, from.x} == trace.goal;
           return (!is_last || trace.path.size() == 2) &&
                  !edges.contains({from.y, from.x, to.y, to.x}) &&
                  !edges.contains({to.y, to.x, from.y, from.x});
         }) == trace.path.end();
}

// Among events, a list of cells may as well be the visited ones, or the path in rows and columns.
void keep_path_if_whole(const Grid& grid, CellTrace& trace) {
  if (trace.is_bare_path() || trace.path.empty() || trace.declared) return;
  if (follows_edges_if_swapped(trace)) {
    for (Cell& cell : trace.path) std::swap(cell.x, cell.y);
  }
  orient_path(grid, trace.path, trace.start, trace.goal);
  const bool is_whole =
      trace.path.front() == trace.start && trace.path.back() == trace.goal &&
      std::ranges::adjacent_find(trace.path, breaks_path_on(grid)) == trace.path.end();
  if (!is_whole) trace.path.clear();
}

bool has_open_nodes(const CellTrace& trace) {
  std::set<std::pair<int, int>> known;
  std::set<std::pair<int, int>> expanded;
  for (const CellEvent& event : trace.events) {
    known.emplace(event.cell.x, event.cell.y);
    if (event.type == CellEvent::Type::Expanded) expanded.emplace(event.cell.x, event.cell.y);
  }
  return known != expanded;
}

// Some programs return at the sight of the goal, before they print that they have generated it.
void add_unprinted_goal(const Grid& grid, const Movement& movement, CellTrace& trace) {
  auto& events = trace.events;
  const auto last = std::find_if(events.rbegin(), events.rend(), [](const CellEvent& event) {
    return event.type == CellEvent::Type::Expanded;
  });
  if (!trace.ends || trace.declared || last == events.rend() ||
      !are_one_step_apart(grid, last->cell, trace.goal) ||
      std::ranges::count(events, trace.goal, &CellEvent::cell) > 0)
    return;
  const CellEvent arrival = {.type = CellEvent::Type::Generated,
                             .cell = trace.goal,
                             .parent = last->cell,
                             .parent_g = last->g,
                             .line = events.back().line};
  // Had it run out of nodes, it would have ended for that reason.
  if ((trace.expansions == 1 || has_open_nodes(trace)) &&
      measure_edge(grid, movement, arrival, false).valid())
    events.push_back(arrival);
}

}  // namespace

Scene playing(Scene map, CellTrace trace, SharedValue<ProgramNotes> program) {
  // What a watched program does was seen, and need not be made out from what it prints.
  const bool is_printed = !program || !program->is_watched();
  const AgentModel agent = trace.declared ? map.pane().agent : map.pane().agent.unit();
  Grid grid = fitted_to_size(
      with_unit_costs(search_grid(map_scene(map, 0, "a trace of cells")), agent), agent.size);
  Movement movement = map.pane().movement();
  trace.map_start = map.map().start;
  trace.map_goal = map.map().goal;
  if (std::exchange(trace.has_loose_path, false)) drop_lines_before_path(grid, trace);
  if (is_printed && trace.has_map && !trace.declared && reads_better_swapped(grid, movement, trace))
    trace.swap_axes();
  if (trace.has_map && !trace.declared && !trace.was_asked && map.map().shapes.empty()) {
    const auto hexagons = hexagons_shown_by(grid, trace);
    trace.infers_hexagons = hexagons.has_value();
    grid.set_lattice(hexagons.value_or(grid.lattice()));
    map.map().grid.set_lattice(grid.lattice());
  }
  if (!grid.has_square_moves()) {
    trace.study(grid);
    if (!trace.declared && !trace.was_asked)
      movement.moves = trace.has_diagonals ? Moves::Eight : Moves::Four;
  }
  settle_ends(grid, trace);
  if (is_printed) keep_path_if_whole(grid, trace);
  if (trace.has_diagonals && !trace.declared)
    movement.corners =
        corners_kept(grid, {Moves::Eight, movement.corners}, trace).value_or(movement.corners);
  if (is_printed && trace.has_map) add_unprinted_goal(grid, movement, trace);
  const bool had_diagonals = trace.has_diagonals;
  trace.study(grid);
  if (trace.has_diagonals && !had_diagonals) movement.moves = Moves::Eight;
  if (!grid.contains(trace.extent - Cell{1, 1}))
    throw input_error("the trace needs a map of at least {} by {}, and this one is {} by {}",
                      trace.extent.x, trace.extent.y, grid.width(), grid.height());
  map.map().start = trace.start;
  map.map().goal = trace.goal;
  map.world().check_ends();

  map.panes = {{trace.declared ? movement : infer_costs(grid, movement, trace), kTraceId, agent}};
  if (trace.waits() > 0 && trace.path.size() <= kLongestPlan) take_path_as_plan(map.map(), trace);
  map.pane().trace = {share(std::move(trace)), {}, std::move(program)};
  map.note.clear();
  map.mode = Mode::Search;
  return map;
}

Scene over_map(const Scene& scene, Scene map) {
  CellTrace trace = *scene.pane().trace.of_cells;
  if (trace.is_swapped) trace.swap_axes();
  trace.has_map = true;
  map.pane() =
      trace.declared ? scene.pane() : PaneSettings{{scene.pane().moves, scene.pane().corners}};
  return playing(std::move(map), std::move(trace), scene.pane().trace.program);
}

Scene placed_again(Scene scene) {
  const Trace played = scene.pane().trace;
  CellTrace trace = *played.of_cells;
  if (trace.is_swapped) trace.swap_axes();
  std::tie(scene.map().start, scene.map().goal) = std::pair(trace.map_start, trace.map_goal);
  if (!trace.declared) {
    static_cast<Movement&>(scene.pane()) = {.moves = scene.pane().moves,
                                            .turn_cost = scene.pane().turn_cost};
  }
  // The map is now as the user says, so no hexagons are inferred.
  const bool was_asked = std::exchange(trace.was_asked, trace.was_asked || trace.infers_hexagons);
  trace.infers_hexagons = false;
  Scene placed = playing(std::move(scene), std::move(trace), played.program);
  trace = *placed.pane().trace.of_cells;
  trace.was_asked = was_asked;
  placed.pane().trace.of_cells = share(std::move(trace));
  return placed;
}

Movement with_stated(Movement inferred, const Movement& values, StatedRules stated) {
  inferred.turn_cost = values.turn_cost;
  if (stated.moves) inferred.moves = values.moves;
  if (stated.diagonal) inferred.diagonal = values.diagonal;
  if (stated.move_cost) inferred.move_cost = values.move_cost;
  if (stated.corners) inferred.corners = values.corners;
  return inferred;
}

MapScene as_asked(const MapScene& scene) {
  MapScene asked = scene;
  asked.grid = search_grid(scene);
  asked.shapes.clear();
  check_endpoints(asked, asked.grid);
  if (asked.start == asked.goal) throw InputError("a text map cannot hold S and G on one cell");
  return asked;
}

MapScene playing_answer(const MapScene& asked, const Trace& answer, StatedRules stated) {
  CellTrace trace = *answer.of_cells;
  trace.has_map = trace.was_asked = true;
  if (!asked.grid.has_square_moves()) trace.study(asked.grid);
  MapScene map = asked;
  const Movement guess = {trace.has_diagonals ? Moves::Eight : Moves::Four};
  map.settings = {with_stated(guess, asked.settings, stated), kTraceId, asked.settings.agent};
  MapScene scene = map_scene(playing(map, std::move(trace), answer.program));
  static_cast<Movement&>(scene.settings) = with_stated(scene.settings, asked.settings, stated);
  return scene;
}

}  // namespace pathscope
