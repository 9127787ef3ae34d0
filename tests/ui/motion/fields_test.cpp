#include "ui/driver.hpp"

namespace pathscope {
namespace {

TEST_CASE("window: a trap is named and mapped, and the table of remedies leads out of it") {
  Driver user("example:cup");
  user.key("End");
  CHECK_HAS(user.probe.text, "Local minimum");
  user.click("Trap map");
  CHECK_HAS(user.probe.text, "legend: Never arrives: ");
  user.click("Try all escape methods");
  CHECK_HAS(user.probe.text, "Virtual obstacles\n20 of 20");
  user.click("remedy Virtual obstacles");
  CHECK_HAS(user.probe.text, "Arrived in ");
  CHECK_HAS(user.probe.text, "legend: Virtual obstacle");

  const auto played = [&] {
    user.key("Home");
    user.key("Space");
    user.pass(3);
    return user.probe.text;
  };
  const std::string first = played();
  CHECK(played() == first);
}

TEST_CASE("window: at a trap the table shows the forces at the minimum") {
  Driver user("example:four-circles");
  user.key("End");
  CHECK_HAS(user.probe.text, "jump over that point");
  CHECK_HAS(user.probe.text, "0.00\n0.00\n0.00");
  CHECK_FALSE(contains(user.probe.text, "3.82"));
}

TEST_CASE("window: remedies get enough steps, and choosing one takes over their limit") {
  Scene scene = load("example:cup").scene;
  scene.map().field.max_steps = 50;
  Driver user(scene);
  user.key("End");
  CHECK_HAS(user.probe.text, "The limit is too low");
  user.click("Try all escape methods");
  CHECK_HAS(user.probe.text, "as 50 is too low");
  user.click("remedy Virtual obstacles");
  CHECK(user.scene().map().field.max_steps > 300);
}

TEST_CASE("window: virtual obstacles do not hide the map") {
  Scene scene = scene_of("S..#..G/...#.../...#...");
  scene.mode = Mode::Fields;
  scene.map().field.escape = Escape::VirtualObstacle;
  scene.map().field.max_steps = 2000;
  Driver user(scene);
  user.key("Home");
  const Colour wall = user.colour_at(user.at(3.3, 0.2));
  user.key("End");
  CHECK(user.colour_at(user.at(3.3, 0.2)) == wall);
}

TEST_CASE("window: a slider changes the run, and is undone in one step") {
  Driver user("example:four-circles");
  user.open_settings();
  user.key("End");
  const Box slider = user.place("Repulsion");
  user.drag({slider.middle(), {slider.min.x + 8, slider.middle().y}});
  CHECK(user.scene().map().field.k_rep < 10);
  CHECK_HAS(user.probe.text, "Arrived in ");
  user.key("Ctrl+Z");
  CHECK_HAS(user.probe.text, "Local minimum");
}

TEST_CASE("window: shapes are placed, moved, resized and deleted, and searches see them") {
  Scene scene = scene_of("SG");
  scene.map().grid = Grid(20, 11);
  scene.map().start = {1, 5};
  scene.map().goal = {18, 5};
  Driver user(scene);
  user.key("End");
  user.key("C");
  user.drag({user.at(6, 5), user.at(8, 5)});
  REQUIRE(user.scene().map().shapes == std::vector{Shape::circle({6, 5}, 2)});
  CHECK_FALSE(contains(user.probe.text, "Shortest grid path, 17.00"));
  user.key("S");
  user.drag({user.at(7, 4), user.at(10, 4)});
  user.drag({user.at(11, 5), user.at(10, 5)});
  CHECK(user.scene().map().shapes == std::vector{Shape::circle({9, 5}, 1)});
  user.key("Delete");
  CHECK_HAS(user.probe.text, "Shortest grid path, 17.00");

  user.click("Fields");
  user.key("P");
  for (const Point corner : {Point(5, 1), Point(9, 1), Point(7, 3), Point(5, 1)})
    user.click(user.at(corner.x, corner.y));
  CHECK(user.scene().map().shapes.at(0).points == Path{{5, 1}, {9, 1}, {7, 3}});
  for (double x = 12; const char* tool : {"O", "A", "Shift+O"}) {
    user.key(tool);
    user.drag({user.at(x, 2), user.at(x, 8)});
    x += 2;
  }
  CHECK(user.scene().map().field.sources.size() + user.scene().map().field.extra_agents.size() +
            user.scene().map().field.movers.size() ==
        3);
}

}  // namespace
}  // namespace pathscope
