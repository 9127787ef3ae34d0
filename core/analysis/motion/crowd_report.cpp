#include "analysis/motion/crowd_report.hpp"

#include <fmt/format.h>

#include "analysis/motion/routing.hpp"
#include "base/parallel.hpp"
#include "base/text.hpp"
#include "motion/crowds/spawning.hpp"

namespace pathscope {

CrowdResult run_crowd(const MapScene& scene, int threads, Progress* progress, double enough_share) {
  const CrowdWorld world(scene, router_for(scene));
  CrowdState state = first_state(world);
  const auto enough = [&] {
    return !state.exit_times.empty() &&
           static_cast<double>(state.exit_times.size()) >= enough_share * state.created;
  };
  while (status_of(world, state) == CrowdStatus::Running && !enough()) {
    if (progress != nullptr) progress->report(progress->share());
    step_crowd(world, state, {}, threads);
  }
  CrowdResult result = {status_of(world, state), state, count_without_a_way(world, state),
                        crowd_notices(world, state)};
  result.state.flows.clear();
  return result;
}

int count_without_a_way(const CrowdWorld& world, const CrowdState& state) {
  return static_cast<int>(std::ranges::count_if(state.agents, [&](const Agent& agent) {
    const Group& group = world.group(agent.group);
    if (!world.is_people(agent.group))
      return (agent.switched ? group.later : group.mix).route > 0 &&
             world.routes[agent.group].empty();
    const auto& flow = state.flows[agent.group];
    return !flow || !flow->leads_out_from(agent.at);
  }));
}

std::string crowd_notices(const CrowdWorld& world, const CrowdState& state) {
  std::vector<std::string> notices;
  if (state.created == 0) notices.emplace_back("Nobody is in the scene.");
  if (const int stranded = count_without_a_way(world, state); stranded > 0) {
    const bool has_people =
        std::ranges::count(world.crowd().groups, Group::Kind::People, &Group::kind) > 0;
    notices.push_back(has_people && world.crowd().exits.empty()
                          ? "There is no exit."
                          : fmt::format("No way leads to {} for {}.",
                                        has_people ? "an exit" : "the target",
                                        counted(stranded, "agent")));
  }
  if (state.in_walls > 0)
    notices.push_back(
        fmt::format("Left out: {} in a wall or off the map.", counted(state.in_walls, "agent")));
  return join(notices, " ");
}

Table sweep_desired_speed(const MapScene& scene, Progress* progress) {
  constexpr double kShare = 0.8;
  constexpr std::array kSpeeds = {0.8, 1.0, 1.5, 2.0, 3.0, 4.0, 5.0, 6.0};
  Table table = {"Run",
                 {{"Desired speed", 1}, {"Seconds to 80% out", 1}, {"Injured"}},
                 std::vector<Table::Row>(kSpeeds.size())};
  parallel_for(kSpeeds.size(), threads_for(progress), [&](std::size_t index, int /*thread*/) {
    report(progress, static_cast<double>(index) / kSpeeds.size());
    MapScene hurried = scene;
    hurried.crowd.desired_speed = kSpeeds[index];
    const CrowdState end = run_crowd(hurried, 1, progress, kShare).state;
    const bool reached = static_cast<double>(end.exit_times.size()) >= kShare * end.created;
    table.rows[index] = {
        fmt::format("{} m/s", kSpeeds[index]),
        {kSpeeds[index], reached ? std::optional(end.seconds()) : std::nullopt, end.injured}};
  });
  return table;
}

}  // namespace pathscope
