// The planners for many agents and their validator, against naive twins and published sums.
#include <set>

#include "analysis/motion/field_report.hpp"
#include "analysis/motion/fleet_moment.hpp"
#include "analysis/motion/fleet_words.hpp"
#include "analysis/motion/routing.hpp"
#include "motion/fleets/placing.hpp"
#include "support/check.hpp"
#include "support/naive_fleets.hpp"
#include "support/places.hpp"
#include "world/maps/motion/agents.hpp"

namespace pathscope {
namespace {

constexpr const char* kCorridorWithBay = "........./####.####";

FleetRun run_by(MapScene scene, FleetMethod method) {
  scene.fleet.method = method;
  return run_fleet(scene, FleetRunner::Record::Steps);
}

// Steps, and not seconds, keep a hard case short and the test the same on every machine.
std::optional<FleetRun> run_within(const MapScene& scene, int steps) {
  FleetRunner runner(scene, FleetRunner::Record::Nothing);
  return runner.step(steps) ? std::nullopt : std::optional(std::move(runner).take_run());
}

void check_is_plan(const FleetRun& run) {
  CHECK(run.succeeds());
  CHECK(conflicts_pair_by_pair(run.plan).empty());
  for (std::size_t agent = 0; agent < run.plan.size(); ++agent)
    CHECK(std::ssize(run.plan[agent]) - 1 == run.check.costs[agent]);
}

TEST_CASE("fleets: every planner agrees with a search of joint states") {
  Random random(33);
  int compared = 0;
  int without_plan = 0;
  for (int turn = 0; turn < 150; ++turn) {
    MapScene scene = tiny_fleet(random);
    scene.fleet.time_limit = 1000;
    INFO("turn ", turn);
    const std::optional<int> lowest = lowest_sum_by_joint_search(scene.grid, agents_of(scene));
    without_plan += !lowest;
    for (const bool swaps : {true, false}) {
      scene.fleet.swaps = swaps;
      const FleetRun lacam = run_by(scene, FleetMethod::Lacam);
      CHECK(lacam.status() == (lowest ? Status::Found : Status::NoPath));
      if (lowest) check_is_plan(lacam);
    }
    if (const FleetRun prioritized = run_by(scene, FleetMethod::Prioritized);
        prioritized.end.found()) {
      check_is_plan(prioritized);
    } else {
      CHECK((prioritized.status() == Status::Limit || !lowest));
    }
    scene.fleet.method = FleetMethod::Cbs;
    for (const int switches : {0, 1, 2, 3}) {
      scene.fleet.prefers_cardinal = switches % 2 == 0;
      scene.fleet.takes_bypasses = switches < 2;
      const auto cbs = run_within(scene, 3000);
      if (!cbs) continue;
      REQUIRE(cbs->status() == (lowest ? Status::Found : Status::NoPath));
      if (!lowest) continue;
      check_is_plan(*cbs);
      CHECK(cbs->check.sum_of_costs == *lowest);
      ++compared;
    }
  }
  CHECK(compared > 300);
  CHECK(without_plan > 15);
}

TEST_CASE("fleets: the validator finds the conflicts that a look at every pair finds") {
  Random random(7);
  for (int turn = 0; turn < 200; ++turn) {
    const Grid grid(3, 3);
    FleetPlan plan(random.between(2, 6));
    for (TimedPath& path : plan) {
      for (int length = random.between(1, 7); length > 0; --length)
        path.push_back(grid.cell(random.below(9)));
    }
    CHECK(find_conflicts(grid, plan) == conflicts_pair_by_pair(plan));
  }
}

TEST_CASE("fleets: the validator names each kind of faulty path, and counts to the last arrival") {
  using enum PathFault::Kind;
  const Grid grid = scene_of("..../.#../....").grid;
  const auto checked = [&](const TimedPath& path) {
    return check_plan(grid, std::array{AgentTask{{0, 1}, {2, 1}}}, {path});
  };
  const auto fault_of = [&](const TimedPath& path) {
    const PathFault fault = checked(path).faults.at(0);
    return std::pair(fault.kind, fault.time);
  };
  CHECK(fault_of({}) == std::pair(NoPath, 0));
  CHECK(fault_of({{0, 0}, {1, 0}, {2, 0}, {2, 1}}) == std::pair(WrongStart, 0));
  CHECK(fault_of({{0, 1}, {1, 1}, {2, 1}}) == std::pair(Wall, 1));
  CHECK(fault_of({{0, 1}, {-1, 1}}) == std::pair(Wall, 1));
  CHECK(fault_of({{0, 1}, {1, 0}, {2, 1}}) == std::pair(Jump, 1));
  CHECK(fault_of({{0, 1}, {0, 0}}) == std::pair(WrongGoal, 1));
  const PlanCheck returning =
      checked({{0, 1}, {0, 0}, {1, 0}, {2, 0}, {2, 1}, {3, 1}, {2, 1}, {2, 1}});
  CHECK((returning.is_valid() && returning.sum_of_costs == 6 && returning.lower_bound == 4 &&
         returning.delay(0) == 2));
}

TEST_CASE("slow: fleets: CBS gives the published sums, and LaCAM moves hundreds" *
          doctest::skip(!has_data())) {
  for (const auto& [map, agents, sum] : published_sums())
    CHECK(run_fleet(benchmark_fleet(map, agents, FleetMethod::Cbs)).check.sum_of_costs == sum);
  // The last two numbers are the published lower bound, and the sum of LaCAM's own program.
  for (const auto& [map, agents, bound, theirs] :
       {std::tuple{"random-32-32-10", 400, 8500, 19'517},
        {"room-32-32-4", 300, 7623, 29'693},
        {"random-64-64-10", 1000, 42'894, 79'321},
        {"den520d", 1000, 167'907, 226'239},
        {"warehouse-10-20-10-2-1", 200, 16'019, 27'806}}) {
    const FleetRun run = run_fleet(benchmark_fleet(map, agents, FleetMethod::Lacam));
    CHECK((run.succeeds() && run.check.lower_bound == bound && run.check.sum_of_costs < theirs));
  }
  check_is_plan(run_fleet(benchmark_fleet("warehouse-10-20-10-2-1", 500, FleetMethod::Lacam)));
  check_is_plan(run_fleet(benchmark_fleet("random-64-64-10", 200, FleetMethod::Prioritized)));
}

TEST_CASE("fleets: one order fails where another works, which proves nothing") {
  MapScene scene =
      fleet_on(kCorridorWithBay, {{{3, 0}, {5, 0}}, {{0, 0}, {8, 0}}}, FleetMethod::Prioritized);
  const FleetRun failed = run_fleet(scene);
  CHECK(failed.status() == Status::Limit);
  CHECK_HAS(fleet_explanation(failed), "Agent 2 has no path");
  scene.fleet.order = {1};
  CHECK(run_fleet(scene).check.costs == std::vector{6, 8});
  remove_agent(scene, 0);
  CHECK((agents_of(scene) == std::vector<AgentTask>{{{0, 0}, {8, 0}}} &&
         scene.fleet.order == std::vector{0}));
}

TEST_CASE("fleets: a search without a plan stops at its limits, and can be cancelled") {
  MapScene scene = fleet_on("......", {{{0, 0}, {5, 0}}, {{5, 0}, {0, 0}}}, FleetMethod::Cbs);
  CHECK(fleet_headline(run_by(scene, FleetMethod::Lacam)) == "No plan exists");
  scene.fleet.time_limit = 0.02;
  CHECK(fleet_headline(run_fleet(scene)) == "Stopped at the time limit");
  scene.fleet = {.method = FleetMethod::Cbs, .time_limit = 1000, .memory_limit = 1};
  const FleetRun run = run_fleet(scene);
  CHECK(fleet_headline(run) == "Stopped at the memory limit");
  CHECK((run.status() == Status::Limit && run.check.lower_bound == 10));
  Progress progress;
  progress.cancel();
  scene.fleet.memory_limit = 1024;
  CHECK_THROWS_AS(run_fleet(scene, FleetRunner::Record::Nothing, &progress), Cancelled);

  const auto why = [](const std::vector<AgentTask>& agents) {
    return fleet_explanation(run_fleet(fleet_on("..#.", agents, FleetMethod::Cbs)));
  };
  CHECK_HAS(why({{{0, 0}, {1, 0}}, {{1, 0}, {1, 0}}}), "both have the goal (1, 0)");
  CHECK_HAS(why({{{0, 0}, {1, 0}}, {{0, 0}, {0, 0}}}), "both start at (0, 0)");
  CHECK_HAS(why({{{0, 0}, {1, 0}}, {{1, 0}, {3, 0}}}), "agent 2 has no way");
  CHECK_HAS(error_of([&] { why({{{0, 0}, {2, 0}}}); }),
            "the goal of agent 1, (2, 0), is in a wall");
}

// The lowest cost of one agent under some constraints, by sweeping all cells at each time.
std::optional<int> cost_under(const FleetRun& run, int agent, const std::vector<Constraint>& all) {
  const Floor& floor = *run.floor;
  const Place goal = floor.place(run.agents[agent].goal);
  const auto is_banned = [&](const auto& test) {
    return std::ranges::any_of(
        all, [&](const Constraint& any) { return any.agent == agent && test(any); });
  };
  std::set<Place> places = {floor.place(run.agents[agent].start)};
  for (int time = 0; time < 60; ++time) {
    if (places.contains(goal) && !is_banned([&](const Constraint& any) {
          return any.place == goal && any.from == kNoPlace && any.time > time;
        }))
      return time;
    std::set<Place> next;
    for (const Place from : places) {
      for (Place to = 0; to < floor.size(); ++to) {
        if (length_of(floor.cell(to) - floor.cell(from)) <= 1 &&
            !is_banned([&](const Constraint& any) {
              return any.time == time + 1 && any.place == to &&
                     (any.from == kNoPlace || any.from == from);
            }))
          next.insert(to);
      }
    }
    places = next;
  }
  return std::nullopt;
}

void check_constraint_node(const FleetRun& run, int index) {
  const ConstraintNode& node = run.log.tree[index];
  const FleetMoment moment = node_moment(run, index, result_step_of(run));
  if (std::ranges::any_of(moment.paths, &TimedPath::empty)) return;
  CHECK(std::ssize(moment.conflicts) == node.conflicts);
  CHECK(check_plan(run.grid, run.agents, moment.paths).sum_of_costs == node.cost);
  if (!node.conflict) return;
  const auto& [agent, other, time, cell, from] = *node.conflict;
  CHECK(contains(moment.conflicts, *node.conflict));
  const Place place = run.floor->place(cell);
  const Place before = from ? run.floor->place(*from) : kNoPlace;
  int forced = 0;
  for (const Constraint& more :
       {Constraint{agent, time, place, before},
        Constraint{other, time, from ? before : place, from ? place : kNoPlace}}) {
    std::vector<Constraint> all = moment.constraints;
    all.push_back(more);
    forced += cost_under(run, more.agent, all) != std::ssize(moment.paths[more.agent]) - 1;
  }
  CHECK(node.forced_agents == forced);
}

TEST_CASE("fleets: what a node of CBS shows is true, also whether its conflict is cardinal") {
  int nodes = 0;
  for (int seed = 0; seed < 40; ++seed) {
    MapScene scene = scene_of("....../.#..#./....../.#.#..");
    set_agents(scene, with_random_agents({}, 5, scene.grid, seed));
    scene.fleet.method = FleetMethod::Cbs;
    if (!run_within(scene, 200)) continue;
    const FleetRun run = run_by(scene, FleetMethod::Cbs);
    for (int index = 0; index < std::ssize(run.log.tree); ++index, ++nodes)
      check_constraint_node(run, index);
  }
  CHECK(nodes > 300);
}

TEST_CASE("fleets: every step has a sentence and a line, and a push moves whom it says") {
  Random random(5);
  int pushes = 0;
  for (int turn = 0; turn < 40; ++turn) {
    MapScene scene = tiny_fleet(random);
    scene.fleet.memory_limit = 1;
    for (const FleetMethod method : kFleetPlanners) {
      const FleetRun run = run_by(scene, method);
      for (int step = std::max(0, result_step_of(run) - 100); step <= result_step_of(run); ++step) {
        const FleetMoment moment = moment_at(run, step);
        CHECK((moment.sentence.ends_with('.') &&
               moment.line < std::ssize(info_of(method).pseudocode)));
        for (const TimedPush& push : moment.pushes) {
          const TimedPath& path = moment.paths[push.agent];
          const bool moves = cell_at_time(path, push.time) != cell_at_time(path, push.time + 1);
          CHECK(moves == (push.kind != AgentPush::Kind::Stuck));
          CHECK(length_of(cell_at_time(path, push.time) -
                          cell_at_time(moment.paths[push.by], push.time)) == 1);
          ++pushes;
        }
      }
    }
  }
  CHECK(pushes > 100);
}

TEST_CASE("fleets: a seed places agents that share no end, and keeps those that are there") {
  const Grid grid = scene_of("....#./....#./....#.").grid;
  const std::vector<AgentTask> all = with_random_agents({}, 12, grid, 3);
  CHECK(with_random_agents({all[0], all[1]}, 12, grid, 3) == all);
  CHECK(with_random_agents({}, 12, grid, 4) != all);
  CHECK(run_fleet(fleet_on("....#./....#./....#.", all, FleetMethod::Independent)).end.found());
  CHECK_HAS(error_of([&] { with_random_agents({}, 13, grid, 3); }), "room for only 12 agents");
}

void check_all_arrive_untouched(const FieldRun& run) {
  const double radius = run.scene.settings.agent.radius;
  for (const Journey& journey : run.journeys) {
    CHECK(journey.status == AgentStatus::Arrived);
    CHECK(glm::distance(journey.frames.back().at, journey.goal) <= run.scene.field.arrival);
    CHECK((journey.collisions == 0 && journey.wall_clearance > -1e-6));
    double nearest = 1e9;
    double longest_step = 0;
    for (int step = 1; step <= run.last_step(); ++step) {
      longest_step =
          std::max(longest_step, glm::distance(journey.frame(step).at, journey.frame(step - 1).at));
      for (const Journey* other = run.journeys.data(); other != &journey; ++other)
        nearest = std::min(nearest, glm::distance(journey.frame(step).at, other->frame(step).at));
    }
    CHECK((nearest >= 2 * radius && longest_step <= run.scene.field.step + 1e-9));
  }
}

TEST_CASE("fleets: guided agents that would block each other follow a joint plan") {
  MapScene scene =
      fleet_on(kCorridorWithBay, {{{0, 0}, {8, 0}}, {{8, 0}, {0, 0}}}, FleetMethod::Cbs);
  scene.field.escape = Escape::Guided;
  scene.settings.agent.radius = 0.45;
  const FieldRun run = simulate_field(scene, router_for(scene));
  check_all_arrive_untouched(run);
  CHECK_HAS(field_notice(run), "a joint plan by CBS");
  scene.grid.set({4, 1}, kWall);
  scene.fleet.method = FleetMethod::Lacam;
  CHECK_HAS(field_notice(simulate_field(scene, router_for(scene))), "No joint plan was found");
  scene.field.joint_plan = JointPlan::Never;
  CHECK(field_notice(simulate_field(scene, router_for(scene))).empty());
  scene.field.joint_plan = JointPlan::Always;
  scene.field.movers = {{{{2, 0}, {3, 0}}}};
  CHECK_HAS(error_of([&] { simulate_field(scene, router_for(scene)); }),
            "without moving obstacles");
}

TEST_CASE("fleets: agents of any radius on a joint plan never touch") {
  int planned = 0;
  for (int seed = 0; seed < 24; ++seed) {
    MapScene scene = cluttered_scene(seed);
    const double radius = scene.settings.agent.radius =
        std::array{0.0, 0.3, 0.5, 0.8, 1.1, 1.4}[seed % 6];
    const Obstacles obstacles(scene.grid, {});
    Grid roomy = scene.grid;
    for (int index = 0; index < roomy.cell_count(); ++index) {
      if (obstacles.nearest(centre(roomy.cell(index))).distance < radius + 0.01)
        roomy.set(roomy.cell(index), kWall);
    }
    std::vector<AgentTask> agents;
    for (const AgentTask& more : with_random_agents({}, 8, roomy, seed)) {
      const auto overlaps = [&](const AgentTask& any) {
        return std::min(length_of(any.start - more.start), length_of(any.goal - more.goal)) <
               2 * radius;
      };
      if (std::ranges::none_of(agents, overlaps)) agents.push_back(more);
    }
    set_agents(scene, agents);
    scene.field.escape = Escape::Guided;
    scene.field.joint_plan = JointPlan::Always;
    const FieldRun run = simulate_field(scene, router_for(scene));
    if (!run.guidance.timetable) continue;
    check_all_arrive_untouched(run);
    ++planned;
  }
  CHECK(planned >= 16);
}

TEST_CASE("fleets: all ten robots of the depot arrive" * doctest::skip(!has_data())) {
  MapScene scene = map_scene(load((data_folder() / "ros/depot-ten-robots.json").string()).scene);
  for (const FleetMethod method : {FleetMethod::Lacam, FleetMethod::Cbs}) {
    scene.fleet = {.method = method, .time_limit = 1000};
    const FieldRun run = simulate_field(scene, router_for(scene));
    CHECK(run.journeys.size() == 10);
    check_all_arrive_untouched(run);
  }
}

}  // namespace
}  // namespace pathscope
