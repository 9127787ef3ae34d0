#include "io/maps/fleets/given_plan.hpp"

#include <map>
#include <ranges>
#include <set>

#include "base/text.hpp"
#include "io/neighbouring_files.hpp"
#include "world/maps/motion/agents.hpp"

namespace pathscope {
namespace {

constexpr const char* kNoteWithoutMap =
    "The plan came without its map, so walls are not checked. Open the map first, and then the "
    "plan (command line: --map FILE).";
constexpr const char* kNoteWithoutGoals =
    "Each path's own ends are taken for its start and its goal. To check those too, open the "
    "scenario first (command line: --map SCENARIO).";

std::vector<AgentTask> ends_of_paths(const FleetPlan& paths) {
  std::vector<AgentTask> agents;
  for (const TimedPath& path : paths)
    agents.push_back(path.empty() ? AgentTask() : AgentTask{path.front(), path.back()});
  return agents;
}

GivenPlan with_axes_swapped(GivenPlan plan) {
  for (TimedPath& path : plan.paths) {
    for (Cell& cell : path) std::swap(cell.x, cell.y);
  }
  return plan;
}

std::size_t cells_in_walls(const GivenPlan& plan, const Grid& grid) {
  return std::ranges::count_if(plan.paths | std::views::join,
                               [&](Cell cell) { return !grid.is_free(cell); });
}

// For each path, the agent that starts where it does, or -1 if it is empty. Nothing unless all the
// others have a different one.
std::optional<std::vector<int>> agents_by_start(const GivenPlan& plan,
                                                std::span<const AgentTask> agents) {
  std::map<std::pair<int, int>, int> by_start;
  for (int agent = 0; agent < std::ssize(agents); ++agent)
    by_start.try_emplace({agents[agent].start.x, agents[agent].start.y}, agent);
  std::vector<int> found(plan.paths.size(), -1);
  for (std::size_t index = 0; index < found.size(); ++index) {
    const TimedPath& path = plan.paths[index];
    if (path.empty()) continue;
    const auto entry = by_start.extract({path[0].x, path[0].y});
    if (!entry) return std::nullopt;
    found[index] = entry.mapped();
  }
  return found;
}

bool has_ends_on_floor(const GivenPlan& plan, const Grid& grid) {
  return std::ranges::all_of(plan.paths, [&](const TimedPath& path) {
    return path.empty() || (grid.is_free(path.front()) && grid.is_free(path.back()));
  });
}

// Programs differ in whether the row comes first, whatever their format says. Only the paths' ends
// can show that: a wall on the way may be the very fault that is to be found.
bool fits_only_if_swapped(const GivenPlan& plan, const Grid& grid,
                          std::span<const AgentTask> agents) {
  const GivenPlan swapped = with_axes_swapped(plan);
  if (agents.empty()) return !has_ends_on_floor(plan, grid) && cells_in_walls(swapped, grid) == 0;
  std::set<std::array<int, 4>> tasks;
  for (const auto& [start, goal] : agents) tasks.insert({start.x, start.y, goal.x, goal.y});
  const auto tasks_done = [&](const GivenPlan& any) {
    return std::ranges::count_if(any.paths, [&](const TimedPath& path) {
      return !path.empty() && tasks.contains({path[0].x, path[0].y, path.back().x, path.back().y});
    });
  };
  return std::pair(agents_by_start(swapped, agents).has_value(), tasks_done(swapped)) >
         std::pair(agents_by_start(plan, agents).has_value(), tasks_done(plan));
}

// A file may list the agents in another order than their scenario does, or leave some out.
void sort_by_agents(GivenPlan& plan, std::span<const AgentTask> agents) {
  const auto owners = agents_by_start(plan, agents);
  if (!owners) return;
  GivenPlan sorted = {FleetPlan(agents.size()),
                      std::vector<std::string>(plan.names.empty() ? 0 : agents.size())};
  for (std::size_t path = 0; path < plan.paths.size(); ++path) {
    if ((*owners)[path] < 0) continue;
    sorted.paths[(*owners)[path]] = std::move(plan.paths[path]);
    if (!plan.names.empty()) sorted.names[(*owners)[path]] = plan.names[path];
  }
  plan = std::move(sorted);
}

void show_plan(Loaded& loaded, GivenPlan plan, std::span<const AgentTask> agents) {
  GridWorld& map = loaded.scene.map();
  set_agents(map, agents);
  map.fleet.method = FleetMethod::Given;
  map.fleet.given = share(std::move(plan));
  loaded.scene.mode = Mode::Fleets;
  loaded.scene.note.clear();
}

// Without `agents`, the plan keeps those that it has.
void move_plan(Loaded& loaded, const Scene& map, std::vector<AgentTask> agents) {
  const MapScene target = map_scene(map, 0, "a plan for many agents");
  GivenPlan plan = *loaded.scene.map().fleet.given;
  const bool is_swapped = fits_only_if_swapped(plan, target.grid, agents);
  if (is_swapped) {
    plan = with_axes_swapped(std::move(plan));
    loaded.notes.emplace_back(
        "The plan fits its map only with rows and columns exchanged, and is read so.");
  } else if (agents.empty() && cells_in_walls(plan, target.grid) > 0 &&
             cells_in_walls(with_axes_swapped(plan), target.grid) == 0) {
    loaded.notes.emplace_back(
        "With rows and columns exchanged, the plan would meet no wall. Its scenario would show "
        "which is meant.");
  }
  if (agents.empty()) {
    agents = agents_of(loaded.scene.map());
    for (AgentTask& agent : agents) {
      if (is_swapped) agent = {{agent.start.y, agent.start.x}, {agent.goal.y, agent.goal.x}};
    }
  } else {
    if (plan.paths.size() > agents.size())
      throw input_error("the plan has {}, and its scenario only {}",
                        counted(plan.paths.size(), "agent"), with_commas(agents.size()));
    sort_by_agents(plan, agents);
    std::erase(loaded.notes, kNoteWithoutGoals);
    plan.has_goals = true;
  }
  plan.has_map = true;
  std::erase(loaded.notes, kNoteWithoutMap);
  loaded.scene = map;
  show_plan(loaded, std::move(plan), agents);
}

// Empty if the map's agents are only the ends of an earlier plan.
std::vector<AgentTask> known_agents_of(const GridWorld& map) {
  return map.fleet.given && !map.fleet.given->has_goals ? std::vector<AgentTask>() : agents_of(map);
}

// As many as it has paths or, if it skips some, up to the last row that it has a path for.
int rows_taken_by(const GivenPlan& plan, std::span<const Query> scenario) {
  const auto rows =
      agents_by_start(plan, agents_of_scenario(scenario, static_cast<int>(scenario.size())));
  return std::max(static_cast<int>(plan.paths.size()), rows ? std::ranges::max(*rows) + 1 : 0);
}

Grid blank_map_for(const GivenPlan& plan, std::span<const AgentTask> agents) {
  Cell size = {1, 1};
  const auto hold = [&](Cell cell) {
    size = {std::max(size.x, cell.x + 1), std::max(size.y, cell.y + 1)};
  };
  std::ranges::for_each(plan.paths | std::views::join, hold);
  for (const AgentTask& agent : agents)
    std::ranges::for_each(std::array{agent.start, agent.goal}, hold);
  check_map_size(size.x, size.y);
  return {size.x, size.y};
}

}  // namespace

Loaded open_given_plan(GivenPlan plan, std::span<const AgentTask> agents,
                       const std::string& map_file, const FileSource& source) {
  if (source.hints.is_trace == LoadHints::Is::Never) throw InputError("is a plan, and not a map");
  if (!source.hints.may_be_plan) throw InputError("is a plan for many agents, and no trace");
  if (std::ranges::all_of(plan.paths, &TimedPath::empty)) throw InputError("holds no plan");
  Loaded loaded = {Format::FleetPlan, Scene(GridWorld(blank_map_for(plan, agents)))};
  loaded.notes = {kNoteWithoutMap};
  if (agents.empty()) loaded.notes.emplace_back(kNoteWithoutGoals);
  plan.has_map = false;
  plan.has_goals = !agents.empty();
  const std::vector<AgentTask> own = ends_of_paths(plan.paths);
  show_plan(loaded, std::move(plan), agents.empty() ? own : agents);
  const auto file = map_file.empty() || source.hints.map != nullptr
                        ? std::nullopt
                        : file_beside(source.path, map_file);
  if (file)
    move_plan(loaded, Scene(GridWorld(with_text_of(file->string(), read_moving_ai_map))), {});
  return loaded;
}

bool shows_many_agents(const Scene& scene, Mode view) {
  return view == Mode::Fleets && scene.holds<GridWorld>() && agent_count_of(scene.map()) > 1;
}

bool holds_given_plan(const Scene& scene) {
  return scene.holds<GridWorld>() && scene.mode == Mode::Fleets && scene.map().fleet.given &&
         scene.map().fleet.method == FleetMethod::Given;
}

void lay_plan_over(Loaded& plan, const Loaded& map, std::optional<int> count) {
  const auto paths = static_cast<int>(plan.scene.map().fleet.given->paths.size());
  std::vector<AgentTask> agents =
      known_agents_of(map_scene(map.scene, 0, "a plan for many agents"));
  if (!map.queries.empty()) {
    agents = agents_of_scenario(
        map.queries, count ? *count : rows_taken_by(*plan.scene.map().fleet.given, map.queries));
    if (!count && agents.size() < map.queries.size())
      plan.notes.push_back(
          fmt::format("The plan is checked against the first {} of the scenario's {}. For more, "
                      "set the number of agents (command line: --agents N).",
                      with_commas(agents.size()), counted(map.queries.size(), "row")));
  } else if (agents.size() == 1 && paths > 1) {
    agents.clear();
  } else if (count && count < std::ssize(agents)) {
    agents.resize(*count);
  }
  move_plan(plan, map.scene, agents);
  plan.queries = map.queries;
}

void lay_plan_over_open_map(Loaded& plan, const Loaded& open) {
  if (!holds_given_plan(plan.scene) || !can_take(view_takes(Mode::Fleets), open.scene.world()))
    return;
  const GridWorld& map = open.scene.map();
  const GivenPlan given = *plan.scene.map().fleet.given;
  const GivenPlan swapped = with_axes_swapped(given);
  if (given.has_map || (map.fleet.given && !map.fleet.given->has_map)) return;

  // The agents on the map count, unless they are only what a scenario opens with, or what the last
  // plan took from it.
  Loaded wanted = open;
  std::vector<AgentTask> agents = known_agents_of(map);
  if (!open.queries.empty() && (agents.size() <= 1 || map.fleet.given)) {
    agents = agents_of_scenario(open.queries, static_cast<int>(open.queries.size()));
  } else {
    wanted.queries.clear();
  }
  const bool is_for_them = given.paths.size() <= agents.size() &&
                           (agents_by_start(given, agents) || agents_by_start(swapped, agents));
  if (!is_for_them && !has_ends_on_floor(given, map.grid) && cells_in_walls(swapped, map.grid) > 0)
    return;
  if (is_for_them || (!given.has_goals && given.paths.size() <= agents.size())) {
    lay_plan_over(plan, wanted);
  } else {
    move_plan(plan, open.scene, {});
    plan.notes.emplace_back(
        "The plan is checked on the map that was open, but is not for its agents.");
  }
  plan.queries = open.queries;
}

}  // namespace pathscope
