// Building a level: selections, symmetry, named terrain, labels, and grids that need a legend.
#include "io/files.hpp"
#include "io/maps/text_map.hpp"
#include "platform/clipboard.hpp"
#include "support/places.hpp"
#include "ui/driver.hpp"

namespace pathscope {
namespace {

std::string level_rows(const Driver& user) {
  std::string rows = text_picture(map_scene(user.scene()), {});
  std::ranges::replace(rows, '\n', '/');
  return rows;
}

TEST_CASE(
    "window: a symmetric level is built from copied rooms, exported as an array and opened again") {
  const ScratchFolder folder;
  Driver user(scene_of("##7......./#........./........../........../S........G"));
  user.key("S");
  user.drag({user.at(0, 0), user.at(2, 1)});
  user.key("Ctrl+C");
  user.hover(user.at(5, 2));
  user.key("Ctrl+V");
  user.key("Shift+H");
  user.drag({user.at(5, 2), user.at(1, 1), user.at(8, 1)});
  CHECK(level_rows(user) == "##7....7##/#........#/........../........../S........G/");
  user.key("Y");
  user.drag({user.at(3, 3), user.at(3, 4)});
  CHECK(level_rows(user) == "##7....7##/#........#/........../...#..#.../S..#..#..G/");
  const Scene built = user.scene();

  user.click("File");
  user.choose("Export", "Map as a C array");
  user.model.files.write_offered(folder.path("level.c"));
  user.settle();
  const Scene again = load(folder.path("level.c")).scene;
  CHECK((again.map().grid == built.map().grid && again.map().start == built.map().start &&
         again.map().goal == built.map().goal));

  // The stroke, the move, the mirroring and the pasting.
  user.key("Ctrl+Z", 4);
  CHECK(level_rows(user) == "##7......./#........./........../........../S........G/");
  CHECK_FALSE(user.model.document().can_undo());
}

TEST_CASE("window: selected cells are moved, turned, cut and deleted") {
  Driver user(scene_of("S#3../...../.##.G"));
  user.key("S");
  user.drag({user.at(2, 0), user.at(0, 0)});
  user.drag({user.at(1, 0), user.at(1, 2), user.at(2, 1)});
  CHECK(level_rows(user) == "...../.S#3./.##.G/");
  user.key("Z");
  CHECK(level_rows(user) == "..S../..#../.#3.G/");
  user.key("Ctrl+X");
  CHECK(clipboard_text() == ".\n#\n3\n");
  CHECK(level_rows(user) == "S..../...../.##.G/");
  user.key("Ctrl+A");
  user.key("Delete");
  CHECK(user.scene().map().grid.count(kWall) == 0);
}

TEST_CASE("window: no cell is lost by turning a selection, or by dragging it to the edge") {
  Driver user(scene_of("S.#3/#..G"));
  user.key("Ctrl+A");
  user.key("Z");
  CHECK(level_rows(user) == "#S/../.#/G3/");
  user.drag({user.at(0, 1), user.at(1, 2), user.at(1, 3)});
  CHECK(level_rows(user) == "#S/../.#/G3/");
}

TEST_CASE("window: a terrain is picked up, named, and given another cost") {
  Driver user(scene_of("S44./...G"));
  user.key("K");
  user.click(user.at(1, 0));
  user.click("Name this terrain");
  user.type("Swamp");
  user.click("Terrain's cost");
  user.type("12");
  user.key("Return");
  CHECK(user.scene().map().grid.count(terrain_costing(12)) == 2);
  CHECK_HAS(user.probe.text, "legend: Swamp, cost 12");
  user.key("Ctrl+Z");
  CHECK(level_rows(user) == "S44./...G/");
}

TEST_CASE("window: labels and arrows are placed, and move with a map that grows at its left") {
  Driver user(scene_of("S.../..../...G"));
  user.key("W");
  user.click(user.at(2, 0));
  user.type("Door");
  user.key("Return");
  user.key("Shift+W");
  user.drag({user.at(1, 2), user.at(2, 1)});
  user.key("Ctrl+R");
  user.type("6");
  user.click("Left");
  user.click("Resize");
  CHECK(level_rows(user) == "..S.../....../.....G/");
  const auto& remarks = user.scene().world().decor.remarks;
  REQUIRE(remarks.size() == 2);
  CHECK(
      (remarks[0].text == "Door" && remarks[0].at == Point(4, 0) && remarks[1].tip == Point(4, 1)));
}

TEST_CASE(
    "window: a grid's symbols get their meanings by clicks, and a picture goes under the map") {
  const auto grids = project_root() / "tests/files/grids";
  Driver user("example:welcome");
  user.drop((grids / "tile-ids.js").string());
  CHECK_HAS(user.probe.text, "7: 10 cells, not known");
  user.click("2: Free");
  user.click("3: Cost");
  user.click("other: Wall");
  user.click("Open");
  CHECK(user.scene().map().grid == scene_of(".3.#.3/##.#.#/.3.3.3/.####3/.3.#.3").grid);

  user.drop((grids / "green-start-red-goal.png").string());
  user.click("Put it under the open map");
  REQUIRE(user.scene().world().decor.underlays.size() == 1);
  user.key("Delete");
  CHECK(user.scene().world().decor.underlays.empty());
}

}  // namespace
}  // namespace pathscope
