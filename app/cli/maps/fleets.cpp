#include "cli/maps/fleets.hpp"

#include "api/access.hpp"
#include "base/text.hpp"
#include "cli/output.hpp"
#include "io/json/json_stream.hpp"
#include "motion/fleets/placing.hpp"
#include "world/maps/motion/agents.hpp"

namespace pathscope {
namespace {

Json position_json(Position position) {
  return Cell{position.x, position.y};
}

Json conflict_json(const FleetConflict& conflict) {
  return Json::object()
      .add("type", conflict.from ? "swap" : "vertex")
      .add("agents", std::vector{conflict.first, conflict.second})
      .add("time", conflict.time)
      .add("cell", position_json(conflict.at))
      .add("from", conflict.from ? position_json(*conflict.from) : Json())
      .add("message", conflict.message);
}

void print_fleet_json(const FleetResult& result, std::size_t agents, std::ostream& out) {
  Json faults = Json::list();
  for (const FleetFault& fault : result.faults)
    faults.add(Json::object()
                   .add("type", fault.type)
                   .add("agent", fault.agent)
                   .add("time", fault.time)
                   .add("message", fault.message));
  Json first = Json::object();
  first.add("status", status_id(internal_status(result.status)))
      .add("valid", result.valid)
      .add("algorithm", result.algorithm)
      .add("agents", agents);
  first.add("sum_of_costs", result.sum_of_costs)
      .add("lower_bound", result.lower_bound)
      .add("makespan", result.makespan);
  first.add("verdict", result.headline)
      .add("explanation", result.explanation)
      .add("steps", result.steps);
  first.add("delays", result.delays).add("faults", faults);
  JsonStream json(sink_into(out), first);
  json.add_items("conflicts", result.conflicts.size(),
                 [&](std::size_t index) { return conflict_json(result.conflicts[index]).dump(); });
  json.add_items("paths", result.paths.size(), [&](std::size_t agent) {
    std::vector<std::string> cells;
    for (const Position at : result.paths[agent])
      cells.push_back(fmt::format("[{}, {}]", at.x, at.y));
    return fmt::format("[{}]", fmt::join(cells, ", "));
  });
  json.finish();
}

void print_fleet_text(const FleetResult& result, const std::vector<FleetAgent>& agents,
                      std::ostream& out) {
  constexpr std::size_t kMostShown = 10;
  const auto print_first = [&](std::size_t count, const auto& line_of) {
    if (count > 0) out << "\n";
    for (std::size_t index = 0; index < std::min(count, kMostShown); ++index)
      out << "  " << line_of(index) << "\n";
    if (count > kMostShown)
      out << fmt::format("  And {} more; --json lists them.\n", with_commas(count - kMostShown));
  };
  out << fmt::format("{}. {}\n{}", result.headline, result.explanation,
                     counted(agents.size(), "agent"));
  if (const auto method = fleet_method_named(result.algorithm))
    out << fmt::format(", by {} in {}.\nGuarantee: {}", choice_of(*method).label,
                       counted(result.steps, "step"), lower_case(result.guarantee));
  out << ".\n";
  if (result.faults.size() > 1)
    print_first(result.faults.size(),
                [&](std::size_t index) { return result.faults[index].message; });
  if (result.conflicts.size() > 1)
    print_first(result.conflicts.size(),
                [&](std::size_t index) { return result.conflicts[index].message; });
  print_first(result.valid ? agents.size() : 0, [&](std::size_t agent) {
    const auto [start, goal] = agents[agent];
    return fmt::format("Agent {}: from {} to {}, with a delay of {}", agent + 1,
                       to_text(Cell{start.x, start.y}), to_text(Cell{goal.x, goal.y}),
                       result.delays[agent].value_or(0));
  });
}

void check_flags_suit_fleet(Loaded& loaded, const SceneFlags& flags) {
  if (flags.moves && loaded.scene.pane().moves != Moves::Four)
    throw InputError("many agents have 4 moves, so --moves 8 cannot be taken");
  if (flags.query) throw InputError("--query chooses one agent; for many, give --agents N");
  if (flags.heuristic || flags.table || flags.weight || flags.corners || flags.partition ||
      flags.smooth)
    loaded.notes.emplace_back(
        "A heuristic, a weight, a rule for corners, a partition and smoothing have no effect on "
        "many agents.");
}

}  // namespace

void apply_fleet_flags(Loaded& loaded, const SceneFlags& flags) {
  Scene& scene = loaded.scene;
  const auto method = fleet_method_named(flags.algorithm.value_or(""));
  if (flags.algorithm && !method && scene.mode == Mode::Fleets) scene.mode = Mode::Search;
  if (!method && !flags.agents && scene.mode != Mode::Fleets) return;
  if (!flags.takes_fleets && !method) return;
  if (!flags.takes_fleets)
    throw input_error("{} plans for many agents, and this command is for one",
                      choice_of(*method).label);
  if (flags.algorithm && !method)
    throw input_error("--agents needs independent, prioritized, cbs or lacam, and not {}",
                      in_quotes(*flags.algorithm));
  check_takes("Planning for many agents", view_takes(Mode::Fleets), scene.world());
  check_flags_suit_fleet(loaded, flags);
  GridWorld& map = scene.map();
  if (const auto& trace = scene.pane().trace.of_cells;
      trace && trace->is_bare_path() && flags.agents == 1)
    take_path_as_plan(map, *trace);
  map.fleet.method = method.value_or(map.fleet.method);
  map.fleet.time_limit = flags.time_limit.value_or(map.fleet.time_limit);
  if (!flags.names("view")) scene.mode = Mode::Fleets;
  if (map.fleet.method != FleetMethod::Given) {
    choose_agents(map, loaded.queries, flags.agents, scene.seed);
    map.choose_ends(flags.from, flags.to);
  } else if (const int count = agent_count_of(map); flags.agents && flags.agents != count) {
    throw input_error("--agents is {}, but there {} {}", *flags.agents, count == 1 ? "is" : "are",
                      counted(count, "agent"));
  }
}

int report_on_fleet(const Scene& scene, const Options& options, const Console& console) {
  FleetSession session =
      naming_file(options.file, [&] { return Access::fleet_session(map_scene(scene)); });
  const FleetResult result = session.finish();
  options.json ? print_fleet_json(result, session.agents().size(), console.out)
               : print_fleet_text(result, session.agents(), console.out);
  return result.valid ? kExitDone : kExitFailed;
}

}  // namespace pathscope
