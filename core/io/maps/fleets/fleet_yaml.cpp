#include "io/maps/fleets/fleet_yaml.hpp"

#include <set>

#include "base/text.hpp"
#include "io/maps/fleets/given_plan.hpp"
#include "io/text/folding.hpp"
#include "world/maps/motion/agents.hpp"

namespace pathscope {
namespace {

// Keys that were not read, for a note.
class UnusedKeys {
 public:
  void collect(const Json& object, std::string_view used) {
    for (const Json& member : object.members()) {
      const bool is_empty = member.type() == Json::Type::Null ||
                            (member.type() >= Json::Type::List && trim(member.dump()).size() == 2);
      if (!is_among(member.key(), used) && !is_empty && keys_.size() < 10)
        keys_.insert(in_quotes(member.key()));
    }
  }

  // `could_matter`: a key may be a rule of the problem, so the user must agree to leave it out.
  void tell(Loaded& loaded, bool could_matter) const {
    if (keys_.empty()) return;
    (could_matter ? loaded.assumptions : loaded.notes)
        .push_back(fmt::format("Left out: {}. Agents take one cell each, and have four moves.",
                               fmt::join(keys_, ", ")));
  }

 private:
  std::set<std::string> keys_;
};

void refuse_graph(const Json* sign) {
  if (sign != nullptr) sign->reject("makes it a graph, and many agents need a grid");
}

Grid grid_of_scenario(const Json& map) {
  const Json& dimensions = map.at("dimensions");
  if (dimensions.items().size() != 2) dimensions.reject("must be [width, height]");
  refuse_graph(map.find("vertices"));
  const Cell size = {dimensions.items()[0].whole(), dimensions.items()[1].whole()};
  check_map_size(size.x, size.y, dimensions.line());
  Grid grid(size.x, size.y);
  for (const Json& obstacle : map.items_at("obstacles")) grid.set(obstacle.cell(), kWall);
  return grid;
}

AgentTask task_of_agent(const Json& agent, const Grid& grid) {
  if (const Json* goals = agent.find("potentialGoals"))
    goals->reject("lets the planner choose; here each agent needs one 'goal'");
  for (const char* end : {"start", "goal"}) {
    if (!grid.contains(agent.at(end).cell()))
      agent.at(end).reject(fmt::format("is outside the {} by {} map", grid.width(), grid.height()));
  }
  return {agent.at("start").cell(), agent.at("goal").cell()};
}

Loaded open_fleet_scenario(const Json& tree) {
  refuse_graph(tree.find("roadmap"));
  GridWorld world(grid_of_scenario(tree.at("map")));
  UnusedKeys unused;
  unused.collect(tree, "agents map schedule statistics cost");
  unused.collect(tree.at("map"), "dimensions obstacles");
  std::vector<AgentTask> agents;
  for (const Json& agent : tree.at("agents").items()) {
    agents.push_back(task_of_agent(agent, world.grid));
    unused.collect(agent, "name start goal");
  }
  if (agents.empty()) tree.at("agents").reject("is empty");
  set_agents(world, agents);
  Loaded loaded = {Format::FleetScenario, Scene(world)};
  loaded.scene.mode = Mode::Fleets;
  unused.tell(loaded, true);
  return loaded;
}

// A gap in the times is a wait, if the cell stays the same.
TimedPath path_of_states(const Json& states, UnusedKeys& unused) {
  TimedPath path;
  if (states.type() == Json::Type::Null) return path;
  for (const Json& state : states.items()) {
    if (const Json* z = state.find("z")) z->reject("is a third dimension, and a map has two");
    unused.collect(state, "x y t");
    const Cell cell = {state.at("x").whole(), state.at("y").whole()};
    if (std::min(cell.x, cell.y) < -kLongestSide || std::max(cell.x, cell.y) > kLongestSide)
      state.reject("has a cell that is outside every map");
    const Json& time = state.at("t");
    const auto next = static_cast<int>(path.size());
    if (time.whole() > kLongestPlan) time.reject("may be 60,000 at the most");
    const bool waits = next > 0 && cell == path.back() && time.whole() >= next - 1;
    if (time.whole() != next && !waits)
      time.reject(
          fmt::format("must be {} here, as an agent needs a cell at each time from 0", next));
    path.resize(time.whole() + 1, cell);
  }
  return path;
}

// Python writes the names in the order agent1, agent10, agent2.
GivenPlan plan_of_schedule(const Json& schedule, UnusedKeys& unused) {
  std::vector<const Json*> agents;
  for (const Json& agent : schedule.members()) agents.push_back(&agent);
  std::ranges::stable_sort(agents, {}, [](const Json* agent) {
    return std::pair(agent->key().size(), std::string_view(agent->key()));
  });
  GivenPlan plan;
  for (const Json* agent : agents) {
    if (!plan.names.empty() && plan.names.back() == agent->key()) agent->reject("is given twice");
    plan.names.push_back(agent->key());
    plan.paths.push_back(path_of_states(*agent, unused));
    check_plan_size(plan.paths);
  }
  return plan;
}

}  // namespace

bool is_fleet_yaml_in_braces(std::string_view text) {
  const auto has = [&](std::string_view key) { return contains(text, key); };
  const std::string_view first_key = trim(text).substr(0, trim(text).find(':'));
  return is_among(first_key, "{agents {cost {map {roadmap {schedule {statistics") &&
         (has("schedule: {") || (has("agents: [") && (has("dimensions: [") || has("roadmap: {"))));
}

bool is_fleet_tree(const FileSource& source) {
  return (source.has_key("agents") || source.has_key("schedule")) && !source.has_key("format") &&
         !source.has_key("events");
}

Loaded open_fleet_tree(const FileSource& source) {
  const Json& tree = *source.tree;
  if (!source.has_key("schedule")) return open_fleet_scenario(tree);
  UnusedKeys unused;
  Loaded loaded = open_given_plan(plan_of_schedule(tree.at("schedule"), unused), {}, "", source);
  if (source.has_key("agents") && source.has_key("map")) {
    const Loaded scenario = open_fleet_scenario(tree);
    lay_plan_over(loaded, scenario);
    loaded.assumptions = scenario.assumptions;
  }
  unused.tell(loaded, false);
  return loaded;
}

std::string to_fleet_yaml(const GridWorld& map) {
  const auto pair = [](Cell cell) { return fmt::format("[{}, {}]", cell.x, cell.y); };
  map.check_ends();
  std::string text = "agents:\n";
  for (int number = 0; const AgentTask& agent : agents_of(map))
    text += fmt::format("- name: agent{}\n  start: {}\n  goal: {}\n", number++, pair(agent.start),
                        pair(agent.goal));
  const Grid grid = fleet_grid(map);
  text += fmt::format("map:\n  dimensions: {}\n  obstacles:{}\n", pair(grid.size()),
                      grid.count(kWall) == 0 ? " []" : "");
  for (int index = 0; index < grid.cell_count(); ++index) {
    if (!grid.is_free(grid.cell(index))) text += "  - " + pair(grid.cell(index)) + "\n";
  }
  return text;
}

}  // namespace pathscope
