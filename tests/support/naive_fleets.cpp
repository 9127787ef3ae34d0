#include "support/naive_fleets.hpp"

#include <map>
#include <set>

#include "support/places.hpp"
#include "support/scenes.hpp"
#include "world/maps/motion/agents.hpp"

namespace pathscope {
namespace {

// Each agent's x, y, and whether it has stopped for good.
using JointState = std::vector<std::array<int, 3>>;

bool collides_with_earlier(const JointState& now, const JointState& next) {
  const std::size_t last = next.size() - 1;
  const auto same = [](const auto& one, const auto& other) {
    return one[0] == other[0] && one[1] == other[1];
  };
  for (std::size_t other = 0; other < last; ++other) {
    if (same(next[other], next[last]) ||
        (same(next[other], now[last]) && same(now[other], next[last])))
      return true;
  }
  return false;
}

void each_joint_move(const Grid& grid, const std::vector<AgentTask>& agents, const JointState& now,
                     JointState& next, const std::function<void()>& visit) {
  if (next.size() == now.size()) return visit();
  const auto [x, y, has_stopped] = now[next.size()];
  std::vector<std::array<int, 3>> options;
  if (Cell{x, y} == agents[next.size()].goal) options.push_back({x, y, 1});
  for (const Cell step : {Cell{0, 0}, Cell{1, 0}, Cell{-1, 0}, Cell{0, 1}, Cell{0, -1}}) {
    if (has_stopped == 0 && grid.is_free(Cell{x, y} + step))
      options.push_back({x + step.x, y + step.y, 0});
  }
  for (const auto& option : options) {
    next.push_back(option);
    if (!collides_with_earlier(now, next)) each_joint_move(grid, agents, now, next, visit);
    next.pop_back();
  }
}

}  // namespace

std::optional<int> lowest_sum_by_joint_search(const Grid& grid,
                                              const std::vector<AgentTask>& agents) {
  JointState first;
  for (const AgentTask& agent : agents) first.push_back({agent.start.x, agent.start.y, 0});
  std::set<std::pair<int, JointState>> open = {{0, first}};
  std::set<JointState> closed;
  const auto moving = [](const JointState& state) {
    return static_cast<int>(
        std::ranges::count(state, 0, [](const auto& agent) { return agent[2]; }));
  };
  while (!open.empty()) {
    const std::pair<int, JointState> best = open.extract(open.begin()).value();
    if (moving(best.second) == 0) return best.first;
    if (!closed.insert(best.second).second) continue;
    JointState next;
    each_joint_move(grid, agents, best.second, next, [&] {
      if (!closed.contains(next)) open.emplace(best.first + moving(next), next);
    });
  }
  return std::nullopt;
}

std::vector<Conflict> conflicts_pair_by_pair(const FleetPlan& plan) {
  std::vector<Conflict> conflicts;
  const auto at = [&](int agent, int time) {
    return plan[agent][std::clamp(time, 0, static_cast<int>(plan[agent].size()) - 1)];
  };
  const auto longest = std::ssize(std::ranges::max(plan, {}, &TimedPath::size));
  for (int time = 0; time < longest; ++time) {
    for (int one = 0; one < std::ssize(plan); ++one) {
      for (int other = one + 1; other < std::ssize(plan); ++other) {
        if (at(one, time) == at(other, time)) {
          conflicts.push_back({one, other, time, at(one, time)});
        } else if (at(one, time) == at(other, time - 1) && at(one, time - 1) == at(other, time)) {
          conflicts.push_back({one, other, time, at(one, time), at(one, time - 1)});
        }
      }
    }
  }
  return conflicts;
}

MapScene fleet_on(const std::string& rows, const std::vector<AgentTask>& agents,
                  FleetMethod method) {
  MapScene scene = scene_of(rows);
  set_agents(scene, agents);
  scene.fleet.method = method;
  return scene;
}

MapScene tiny_fleet(Random& random) {
  Grid grid = random.chance(0.5) ? Grid(4, 3) : Grid(5, 2);
  for (int walls = random.between(1, 4); walls > 0; --walls)
    grid.set(grid.cell(random.below(grid.cell_count())), kWall);
  std::vector<AgentTask> agents(random.chance(0.05) ? 4 : random.between(2, 3));
  for (const auto end : {&AgentTask::start, &AgentTask::goal}) {
    Grid left = grid;
    for (AgentTask& agent : agents) {
      do {
        agent.*end = grid.cell(random.below(grid.cell_count()));
      } while (!left.is_free(agent.*end));
      left.set(agent.*end, kWall);
    }
  }
  MapScene scene = scene_on(grid);
  set_agents(scene, agents);
  return scene;
}

std::vector<PublishedSum> published_sums() {
  const std::map<std::string, std::map<int, int>> sums = {
      {"empty-8-8", {{8, 45}, {12, 64}, {16, 81}}},
      {"random-32-32-10", {{10, 232}, {20, 474}, {30, 720}, {40, 940}}},
      {"random-32-32-20", {{10, 200}, {20, 413}, {30, 637}}},
      {"room-32-32-4", {{10, 305}, {15, 446}, {20, 569}}},
      {"warehouse-10-20-10-2-1", {{10, 611}, {20, 1505}, {30, 2311}}}};
  std::vector<PublishedSum> all;
  for (const auto& [map, by_count] : sums) {
    for (const auto& [agents, sum] : by_count) all.push_back({map, agents, sum});
  }
  return all;
}

std::string fleet_scenario(const std::string& map) {
  return (data_folder() / (map == "random-32-32-10" ? "movingai" : "mapf") /
          (map + "-random-1.scen"))
      .string();
}

MapScene benchmark_fleet(const std::string& map, int agents, FleetMethod method) {
  const Loaded loaded = load(fleet_scenario(map));
  MapScene scene = map_scene(loaded.scene);
  set_agents(scene, agents_of_scenario(loaded.queries, agents));
  scene.fleet.method = method;
  return scene;
}

}  // namespace pathscope
