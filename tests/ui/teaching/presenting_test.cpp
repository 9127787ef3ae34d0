// The lecture hall: what a class sees, and what the mouse does there.
#include "support/scenes.hpp"
#include "ui/driver.hpp"
#include "views/search/search_view.hpp"

namespace pathscope {
namespace {

Scene ten_by_seven() {
  return scene_of("........../....#...../....#..#../.S..#..#G./....##.#../.......#../..........");
}

TEST_CASE(
    "window: presenting shows the pseudocode, the open list and the numbers, and a clicker steps") {
  Driver user(ten_by_seven());
  user.key("Home");
  user.key("F5");
  CHECK_FALSE(user.probe.places.contains("Algorithm"));
  user.key("PageDown");
  CHECK_HAS(user.probe.text, "A*, Octile: step 1 of");
  CHECK_HAS(user.probe.text, "beside: open the start, with g = 0");
  CHECK_HAS(user.probe.text, "Node f g h\n(2, 3) 7 1 6");
  CHECK_HAS(user.probe.text, "f above, g left, h right");
  user.hover("beside (2, 3)");
  CHECK(user.model.editor().lit == Cell{2, 3});

  user.click("beside");
  user.click("Pseudocode");
  CHECK_FALSE(contains(user.probe.text, "beside: open the start"));
  user.key("Escape");
  CHECK(user.probe.places.contains("Algorithm"));
  CHECK_FALSE(contains(user.probe.text, "beside:"));
}

TEST_CASE("window: in a hall the pointer and the pen change nothing, until a tool is picked up") {
  Driver user(ten_by_seven());
  user.key("Home");
  user.key("F5");
  user.drag({user.at(1, 3), user.at(2, 0)});
  user.click(user.at(9, 0));
  CHECK_HAS(user.probe.text, "pointer: (9, 0)");
  user.click("tool-pen");
  user.drag({user.at(5, 6), user.at(6, 6), user.at(8, 6)});
  CHECK(user.colour_at(user.at(7, 6)) == user.model.theme().goal);
  user.wheel(user.at(7, 5), 1);
  CHECK(user.colour_at(user.at(7, 6)) == user.model.theme().goal);
  user.click(user.at(7, 5), 1);
  CHECK(user.model.ink.empty());
  CHECK_FALSE(user.model.document().modified());

  user.click("settings");
  user.click("tool-wall");
  user.click(user.at(6, 5));
  CHECK_FALSE(user.scene().map().grid.is_free({6, 5}));
  user.key("Shift+I");
  user.key("Escape");
  CHECK(user.model.editor().tool == Tool::Wall);
}

TEST_CASE("window: a quiz shows g and h, but never f or the order") {
  Driver user(ten_by_seven());
  user.key("Home");
  user.key("Right");
  user.key("Ctrl+K");
  CHECK_HAS(user.probe.text, "legend: In a cell: g left, h right");
  user.key("F5");
  CHECK_HAS(user.probe.text, "Open nodes, not sorted\nNode g h\n(0, 2) 1.41 8.41");
  CHECK_FALSE(contains(user.probe.text, "f above"));
  user.click("beside (2, 3)");
  CHECK_HAS(user.probe.text, "Score: 1 of 1");
}

TEST_CASE("window: panes take the arrangement that makes their maps largest") {
  const auto corners_of = [](int width, int height) {
    Scene scene = scene_on(Grid(width, height), Cell{0, 0}, Cell{3, 3});
    scene.panes = {scene.pane(), {{}, "dijkstra"}, {{}, "bfs"}, {{}, "greedy"}};
    Driver user(scene);
    user.key("F5");
    return user.probe.viewports[3].box.min - user.probe.viewports[0].box.min;
  };
  CHECK(corners_of(10, 40).y == 0);
  CHECK(corners_of(200, 10).x == 0);
  const Vec square = corners_of(40, 20);
  CHECK((square.x > 0 && square.y > 0));
}

TEST_CASE("window: pointing at a name in a sentence lights its node") {
  Driver user(ten_by_seven());
  user.key("Home");
  user.key("Right", 2);
  user.key("F5");
  REQUIRE(contains(user.probe.text, "Expand (2, 3)"));
  // The sentence is the bar's second line.
  user.hover(Vec(100, user.place("Timeline").min.y + 40));
  CHECK(user.model.editor().lit == Cell{2, 3});
}

}  // namespace
}  // namespace pathscope
