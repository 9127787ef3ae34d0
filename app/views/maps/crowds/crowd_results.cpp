// What a lesson's page can state about a crowd.
#include "io/json/json.hpp"
#include "views/maps/crowds/crowd_view.hpp"

namespace pathscope {
namespace {

Json crowd_results(const CrowdState& state) {
  Json json = Json::object();
  json.add("seconds", state.seconds())
      .add("agents", state.created)
      .add("out", state.exit_times.size());
  json.add("running", std::ranges::count_if(state.agents, &Agent::is_running))
      .add("caught", state.caught)
      .add("injured", state.injured);
  // The length of the mean heading: 1 when all go one way.
  Point sum(0);
  for (const Agent& agent : state.agents) sum += direction_of(agent.velocity);
  if (!state.agents.empty())
    json.add("alignment", glm::length(sum) / static_cast<double>(state.agents.size()));
  return json;
}

void add_sweep_results(Json& json, const Table& sweep) {
  constexpr double kNever = 1e9;
  const Table::Row& best = *std::ranges::min_element(
      sweep.rows, {}, [&](const Table::Row& row) { return row.values[1].value_or(kNever); });
  const std::optional<double> at_top_speed = sweep.rows.back().values[1];
  if (best.values[1]) json.add("best_speed", best.values[0]);
  if (at_top_speed) json.add("slowdown_percent", 100 * (*at_top_speed / *best.values[1] - 1));
}

}  // namespace

Json CrowdView::results() {
  Json json = timeline_ ? crowd_results(timeline_->state()) : Json::object();
  if (experiment_result) add_sweep_results(json, *experiment_result);
  return json;
}

}  // namespace pathscope
