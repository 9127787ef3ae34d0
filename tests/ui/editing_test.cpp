#include "io/files.hpp"
#include "support/places.hpp"
#include "ui/driver.hpp"
#include "views/search/search_view.hpp"
#include "world/maps/editing/generate.hpp"

namespace pathscope {
namespace {

constexpr const char* kOpenRoom = "......./......./S.....G/......./.......";

TEST_CASE("window: paint, drag an endpoint, play, step back, undo, save and reopen") {
  const ScratchFolder folder;
  Driver user(scene_of(kOpenRoom));
  user.key("End");
  CHECK_HAS(user.probe.text, "Shortest grid path, 6.00");

  user.drag({user.at(3, 0), user.at(3, 3)});
  CHECK(user.scene().map().grid == scene_of("...#.../...#.../...#.../...#.../.......").grid);
  CHECK_HAS(user.probe.text, "Shortest grid path, 7.66");
  user.drag({user.at(6, 2), user.at(5, 3), user.at(6, 4)});
  CHECK(*user.scene().map().goal == Cell{6, 4});
  CHECK_HAS(user.probe.text, "Shortest grid path, 6.83");
  CHECK(user.display().title() == "*Untitled - Pathscope");

  user.key("Space");
  user.pass(4.5 / user.model.search().playback.speed);
  CHECK_HAS(user.probe.text, "Step 4 of");
  user.key("Left");
  CHECK_HAS(user.probe.text, "Step 3 of");
  CHECK_FALSE(user.model.search().playback.playing());

  user.key("Ctrl+Z");
  CHECK(*user.scene().map().goal == Cell{6, 2});
  CHECK(user.scene().map().grid.count(kWall) == 4);
  user.key("Ctrl+S");
  user.type(folder.path("walls"));
  user.key("Return");
  CHECK(user.display().title() == "walls.json - Pathscope");
  const Scene saved = user.scene();

  user.key("Ctrl+Z");
  CHECK(user.scene() == scene_of(kOpenRoom));
  user.key("Ctrl+O");
  user.click("walls.json");
  user.click("Open");
  user.click("Don't save");
  CHECK(user.scene() == saved);
}

TEST_CASE("window: line, rectangle, fill, terrain and eraser, each undone in one step") {
  Driver user(scene_of(kOpenRoom));
  user.take_tool(Tool::Line);
  user.drag({user.at(2, 0), user.at(5, 1), user.at(2, 4)});
  user.key("R");
  user.drag({user.at(4, 0), user.at(6, 3)});
  CHECK(user.scene().map().grid == scene_of("..#.###/..#.###/..#.##./..#.###/..#....").grid);
  user.key("G");
  user.choose("tools: Draw", "Terrain");
  user.click(user.at(0, 0));
  user.key("T");
  user.click(user.at(3, 0));
  user.click(user.at(2, 4), 1);
  CHECK(user.scene().map().grid == scene_of("33#3###/33#.###/33#.##./33#.###/33.....").grid);
  const Scene painted = user.scene();
  user.key("Ctrl+Z", 5);
  CHECK(user.scene() == scene_of(kOpenRoom));
  CHECK_FALSE(user.model.document().can_undo());
  user.key("Ctrl+Shift+Z", 5);
  CHECK(user.scene() == painted);
}

TEST_CASE("window: clicks land on the right cell after zooming, panning and scaling") {
  Driver user("example:welcome");
  const Vec anchor = glm::round(user.at(14, 14));
  user.wheel(anchor, 4);
  CHECK(glm::distance(user.at(14, 14), anchor) < 2);
  user.drag({anchor, anchor + Vec(60, -30)}, 2);
  CHECK(glm::distance(user.at(14, 14), anchor + Vec(60, -30)) < 2);
  user.model.preferences.scale = 1.5;
  user.settle();
  user.click(user.at(15.4, 14.6));
  CHECK_FALSE(user.scene().map().grid.is_free({15, 15}));
  user.key("F");
  CHECK(user.place("Map").contains(user.at(39, 29)));
}

TEST_CASE("window: a bad file is named, and leaves the scene as it was") {
  const ScratchFolder folder;
  Driver user(scene_of(kOpenRoom));
  user.drop(folder.write("broken.txt", "S..\n.G\n"));
  CHECK_HAS(user.probe.text, "broken.txt:2: this row has 2 cells");
  user.key("Return");
  CHECK(user.scene() == scene_of(kOpenRoom));
  user.drop(folder.write("good.txt", "S..\n.#G\n"));
  CHECK(user.scene() == scene_of("S../.#G"));
}

TEST_CASE("window: quitting asks about unsaved work, and saving never replaces a file unasked") {
  const ScratchFolder folder;
  const std::string taken = folder.write("taken.json", "precious");
  Driver user(scene_of(kOpenRoom));
  user.click(user.at(3, 3));
  user.key("Ctrl+Q");
  user.key("Escape");
  CHECK_FALSE(user.model.quitting);
  user.key("Ctrl+Q");
  user.click("Save");
  user.type(taken);
  user.key("Return");
  CHECK(read_file(taken) == "precious");
  user.key("Return");
  CHECK(load(taken).scene == user.scene());
  CHECK(user.model.quitting);
}

TEST_CASE("window: generate, resize, clear and new") {
  Driver user("example:welcome");
  user.choose("Edit", "Generate a map…");
  user.click("Rooms");
  user.click("Generate");
  CHECK(user.scene().map().grid == generate(40, 30, {.kind = MapKind::Rooms}));
  user.key("Ctrl+R");
  user.type("12");
  user.click("Resize");
  CHECK(user.scene().map().grid.width() == 12);
  CHECK(user.scene().map().grid.is_free(*user.scene().map().goal));
  user.choose("Edit", "Clear");
  CHECK(user.scene().map().grid == Grid(12, 30));
  user.key("Ctrl+N");
  user.key("Return");
  user.click("Don't save");
  CHECK(user.display().title() == "Untitled - Pathscope");
}

TEST_CASE("window: a scenario's queries are picked from a list") {
  const ScratchFolder folder;
  folder.write("m.map", "type octile\nheight 1\nwidth 5\nmap\n.....\n");
  Driver user(
      folder.write("m.map.scen", "version 1\n0 m.map 5 1 1 0 2 0 1\n0 m.map 5 1 0 0 4 0 4\n"));
  user.open_settings();
  user.key("End");
  CHECK_HAS(user.probe.text, "Shortest grid path, 4.00");
  user.click("query 0");
  CHECK_HAS(user.probe.text, "Shortest grid path, 1.00");
}

TEST_CASE("window: letters typed into an open list leave the map alone, and Escape closes it") {
  Driver user("example:welcome");
  const Scene before = user.scene();
  for (const char* list : {"Heuristic", "Edit"}) {
    user.click(list);
    user.key("X");
    CHECK(user.scene().map().start == before.map().start);
    user.key("Escape");
  }
  user.key("X");
  CHECK(user.scene().map().start == before.map().goal);
}

}  // namespace
}  // namespace pathscope
