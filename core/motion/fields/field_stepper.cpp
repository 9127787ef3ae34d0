#include "motion/fields/field_stepper.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "geometry/path.hpp"

namespace pathscope {
namespace {

Point to_and_fro(const Path& route, double travelled) {
  const double length = path_length(route);
  if (length == 0) return route.front();
  double left = length - std::abs(std::fmod(travelled, 2 * length) - length);
  for (std::size_t leg = 1; leg < route.size(); ++leg) {
    const double span = glm::distance(route[leg - 1], route[leg]);
    if (left < span) return route[leg - 1] + (route[leg] - route[leg - 1]) * (left / span);
    left -= span;
  }
  return route.back();
}

// The agent's centre has to come within `reach` of the point.
void check_room(const FieldRun& run, const char* name, Point point, double reach) {
  const double radius = run.scene.settings.agent.radius;
  const double room = run.obstacles->nearest(point, radius + 1).distance;
  if (room <= 0) throw input_error("the {} {} is within an obstacle", name, to_text(point));
  if (room + reach >= radius - 1e-9) return;
  std::vector<Contact> contacts;
  run.obstacles->near(point, radius, contacts);
  const int nearest = std::ranges::min(contacts, {}, &Contact::distance).id;
  throw input_error(
      "an agent of radius {:g} at the {} {} overlaps an obstacle ({}), which is only {:.2f} away",
      radius, name, to_text(point), lower_case(run.obstacles->name(nearest)), room);
}

void add_journey(FieldRun& run, const ExtraAgent& agent, const Router& router) {
  check_room(run, "start", agent.start, 0);
  check_room(run, "goal", agent.goal, run.scene.field.arrival);
  Journey journey = {agent.goal, {{.at = agent.start, .fades = run.scene.field.fade}}};
  if (run.guidance.timetable) {
    journey.route = run.guidance.timetable->routes[run.journeys.size()];
  } else if (run.scene.field.escape == Escape::Guided) {
    journey.route = router(agent.start, agent.goal);
  }
  run.journeys.push_back(std::move(journey));
}

void measure_frame(FieldRun& run, Journey& journey, int step) {
  AgentFrame& frame = journey.frames.back();
  const double radius = run.scene.settings.agent.radius;
  journey.wall_clearance =
      std::min(journey.wall_clearance,
               run.obstacles->nearest(frame.at, journey.wall_clearance + radius).distance - radius);
  double gap = 1e9;  // to anything that moves
  for (std::size_t index = 0; index < run.movers.size(); ++index)
    gap = std::min(gap, glm::distance(frame.at, run.movers[index][step].at) - radius -
                            run.scene.field.movers[index].radius);
  for (const Journey& other : run.journeys) {
    if (&other != &journey)
      gap = std::min(gap, glm::distance(frame.at, other.frame(step).at) - 2 * radius);
  }
  journey.min_clearance =
      std::min({journey.min_clearance, journey.wall_clearance, std::max(0.0, gap)});
  journey.collisions += gap < 0 && !frame.colliding;
  frame.colliding = gap < 0;
}

int step_limit_of(const FieldRun& run) {
  constexpr int kLeastAutomaticLimit = 1000;
  if (run.scene.field.max_steps > 0) return run.scene.field.max_steps;
  if (run.guidance.timetable)
    return std::max(kLeastAutomaticLimit, run.guidance.timetable->last_step());
  double longest = run.scene.grid.width() + run.scene.grid.height();
  for (const Journey& journey : run.journeys)
    longest = std::max(longest, path_length(journey.route));
  return std::max(kLeastAutomaticLimit, ample_steps_for(run.scene.field, longest));
}

}  // namespace

FieldStepper::FieldStepper(const MapScene& scene, const ExtraAgent& first, const Router& router,
                           const Guidance& guidance)
    : run_{scene, std::make_shared<Obstacles>(scene.grid, scene.shapes)} {
  run_.guidance = guidance;
  add_journey(run_, first, router);
  for (const ExtraAgent& other : scene.field.extra_agents) add_journey(run_, other, router);
  run_.step_limit = step_limit_of(run_);

  Random seeds(scene.seed);
  traffic_random_ = Random(seeds.next());
  for (const Mover& mover : scene.field.movers)
    head_starts_.push_back(traffic_random_.real(0, 2 * path_length(mover.route)));
  run_.movers.resize(head_starts_.size());
  walkers_.reserve(run_.journeys.size());
  for (std::size_t agent = 0; agent < run_.journeys.size(); ++agent)
    walkers_.emplace_back(run_, agent, Random(seeds.next()));
  place_movers();
  decide();
}

bool FieldStepper::step() {
  // All work out their moves before anyone moves, so that their order does not matter.
  std::vector<std::pair<std::size_t, Point>> moves;
  for (std::size_t agent = 0; agent < walkers_.size(); ++agent) {
    if (run_.journeys[agent].status == AgentStatus::Moving)
      moves.emplace_back(agent, walkers_[agent].move(steps_));
  }
  if (moves.empty()) return false;
  for (const auto& [agent, to] : moves) {
    auto& frames = run_.journeys[agent].frames;
    frames.push_back(frames.back());
    frames.back().at = to;
  }
  ++steps_;
  place_movers();
  decide();
  return true;
}

void FieldStepper::place_movers() {
  const FieldScene& field = run_.scene.field;
  for (std::size_t index = 0; index < field.movers.size(); ++index) {
    const Mover& mover = field.movers[index];
    const Point at = to_and_fro(mover.route, head_starts_[index] + mover.speed * steps_);
    const Point seen = at + traffic_random_.normal_pair() * field.noise;
    Tracker tracker = steps_ == 0 ? Tracker(seen, field.noise) : run_.movers[index].back().tracker;
    if (steps_ > 0) tracker.see(seen);
    run_.movers[index].push_back({at, seen, tracker});
  }
}

void FieldStepper::decide() {
  for (std::size_t agent = 0; agent < walkers_.size(); ++agent) {
    Journey& journey = run_.journeys[agent];
    if (journey.status != AgentStatus::Moving) continue;
    measure_frame(run_, journey, steps_);
    walkers_[agent].decide(steps_);
  }
}

}  // namespace pathscope
