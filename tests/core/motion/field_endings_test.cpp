// How runs in a field end, and whether what is said about that is true.
#include "analysis/motion/field_report.hpp"
#include "analysis/motion/routing.hpp"
#include "catalog/maps/partitions.hpp"
#include "catalog/maps/prepared_map.hpp"
#include "geometry/path.hpp"
#include "io/load.hpp"
#include "support/check.hpp"
#include "world/maps/editing/paint.hpp"

namespace pathscope {
namespace {

FieldRun field_run_of(const MapScene& scene) {
  return simulate_field(scene, router_for(scene));
}

std::string ending_of(const MapScene& scene) {
  const FieldRun run = field_run_of(scene);
  return status_explanation(run, run.journeys.front());
}

MapScene guided_scene(MapScene scene, double radius) {
  scene.field.escape = Escape::Guided;
  scene.settings.agent.radius = radius;
  return scene;
}

// Each cell becomes `times` by `times` cells, so that wide agents have somewhere to go.
MapScene magnified(const MapScene& small, int times) {
  MapScene scene;
  scene.grid = Grid(small.grid.width() * times, small.grid.height() * times);
  for (int index = 0; index < scene.grid.cell_count(); ++index) {
    const Cell cell = {index % scene.grid.width(), index / scene.grid.width()};
    if (!small.grid.is_free({cell.x / times, cell.y / times})) scene.grid.set(cell, kWall);
  }
  scene.start = *small.start * times + Cell{times / 2, times / 2};
  scene.goal = *small.goal * times + Cell{times / 2, times / 2};
  return scene;
}

// Empty if the scene's own search refuses its endpoints or finds nothing.
Path searched_path(const MapScene& scene) {
  const PreparedMap planner(search_grid(scene), scene.settings);
  const Grid& grid = planner.graph().grid();
  if (!grid.is_free(*scene.start) || !grid.is_free(*scene.goal)) return {};
  Workspace workspace;
  return planner.solve(*scene.start, *scene.goal, workspace).path;
}

// By close samples, and so apart from fits_along().
double least_room_along(const Obstacles& obstacles, const Path& path) {
  double least = obstacles.nearest(path.front()).distance;
  for (std::size_t leg = 1; leg < path.size(); ++leg) {
    const Point along = path[leg] - path[leg - 1];
    const int samples = 1 + static_cast<int>(glm::length(along) * 50);
    for (int sample = 1; sample <= samples; ++sample) {
      const Point at = path[leg - 1] + along * (1.0 * sample / samples);
      least = std::min(least, obstacles.nearest(at).distance);
    }
  }
  return least;
}

TEST_CASE("field endings: at a trap the forces are those at the minimum") {
  for (const char* name : {"four-circles", "cup", "narrow-gap", "goal-by-a-wall"}) {
    CAPTURE(name);
    const FieldRun run = field_run_of(map_scene(load(std::string("example:") + name).scene));
    CHECK(glm::length(sum_of(run.forces_at(run.last_step(), 0))) < 0.005);
    CHECK_HAS(narrate_field(run, run.last_step(), 0), "jump over that point");
  }
}

TEST_CASE("field endings: the forces are said to cancel only where they do") {
  Random random(61);
  std::array<int, 2> traps = {};
  for (int round = 0; round < 200; ++round) {
    MapScene scene = random_scene(random, 16);
    scene.field.k_rep = std::array{0.0, 3.0, 100.0}[round % 3];
    const FieldRun run = field_run_of(scene);
    if (!run.journeys.front().is_trapped_at(run.last_step())) continue;
    const bool cancel = glm::length(sum_of(run.forces_at(run.last_step(), 0))) < 0.005;
    REQUIRE_MESSAGE(contains(narrate_field(run, run.last_step(), 0), "cancel") == cancel,
                    describe(scene));
    ++traps[cancel];
  }
  CHECK(std::min(traps[0], traps[1]) > 10);
}

TEST_CASE(
    "field endings: a limit that cannot cover the distance is named, and raised for remedies") {
  MapScene scene;
  scene.grid = Grid(420, 21);
  scene.start = {10, 10};
  scene.goal = {410, 10};
  scene.field.max_steps = 1000;
  CHECK_HAS(ending_of(scene), "straight line is 400.00 long, which takes 1,332 steps of 0.3");
  for (const RemedyResult& result : try_remedies(scene)) {
    CHECK(result.max_steps == 4000);
    CHECK(result.arrivals == result.tries);
  }
  MapScene winding = guided_scene(scene_of("S........./#########./G........."), 0);
  winding.field.max_steps = 20;
  CHECK_HAS(ending_of(winding), "its route is 20.00 long");
  winding.field.max_steps = 250;
  CHECK(try_remedies(winding).back().max_steps == 250);
}

TEST_CASE("field endings: a guided agent with a radius gets round a corner") {
  for (const double radius : {0.3, 0.45, 0.5}) {
    for (const char* algorithm : {"astar", "theta", "taut"})
      CHECK(field_run_of(guided_scene(scene_of("S../#.G", algorithm), radius)).status() ==
            AgentStatus::Arrived);
  }
}

TEST_CASE("field endings: a guided agent arrives whenever it fits along its planner's path") {
  Random random(62);
  int journeys = 0;
  for (int round = 0; round < 1500; ++round) {
    const int times = std::array{1, 1, 3, 5}[random.below(4)];
    const double radius =
        random.chance(0.3) ? 0.5 * random.between(0, times) : random.real(0, 0.5 * times);
    MapScene scene =
        guided_scene(magnified(random_scene(random, times == 1 ? 20 : 8), times), radius);
    scene.settings.choose(std::array{"astar", "theta", "taut", "jps", "hpa"}[round % 5]);
    if (round % 10 == 0) scene.settings.partition = partitions()[round / 10 % 5].id;
    scene.field.step = std::array{0.05, 0.3, 0.3, 1.0, 5.0}[random.below(5)];
    scene.field.arrival = random.chance(0.5) ? 0.5 : 0.01;
    if (random.chance(0.3)) {
      const Point at(random.real(0, scene.grid.width()), random.real(0, scene.grid.height()));
      scene.shapes = {random.chance(0.5) ? Shape::circle(at, 0.8) : Shape::rectangle(at, at + 1.3)};
    }
    const Path path = searched_path(scene);
    if (path.empty()) continue;
    const Obstacles obstacles(scene.grid, scene.shapes);
    if (!scene.shapes.empty() && least_room_along(obstacles, path) < radius + 0.02) continue;
    const Path route = router_for(scene)(path.front(), path.back());
    scene.field.max_steps =
        20 + static_cast<int>(2 * path_length(route) / std::min(0.5, scene.field.step));
    const Journey journey = field_run_of(scene).journeys.front();
    CHECK_MESSAGE(journey.status == AgentStatus::Arrived, describe(scene));
    CHECK_MESSAGE(least_room_along(obstacles, journey.path()) > std::max(0.0, radius - 1e-6),
                  describe(scene));
    ++journeys;
  }
  CHECK(journeys > 600);
}

TEST_CASE("field endings: a guided agent that is too wide is blocked, with no advice on its step") {
  const MapScene scene = guided_scene(scene_of("...#.../.S...G./...#..."), 0.7);
  CHECK(field_run_of(scene).status() == AgentStatus::Blocked);
  CHECK_HAS(ending_of(scene), "an agent of radius 0.7 does not fit");
}

TEST_CASE("field endings: an agent that overlaps an obstacle at its start or goal is refused") {
  MapScene scene = scene_of("...../S...G/.....");
  const auto error = [&] { return error_of([&] { field_run_of(scene); }); };
  scene.settings.agent.radius = 0.5;
  CHECK(error() == "no error");
  scene.settings.agent.radius = 0.6;
  CHECK_HAS(error(), "overlaps an obstacle (left border)");
  scene.settings.agent.radius = 0.45;
  scene.shapes = {Shape::circle({0.3, 1}, 0.1)};
  CHECK_HAS(error(), "overlaps an obstacle (circle 1), which is only 0.20 away");
  std::swap(scene.start, scene.goal);
  CHECK(error() == "no error");
  scene.field.arrival = 0.1;
  CHECK_HAS(error(), "at the goal");
}

TEST_CASE("field endings: virtual obstacles stop piling up in a hollow that has no way out") {
  MapScene scene = scene_of("S..#..G/...#.../...#...");
  scene.field.escape = Escape::VirtualObstacle;
  scene.field.max_steps = 20'000;
  const FieldRun run = field_run_of(scene);
  CHECK(run.journeys.front().frames.back().bumps < 500);
  CHECK_HAS(narrate_field(run, run.last_step(), 0), "did not fill this hollow");
}

TEST_CASE(
    "field endings: the bins hold every virtual obstacle that reaches a point, and few others") {
  Random random(63);
  VirtualObstacles bumps(4);
  for (int count = 0; count < 1000; ++count)
    bumps.add({{random.real(-1, 99), random.real(-1, 99)}, -1, random.real(0.1, 4)});
  for (int round = 0; round < 200; ++round) {
    const Point at(random.real(-1, 99), random.real(-1, 99));
    const auto reaches = [&](const ForceSource& bump) {
      return glm::distance(bump.at, at) < bump.range;
    };
    const auto near = bumps.near(at);
    CHECK(near.size() < 20);
    CHECK(std::ranges::count_if(near, [&](int index) { return reaches(bumps.all()[index]); }) ==
          std::ranges::count_if(bumps.all(), reaches));
  }
}

}  // namespace
}  // namespace pathscope
