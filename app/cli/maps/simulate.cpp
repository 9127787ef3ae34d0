#include <fmt/format.h>

#include "analysis/motion/crowd_report.hpp"
#include "analysis/motion/field_report.hpp"
#include "analysis/motion/routing.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "io/json/json.hpp"
#include "platform/jobs/executor.hpp"

namespace pathscope {
namespace {

Json journey_json(const Journey& journey, AgentStatus status) {
  Json json = Json::object();
  // Programs rely on the list of statuses, so "blocked" is a separate field.
  json.add("status",
           agent_status_id(status == AgentStatus::Blocked ? AgentStatus::LocalMinimum : status))
      .add("blocked", status == AgentStatus::Blocked)
      .add("steps", journey.steps())
      .add("length", path_length(journey.path()));
  json.add("min_clearance", journey.min_clearance)
      .add("collisions", journey.collisions)
      .add("minimum", journey.minimum);
  if (!journey.smoothed.empty()) json.add("smoothed", journey.smoothed);
  return json.add("path", journey.path());
}

int print_field_run(const FieldRun& run, const Options& options, const Console& console) {
  if (options.json) {
    Json json = journey_json(run.journeys.front(), run.status());
    Json others = Json::list();
    for (const Journey& journey : std::span(run.journeys).subspan(1))
      others.add(journey_json(journey, journey.status));
    console.out << json.add("others", others).dump();
  } else {
    for (const Journey& journey : run.journeys)
      console.out << fmt::format("{}. {}\n", status_headline(journey),
                                 status_explanation(run, journey));
    console.out << "\n" << map_for_terminal(run.scene, run.journeys.front().path(), options);
  }
  return run.status() == AgentStatus::Arrived ? kExitDone : kExitFailed;
}

int print_crowd_run(const CrowdResult& result, const Options& options, const Console& console) {
  const CrowdState& state = result.state;
  if (options.json) {
    Json times = Json::list();
    for (const float time : state.exit_times) times.add(std::round(time * 100.0) / 100);
    Json json = Json::object();
    json.add("status", crowd_status_id(result.status))
        .add("agents", state.created)
        .add("seconds", std::round(state.seconds() * 100) / 100);
    json.add("injured", state.injured)
        .add("caught", state.caught)
        .add("wall_crossings", state.wall_crossings)
        .add("in_walls", state.in_walls)
        .add("without_a_way", result.without_a_way)
        .add("exit_times", times);
    console.out << json.dump();
  } else {
    console.out << fmt::format("{} after {:.1f} s: {}, {} out, {} injured, {} caught.\n",
                               crowd_status_id(result.status), state.seconds(),
                               counted(state.created, "agent"),
                               with_commas(state.exit_times.size()), state.injured, state.caught);
    if (!result.notices.empty()) console.out << result.notices << "\n";
  }
  return result.status == CrowdStatus::Done ? kExitDone : kExitFailed;
}

}  // namespace

int simulate_command(const Options& options, const Console& console) {
  const Scene loaded = load_with_flags(options.file, options.flags, console).scene;
  MapScene scene = map_scene(loaded, 0, "simulate");
  if (!scene.crowd.groups.empty() && loaded.mode != Mode::Fields && loaded.mode != Mode::Fleets) {
    return print_crowd_run(
        naming_file(options.file, [&] { return run_crowd(scene, usable_threads()); }), options,
        console);
  }
  scene.field.smooth_trail |= options.flags.smooth;
  const FieldRun run =
      naming_file(options.file, [&] { return simulate_field(scene, router_for(scene)); });
  if (const std::string notice = field_notice(run); !notice.empty())
    console.err << "Note: " << notice << "\n";
  return print_field_run(run, options, console);
}

}  // namespace pathscope
