#include "world/maps/motion/agents.hpp"

#include "base/text.hpp"
#include "world/maps/cover.hpp"

namespace pathscope {

std::vector<AgentTask> agents_of(const GridWorld& map) {
  if (!map.start || !map.goal) return {};
  std::vector<AgentTask> agents = {{*map.start, *map.goal}};
  for (const ExtraAgent& other : map.field.extra_agents)
    agents.push_back({cell_at(other.start), cell_at(other.goal)});
  return agents;
}

int agent_count_of(const GridWorld& map) {
  return static_cast<int>(map.field.extra_agents.size()) + 1;
}

void set_agents(GridWorld& map, std::span<const AgentTask> agents) {
  if (agents.size() > kMostFleetAgents) throw InputError("there may be 10,000 agents at the most");
  map.start = agents.front().start;
  map.goal = agents.front().goal;
  map.field.extra_agents.clear();
  for (const AgentTask& other : agents.subspan(1))
    map.field.extra_agents.push_back({centre(other.start), centre(other.goal)});
  std::erase_if(map.fleet.order, [&](int agent) { return agent >= std::ssize(agents); });
}

void remove_agent(GridWorld& map, int agent) {
  std::vector<ExtraAgent>& others = map.field.extra_agents;
  if (others.empty()) return;
  if (agent == 0) {
    map.start = cell_within(map.grid, others.front().start);
    map.goal = cell_within(map.grid, others.front().goal);
  }
  others.erase(others.begin() + std::max(0, agent - 1));
  std::erase(map.fleet.order, agent);
  for (int& listed : map.fleet.order) listed -= listed > agent;
}

Grid fleet_grid(const GridWorld& map) {
  return covered(map.grid, map.shapes, 0);
}

void take_path_as_plan(GridWorld& map, const CellTrace& trace) {
  check_plan_size({trace.path});
  map.field.extra_agents.clear();
  map.fleet = {
      .method = FleetMethod::Given,
      .given = share(GivenPlan{{trace.path}, {}, trace.has_map, trace.map_goal.has_value()})};
}

std::vector<AgentTask> agents_of_scenario(std::span<const Query> rows, int count) {
  if (count > std::ssize(rows))
    throw input_error("the scenario has only {}", counted(rows.size(), "agent"));
  std::vector<AgentTask> agents;
  for (const Query& row : rows.first(count)) agents.push_back({row.start, row.goal});
  return agents;
}

}  // namespace pathscope
