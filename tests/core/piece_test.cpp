// Moving cells about, and resizing a map under all that stands on it.
#include "world/maps/editing/piece.hpp"

#include "io/load.hpp"
#include "io/maps/text_map.hpp"
#include "io/scene/decor_json.hpp"
#include "io/scene/scene_file.hpp"
#include "support/check.hpp"
#include "support/places.hpp"
#include "world/maps/editing/paint.hpp"

namespace pathscope {
namespace {

Piece whole_piece(const Scene& scene) {
  return piece_of(scene.map(), {0, 0}, {scene.map().grid.width(), scene.map().grid.height()});
}

TEST_CASE("a piece is mirrored and turned with its ends") {
  const Piece piece = whole_piece(scene_of("S#3/..G"));
  CHECK(mirrored_left_right(piece) == whole_piece(scene_of("3#S/G..")));
  CHECK(mirrored_top_bottom(piece) == whole_piece(scene_of("..G/S#3")));
  CHECK(turned_clockwise(piece) == whole_piece(scene_of(".S/.#/G3")));
}

TEST_CASE("a piece that is put down spares the ends, and may hang over the edge") {
  Scene scene = scene_of("S../..G");
  put_down(scene.map(), {Grid(2, 2, kWall)}, {-1, 0});
  CHECK(text_picture(map_scene(scene), {}) == "S..\n#.G\n");
}

TEST_CASE("a stroke and its mirror images make a symmetric map, with a brush of any size") {
  Random random(4);
  for (int round = 0; round < 50; ++round) {
    Scene scene;
    scene.map().grid = Grid(random.between(5, 12), random.between(5, 12));
    const Cell from = {random.below(12), random.below(12)};
    for (const int size = random.between(1, 4);
         const Symmetry reflection : reflections_of(Symmetry::Both))
      paint_line(scene.map().grid, from, {2, 3}, size, kWall, reflection);
    REQUIRE(mirrored_left_right(whole_piece(scene)) == whole_piece(scene));
    REQUIRE(mirrored_top_bottom(whole_piece(scene)) == whole_piece(scene));
  }
}

TEST_CASE("a map that grows at its top left and shrinks again is as it was") {
  for (const char* name : {"example:welcome", "example:crossing-traffic", "example:evacuation"}) {
    Scene before = load(name).scene;
    settle_endpoints(before);
    before.world().frame = MapFrame{0.5, {2, 8}, 0};
    const Cell size = {before.map().grid.width(), before.map().grid.height()};
    Scene scene = before;
    resize_map(scene, size + Cell{4, 2}, {4, 2});
    CHECK(scene.map().start == *before.map().start + Cell{4, 2});
    CHECK(scene.world().frame->to_metres(centre(*scene.map().start)) ==
          before.world().frame->to_metres(centre(*before.map().start)));
    CHECK(solve(scene).cost() <= solve(before).cost());
    resize_map(scene, size, {-4, -2});
    CHECK((scene.map().grid == before.map().grid && scene.world().frame == before.world().frame &&
           scene.map().goal == before.map().goal));
  }
}

TEST_CASE("named terrains, labels and an underlay are saved") {
  Scene scene = scene_of("S3./..G");
  Picture picture = Picture::of_size(4, 2);
  picture.set(5, {10, 200, 30});
  scene.world().decor = {{{"Mud", terrain_costing(3), {1, 0xab, 255}}},
                         {{"<Here>", {1, 0.5}, Point(2, 1), 0.4}},
                         {underlay_for(picture, scene.world().bounds())}};
  const Scene again = load_bytes(scene_to_json(scene).dump()).scene;
  CHECK(again == scene);
  CHECK(again.world().decor.underlays[0].picture->pixels.colour(5) == Rgb{10, 200, 30});

  const Decor kept =
      load((project_root() / "tests/files/scene-v4-labels.json").string()).scene.world().decor;
  CHECK(kept.terrains ==
        std::vector<NamedTerrain>{{"Swamp", terrain_costing(4), {0x3a, 0x7b, 0x45}}});
  CHECK(kept.remarks == std::vector<Remark>{{"Door", {2, 0}, {}, 0.5}, {"", {0, 1}, Point(2, 1)}});
  CHECK(kept.underlays.at(0).box().max == Point(2.5, 1.5));
  CHECK(kept.underlays.at(0).opacity == 0.4);
}

}  // namespace
}  // namespace pathscope
