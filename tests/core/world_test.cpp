#include "support/check.hpp"
#include "support/naive.hpp"
#include "world/maps/editing/generate.hpp"
#include "world/maps/editing/paint.hpp"
#include "world/maps/editing/piece.hpp"

namespace pathscope {
namespace {

TEST_CASE("a copy of a grid keeps its cells when the original is painted") {
  Grid grid(40, 40);
  const Grid copy = grid;
  grid.set({3, 20}, kWall);
  CHECK(copy.count(kWall) == 0);
  CHECK(grid.count(kWall) == 1);
  CHECK(grid.shares_row(copy, 0));
  CHECK(grid.bytes_beyond(copy) == 16 * 40 * sizeof(Terrain));
}

TEST_CASE("a stroke across the map leaves no gap, even for squeezing moves") {
  Random random(1);
  for (int round = 0; round < 100; ++round) {
    MapScene scene = scene_of("SG");
    scene.grid = Grid(30, 20);
    scene.goal = {29, 19};
    scene.settings.corners = Corners::Squeeze;
    paint_line(scene.grid, {random.between(2, 27), 0}, {random.between(2, 27), 19}, 1, kWall);
    REQUIRE_MESSAGE(naive_shortest(scene) == kFar, describe(scene));
  }
}

TEST_CASE("fill stays within its region, and rectangles are clipped") {
  Grid grid = scene_of("..#../.#.../#....").grid;
  flood_fill(grid, {0, 0}, terrain_costing(5));
  CHECK(grid == scene_of("55#../5#.../#....").grid);
  paint_rectangle(grid, {9, 9}, {3, 1}, kWall);
  CHECK(grid == scene_of("55#../5#.##/#..##").grid);
  Scene scene = scene_on(grid);
  resize_map(scene, {2, 4}, {0, 0});
  CHECK(scene.map().grid == scene_of("55/5#/#./..").grid);
}

TEST_CASE("generators repeat with their seed, and join all their free cells") {
  Random random(2);
  for (int round = 0; round < 240; ++round) {
    const Recipe recipe = {static_cast<MapKind>(round % 4), round, 0.3, random.between(1, 5)};
    const Grid grid = generate(random.between(1, 70), random.between(1, 70), recipe);
    REQUIRE(grid == generate(grid.width(), grid.height(), recipe));
    const auto source = nearest_free(grid, {0, 0});
    if (recipe.kind == MapKind::Random || !source) continue;
    REQUIRE(std::ranges::count(naive_costs(grid, {}, *source), kFar) == grid.count(kWall));
  }
  CHECK(generate(30, 30, {.seed = 1}) != generate(30, 30, {.seed = 2}));
  CHECK(generate(200, 200, {.kind = MapKind::Random}).count(kWall) == Near{12000, 300});
}

TEST_CASE("endpoints settle on the nearest free cells") {
  MapScene scene = scene_of(".####/####.");
  scene.start = {1, 1};
  scene.goal = {40, 40};
  settle_endpoints(scene);
  CHECK(*scene.start == Cell{0, 0});
  CHECK(*scene.goal == Cell{4, 1});
}

}  // namespace
}  // namespace pathscope
