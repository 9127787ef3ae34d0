#include "world/maps/motion/fleet_scene.hpp"

#include "base/error.hpp"
#include "base/memory/memory_limits.hpp"
#include "base/text.hpp"

namespace pathscope {

int last_time_of(const FleetPlan& plan) {
  std::size_t longest = 1;
  for (const TimedPath& path : plan) longest = std::max(longest, path.size());
  return static_cast<int>(longest) - 1;
}

void check_plan_size(const FleetPlan& plan) {
  if (plan.size() > kMostFleetAgents) throw InputError("a plan may have 10,000 agents at the most");
  const int last_time = last_time_of(plan);
  if (last_time > kLongestPlan) throw InputError("a plan may take 60,000 time steps at the most");
  if (std::ssize(plan) * std::int64_t{last_time} > kMostCells)
    throw input_error("a plan's agents times its time steps may be {} at the most",
                      with_commas(kMostCells));
}

const Parameters<FleetScene>& fleet_parameters() {
  static const Parameters<FleetScene> parameters = {
      parameter(&FleetScene::method, {.key = "fleet_algorithm",
                                      .label = "Algorithm for many agents",
                                      .help = "What decides who goes where, and when.",
                                      .choices = {{"independent", "Independent"},
                                                  {"prioritized", "Prioritized"},
                                                  {"cbs", "CBS"},
                                                  {"lacam", "LaCAM"},
                                                  {"given", "The opened plan"}}}),
      parameter(&FleetScene::prefers_cardinal,
                {"cardinal", "Prefer cardinal conflicts",
                 "CBS first splits on a conflict that neither agent can avoid at its present "
                 "cost. Otherwise it takes the earliest."}),
      parameter(&FleetScene::takes_bypasses,
                {"bypass", "Take bypasses",
                 "CBS does not split a node if a path of the same cost has fewer conflicts."}),
      parameter(&FleetScene::swaps,
                {"swap", "Back out of aisles",
                 "In LaCAM, an agent that cannot push past another backs to a junction, and the "
                 "other follows it."}),
      parameter(&FleetScene::time_limit,
                {"time_limit", "Time limit (s)",
                 "The planning for many agents stops after this many seconds.", 0.01, 1e6, 60}),
      parameter(&FleetScene::memory_limit,
                {"memory_limit", "Memory limit (MiB)",
                 "The planning for many agents stops when it needs more.", 1, 1e6, 4096}),
  };
  return parameters;
}

const Choice& choice_of(FleetMethod method) {
  return fleet_parameters().front().choices[static_cast<int>(method)];
}

std::optional<FleetMethod> fleet_method_named(std::string_view id) {
  for (const FleetMethod method : kFleetPlanners) {
    if (choice_of(method).id == lower_case(trim(id))) return method;
  }
  return std::nullopt;
}

std::vector<int> priority_order(const FleetScene& fleet, int count) {
  std::vector<int> order;
  std::vector<bool> is_listed(count);
  const auto add = [&](int agent) {
    if (agent >= count || is_listed[agent]) return;
    is_listed[agent] = true;
    order.push_back(agent);
  };
  std::ranges::for_each(fleet.order, add);
  for (int agent = 0; agent < count; ++agent) add(agent);
  return order;
}

}  // namespace pathscope
