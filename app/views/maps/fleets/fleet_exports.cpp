#include "views/maps/fleets/fleet_exports.hpp"

#include "analysis/motion/fleet_words.hpp"
#include "base/text.hpp"
#include "io/maps/fleets/fleet_yaml.hpp"
#include "io/maps/fleets/plan_lines.hpp"

namespace pathscope {

Contents fleet_plan_file(const ViewState& view_state, Progress* progress) {
  const FleetRun run =
      run_fleet(map_scene(view_state.scene), FleetRunner::Record::Nothing, progress);
  if (std::ranges::any_of(run.plan, &TimedPath::empty))
    throw InputError("there is no plan to export. " + fleet_explanation(run));
  Contents file = to_lines_of_times(run.agents, run.plan);
  if (!run.succeeds()) file.warning = fmt::format("The plan has {}.", fleet_headline(run));
  return file;
}

Contents fleet_scenario_file(const ViewState& view_state, Progress* /*progress*/) {
  return to_fleet_yaml(map_scene(view_state.scene));
}

}  // namespace pathscope
