#include "traces/maps/placing.hpp"

#include <set>

#include <fmt/format.h>

#include "base/error.hpp"
#include "traces/maps/conventions.hpp"
#include "traces/maps/trace_edges.hpp"

namespace pathscope {
namespace {

int cells_off_the_floor(const Grid& grid, const CellTrace& search) {
  const auto is_off = [&](Cell cell) { return !grid.is_free(cell); };
  return static_cast<int>(
             std::ranges::count_if(search.events, is_off, &CellEvent::cell) +
             (search.is_bare_path() ? std::ranges::count_if(search.path, is_off) : 0)) +
         is_off(search.start) + is_off(search.goal);
}

int marks_met(const CellTrace& search) {
  const auto is_mark = [&](Cell cell) {
    return cell == search.map_start || cell == search.map_goal;
  };
  return is_mark(search.start) + is_mark(search.goal);
}

bool reads_better_swapped(const Grid& grid, const Movement& base, const CellTrace& search) {
  CellTrace swapped = search;
  swapped.swap_axes();
  if (cells_off_the_floor(grid, swapped) > 0 || marks_met(swapped) < marks_met(search))
    return false;
  if (cells_off_the_floor(grid, search) > 0 || marks_met(swapped) > marks_met(search)) return true;
  const auto misfits = [&](const CellTrace& any) {
    return fit_costs(grid, infer_costs(grid, base, any), any).misfits;
  };
  return misfits(search) > 0 && misfits(swapped) == 0;
}

// Programs print a path from either end, and often leave the start out.
void orient_path(std::vector<Cell>& path, Cell start, Cell goal) {
  if (path.empty()) return;
  if ((path.front() == goal && path.back() != goal) ||
      (path.back() == start && path.front() != start))
    std::ranges::reverse(path);
  if (path.back() == goal && are_neighbours(path.front(), start)) path.insert(path.begin(), start);
}

void settle_ends(CellTrace& search) {
  if (!search.map_start || !search.map_goal) return;
  if (search.is_bare_path()) {
    orient_path(search.path, *search.map_start, *search.map_goal);
    const bool shares_an_end = search.path.empty() || search.path.front() == search.map_start ||
                               search.path.back() == search.map_goal;
    if (shares_an_end || search.was_asked)
      std::tie(search.start, search.goal) = std::pair(*search.map_start, *search.map_goal);
  } else if (!search.names_goal && search.start == search.map_start &&
             (search.was_asked ||
              std::ranges::count(search.events, *search.map_goal, &CellEvent::cell) > 0)) {
    search.goal = *search.map_goal;
  }
}

// Either way round, as it may have been printed from the goal.
bool follows_edges_if_swapped(const CellTrace& search) {
  std::set<std::array<int, 4>> edges;
  for (const CellEvent& event : search.events) {
    if (event.parent) edges.insert({event.parent->x, event.parent->y, event.cell.x, event.cell.y});
  }
  return std::ranges::adjacent_find(search.path, [&](Cell from, Cell to) {
           return !edges.contains({from.y, from.x, to.y, to.x}) &&
                  !edges.contains({to.y, to.x, from.y, from.x});
         }) == search.path.end();
}

// Among events, a list of cells may as well be the visited ones, or the path in rows and columns.
void keep_path_if_whole(CellTrace& search) {
  if (search.is_bare_path() || search.path.empty() || search.declared) return;
  if (follows_edges_if_swapped(search)) return search.path.clear();
  orient_path(search.path, search.start, search.goal);
  const bool is_whole =
      search.path.front() == search.start && search.path.back() == search.goal &&
      std::ranges::adjacent_find(search.path, std::not_fn(are_neighbours)) == search.path.end();
  if (!is_whole) search.path.clear();
}

bool has_open_nodes(const CellTrace& search) {
  std::set<std::pair<int, int>> known;
  std::set<std::pair<int, int>> expanded;
  for (const CellEvent& event : search.events) {
    known.emplace(event.cell.x, event.cell.y);
    if (event.type == CellEvent::Type::Expanded) expanded.emplace(event.cell.x, event.cell.y);
  }
  return known != expanded;
}

// Some programs return at the sight of the goal, before they print that they have generated it.
void add_unprinted_goal(const Grid& grid, const Movement& movement, CellTrace& search) {
  auto& events = search.events;
  const auto last = std::find_if(events.rbegin(), events.rend(), [](const CellEvent& event) {
    return event.type == CellEvent::Type::Expanded;
  });
  if (!search.ends || search.declared || last == events.rend() ||
      !are_neighbours(last->cell, search.goal) ||
      std::ranges::count(events, search.goal, &CellEvent::cell) > 0)
    return;
  const CellEvent arrival = {.type = CellEvent::Type::Generated,
                             .cell = search.goal,
                             .parent = last->cell,
                             .parent_g = last->g,
                             .line = events.back().line};
  // Had it run out of nodes, it would have ended for that reason.
  if ((search.expansions == 1 || has_open_nodes(search)) &&
      measure_edge(grid, movement, arrival, false).valid())
    events.push_back(arrival);
}

}  // namespace

Scene playing(Scene map, CellTrace search) {
  const Grid grid = search_grid(map_scene(map, 0, "a trace of cells"));
  Movement movement = map.pane().movement();
  search.map_start = map.map().start;
  search.map_goal = map.map().goal;
  if (search.has_map && !search.declared && reads_better_swapped(grid, movement, search))
    search.swap_axes();
  settle_ends(search);
  keep_path_if_whole(search);
  if (search.has_map) add_unprinted_goal(grid, movement, search);
  const bool had_diagonals = search.has_diagonals;
  search.study();
  if (search.has_diagonals && !had_diagonals) movement.moves = Moves::Eight;
  if (!grid.contains(search.extent - Cell{1, 1}))
    throw InputError(
        fmt::format("the trace needs a map of at least {} by {}, and this one is {} by {}",
                    search.extent.x, search.extent.y, grid.width(), grid.height()));
  map.map().start = search.start;
  map.map().goal = search.goal;
  map.world().check_ends();

  map.panes = {search.declared ? PaneSettings(movement, kTraceId, map.pane().agent)
                               : PaneSettings(infer_costs(grid, movement, search), kTraceId)};
  map.pane().trace.of_cells = share(std::move(search));

  map.note.clear();
  map.mode = Mode::Search;
  return map;
}

Scene over_map(const Scene& scene, Scene map) {
  CellTrace search = *scene.pane().trace.of_cells;
  if (search.is_swapped) search.swap_axes();
  search.has_map = true;
  map.pane() =
      search.declared ? scene.pane() : PaneSettings{{scene.pane().moves, scene.pane().corners}};
  return playing(std::move(map), std::move(search));
}

Movement with_stated(Movement inferred, const Movement& values, StatedRules stated) {
  if (stated.moves) inferred.moves = values.moves;
  if (stated.diagonal) inferred.diagonal = values.diagonal;
  if (stated.move_cost) inferred.move_cost = values.move_cost;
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

MapScene playing_answer(const MapScene& asked, CellTrace answer, StatedRules stated) {
  answer.has_map = answer.was_asked = true;
  MapScene map = asked;
  const Movement guess = {answer.has_diagonals ? Moves::Eight : Moves::Four,
                          asked.settings.corners};
  map.settings = {with_stated(guess, asked.settings, stated)};
  MapScene scene = map_scene(playing(map, std::move(answer)));
  static_cast<Movement&>(scene.settings) = with_stated(scene.settings, asked.settings, stated);
  return scene;
}

}  // namespace pathscope
