#include "analysis/motion/field_report.hpp"

#include <fmt/format.h>

#include "analysis/motion/routing.hpp"
#include "base/text.hpp"
#include "catalog/algorithms.hpp"
#include "geometry/path.hpp"
#include "motion/fields/waypoints.hpp"

namespace pathscope {
namespace {

std::string balance_of(const FieldRun& run, const std::vector<Force>& forces) {
  const Force& pull = forces.front();
  std::string sentence = fmt::format("The {} pulls with {:.2f}", lower_case(run.name_of(pull)),
                                     glm::length(pull.force));
  if (forces.size() == 1) return sentence + ", and nothing else is in range.";
  const Force& strongest = *std::max_element(
      forces.begin() + 1, forces.end(),
      [](const Force& a, const Force& b) { return glm::length(a.force) < glm::length(b.force); });
  return fmt::format(
      "{}. The strongest other force is {:.2f} ({}). The agent steps along the sum, {:.2f}.",
      sentence, glm::length(strongest.force), lower_case(run.name_of(strongest)),
      glm::length(sum_of(forces)));
}

// The sum is not zero at every minimum: the potential has creases, and walls stop the agent.
std::string why_trapped(const FieldRun& run, const Journey& journey) {
  const std::vector<Force> forces = run.forces_at(journey.steps(), &journey - run.journeys.data());
  const Point at = *journey.minimum;
  const Scale scale = run.scene.scale();
  const std::string place = fmt::format("{}, {} from the goal", to_text(at),
                                        scale.measured(glm::distance(at, journey.goal)));
  const bool cancel =
      glm::length(sum_of(forces)) < std::max(0.005, 1e-4 * glm::length(forces.front().force));
  const bool touches = run.obstacles->nearest(at).distance - run.scene.settings.agent.radius < 0.02;
  if (!cancel && touches)
    return fmt::format("The forces press the agent against an obstacle at {}.", place);
  if (!cancel) {
    return fmt::format(
        "The agent is held at {}. The sum of the forces is not zero there, but turns back sharply, "
        "as it does between two parts of one wall. So the agent steps to and fro.",
        place);
  }
  std::string balance = fmt::format("The forces cancel at {}.", place);
  if (touches) return balance;
  return fmt::format(
      "{} Steps of fixed length ({}) jump over that point, so the agent goes to and fro.", balance,
      scale.chosen(run.scene.field.step));
}

// Empty if the limit is not to blame.
std::string why_limited(const FieldRun& run, const Journey& journey) {
  const FieldSettings& settings = run.scene.field;
  const bool guided = !journey.route.empty();
  const double length =
      guided ? path_length(journey.route) : glm::distance(journey.frames.front().at, journey.goal);
  const std::uint64_t needed = steps_to_cover(settings, length);
  if (needed > static_cast<std::uint64_t>(run.step_limit)) {
    return fmt::format(
        " The limit is too low: {} is {} long, which takes {} of {}. Raise the limit (max_steps) "
        "or the step.",
        guided ? "its route" : "even the straight line", run.scene.scale().measured(length),
        counted(needed, "step"), run.scene.scale().chosen(settings.step));
  }
  if (journey.bumps.is_full_at(journey.frames.back().at))
    return " Virtual obstacles did not fill this hollow, and it drops no more here.";
  if (!guided) return "";
  constexpr int kLately = 60;
  return journey.steps() - journey.last_headway <= kLately
             ? " It is still following its route: raise the limit (max_steps)."
             : fmt::format(" It has been held up since step {}.",
                           with_commas(journey.last_headway));
}

std::string why_blocked(const FieldRun& run, const Journey& journey) {
  const double radius = run.scene.settings.agent.radius;
  if (!lay_waypoints(*run.obstacles, journey.route, radius).complete) {
    return fmt::format(
        "The planner sees only whole cells, and an agent of radius {} does not fit along its "
        "route.",
        run.scene.scale().chosen(radius));
  }
  return run.is_still()
             ? "Its radius keeps it from getting nearer."
             : fmt::format("{} have held it up since step {}.",
                           run.movers.empty()         ? "Other agents"
                           : run.journeys.size() == 1 ? "Moving obstacles"
                                                      : "Other agents or moving obstacles",
                           with_commas(journey.last_headway));
}

std::string arrival_summary(const FieldRun& run, const Journey& journey) {
  std::string text = fmt::format("Its path is {:.2f} long", path_length(journey.path()));
  if (run.scene.frame)
    text += fmt::format(" ({:.2f} m)", path_length(journey.path()) * run.scene.frame->cell);
  if (!journey.smoothed.empty())
    text +=
        fmt::format(" ({} smoothed)", run.scene.scale().measured(path_length(journey.smoothed)));
  if (journey.collisions > 0)
    return text + fmt::format(", with {}.", counted(journey.collisions, "collision"));
  return text + fmt::format(", with a least clearance of {}.",
                            run.scene.scale().measured(std::max(0.0, journey.min_clearance)));
}

// Under a limit that leaves no steps for detours, every remedy would fail for that reason alone.
int limit_for_remedies(const MapScene& scene, const Router& router) {
  check_endpoints(scene, scene.grid);
  if (scene.field.max_steps == 0) return 0;
  std::vector<ExtraAgent> agents = scene.field.extra_agents;
  agents.push_back({centre(*scene.start), centre(*scene.goal)});
  double longest = 0;
  for (const auto& [start, goal] : agents)
    longest = std::max({longest, glm::distance(start, goal), path_length(router(start, goal))});
  return std::max(scene.field.max_steps, ample_steps_for(scene.field, longest));
}

}  // namespace

std::string status_headline(const Journey& journey) {
  if (journey.status == AgentStatus::Arrived)
    return "Arrived in " + counted(journey.steps(), "step");
  return std::array{"",
                    "",
                    "Local minimum",
                    "Oscillating",
                    "Goal repelled",
                    "Stopped at the limit",
                    "Blocked"}[static_cast<int>(journey.status)];
}

std::string status_explanation(const FieldRun& run, const Journey& journey) {
  const Point end = journey.minimum.value_or(journey.frames.back().at);
  const std::string short_by =
      run.scene.scale().measured(glm::distance(end, journey.goal)) + " from the goal";
  const char* unguided = run.scene.field.escape == Escape::Guided && journey.route.empty()
                             ? " The planner found no route to guide it."
                             : "";
  switch (journey.status) {
    case AgentStatus::LocalMinimum: return why_trapped(run, journey) + unguided;
    case AgentStatus::Oscillating:
      return fmt::format("The agent swings about {}, {}. A shorter step would get further.{}",
                         to_text(end), short_by, unguided);
    case AgentStatus::GoalRepelled:
      return fmt::format(
          "The goal is within the range of an obstacle. {} \"Fade near the goal\" fixes that.{}",
          why_trapped(run, journey), unguided);
    case AgentStatus::Limit:
      return fmt::format("After {} the agent is {}.{}{}", counted(journey.steps(), "step"),
                         short_by, why_limited(run, journey), unguided);
    case AgentStatus::Blocked:
      return fmt::format("The agent stops at {}, {}. {}", to_text(end), short_by,
                         why_blocked(run, journey));
    case AgentStatus::Moving:
    case AgentStatus::Arrived: break;
  }
  return arrival_summary(run, journey);
}

std::string terrain_notice(const MapScene& scene) {
  if (!terrain_range(scene.grid).is_mixed()) return "";
  return "This map has terrain, which a field ignores. Only a guided agent's route goes by it.";
}

std::string field_notice(const FieldRun& run) {
  const Guidance& guidance = run.guidance;
  const std::string alone =
      guidance.failed_alone == 0
          ? ""
          : fmt::format("On routes of their own, {} of the {} agents would collide or not arrive. ",
                        with_commas(guidance.failed_alone), with_commas(run.journeys.size()));
  if (guidance.timetable)
    return fmt::format("{}They follow a joint plan by {}, on points that are {} apart.{}", alone,
                       choice_of(guidance.timetable->method).label,
                       run.scene.scale().chosen(guidance.timetable->spacing),
                       terrain_range(run.scene.grid).is_mixed() ? " It ignores the terrain." : "");
  std::string terrain = terrain_notice(run.scene);
  if (!guidance.lacks_plan) return terrain;
  return "No joint plan was found for agents of this size, so each follows a route of its own." +
         and_then(terrain);
}

std::string narrate_field(const FieldRun& run, int step, std::size_t agent) {
  const Journey& journey = run.journeys[agent];
  const AgentFrame& frame = journey.frame(step);
  const AgentFrame& before = journey.frame(std::max(0, step - 1));
  if (frame.gait == AgentFrame::Gait::Stopped) return status_explanation(run, journey);
  if (frame.gait == AgentFrame::Gait::Planned) {
    if (journey.frame(step + 1).at != frame.at)
      return fmt::format(
          "It goes to {}, its next point in the joint plan. No other force acts on it.",
          to_text(frame.waypoint));
    return frame.at == frame.waypoint ? "It waits for its turn in the joint plan."
                                      : "It holds back, until the agent ahead of it has made room.";
  }
  if (frame.gait == AgentFrame::Gait::Kicked)
    return "It was stuck, so it ignores the forces and runs in a random direction for a while.";
  if (frame.gait == AgentFrame::Gait::Annealing) {
    return fmt::format(
        "It was stuck, so it tries random steps, and takes an uphill one with the chance exp(−rise "
        "/ {:.1f}). This chance falls with time.",
        frame.temperature);
  }
  if (frame.fades && !before.fades)
    return "It is stuck because an obstacle repels it from the goal. From now on, repulsion fades "
           "near the goal.";
  if (frame.bumps > before.bumps)
    return fmt::format("It is stuck, so it drops virtual obstacle {} here to fill the hollow.",
                       frame.bumps);
  return balance_of(run, run.forces_at(step, agent));
}

std::vector<RemedyResult> try_remedies(const MapScene& scene, std::size_t agent,
                                       Progress* progress) {
  constexpr int kSeeds = 20;
  std::vector<RemedyResult> results = {{Escape::None, false}, {Escape::None, true}};
  for (const Escape escape :
       {Escape::Random, Escape::Annealing, Escape::VirtualObstacle, Escape::Guided})
    results.push_back({escape, scene.field.fade});
  const Router router = router_for(scene);
  const int max_steps = limit_for_remedies(scene, router);
  const bool is_guided_by_chance = algorithm_of(scene.settings).samples();
  for (RemedyResult& result : results) {
    MapScene tried = scene;
    tried.field.max_steps = result.max_steps = max_steps;
    tried.field.escape = result.escape;
    tried.field.fade = result.fade;
    const bool by_chance =
        !scene.field.movers.empty() ||
        (result.escape == Escape::Guided ? is_guided_by_chance : result.escape != Escape::None);
    for (; result.tries < (by_chance ? kSeeds : 1); ++result.tries, ++tried.seed) {
      report(progress,
             (static_cast<double>(&result - results.data()) + 1.0 * result.tries / kSeeds) /
                 static_cast<double>(results.size()));
      const FieldRun run = simulate_field(tried, is_guided_by_chance ? router_for(tried) : router);
      const Journey& journey = run.journeys.at(agent);
      if (journey.status != AgentStatus::Arrived) continue;
      ++result.arrivals;
      result.steps += (journey.steps() - result.steps) / result.arrivals;
      result.length += (path_length(journey.path()) - result.length) / result.arrivals;
    }
  }
  return results;
}

}  // namespace pathscope
