#include "motion/fields/traps.hpp"
#include "ui/driver.hpp"
#include "views/maps/fields/landscape.hpp"
#include "views/search/search_view.hpp"

namespace pathscope {
namespace {

TEST_CASE("window: a robot's sliders are in metres, and its costmap is on show") {
  Driver user("example:inflated-corridor");
  user.open_settings();
  CHECK_HAS(user.probe.text, "legend: Costmap");
  user.slide("Radius", 0.3);
  CHECK(user.scene().pane().agent.radius * 0.1 == Near{0.3, 0.05});
  user.key("End");
  CHECK_HAS(user.probe.text, "the cheapest grid path");
}

TEST_CASE("window: new panes plan for the same robot, and beside a sampler they sample") {
  {
    Driver user("example:inflated-corridor");
    user.key("Ctrl+2");
    CHECK(user.scene().pane(1).agent.radius == user.scene().pane().agent.radius);
    CHECK(user.scene().pane(1).agent.inflation == user.scene().pane().agent.inflation);
  }
  Driver user("example:bug-trap");
  user.key("Ctrl+2");
  CHECK(user.scene().pane(1).algorithm == "prm");
}

TEST_CASE("window: a step of RRT* is shown line by line, and its cost is plotted") {
  Driver user("example:bug-trap");
  user.open_settings();
  user.key("Home");
  user.key("Right", 150);
  std::string seen;
  for (int line = 0; line < 120; ++line) {
    user.key("Down");
    seen += user.probe.text;
  }
  for (const char* part :
       {"legend: Sample", "legend: Nearest", "legend: Step", "legend: Edge collides",
        "legend: Near", "legend: Best parent", "legend: Rewired", "Rewire ("})
    CHECK_MESSAGE(contains(seen, part), part);
  user.key("End");
  CHECK_HAS(user.probe.text, "Best cost: ");
  CHECK_HAS(user.probe.text, "from 4,000 samples");
  const std::string first = user.probe.text;
  user.click("Next seed");
  user.key("End");
  CHECK(user.probe.text != first);
}

TEST_CASE("window: the table of many seeds runs the planner that is clicked") {
  Driver user("example:narrow-passage");
  user.open_settings();

  user.model.search().comparer.seeds = 3;
  user.click("Try many");
  CHECK_HAS(user.probe.text, "RRT-Connect");
  user.click("row 3");
  CHECK(user.scene().pane().algorithm == "rrt-star");
}

TEST_CASE("window: the landscape turns with the mouse, follows the sliders, and edits nothing") {
  Driver user("example:cup");
  user.open_settings();
  user.click("Landscape");
  CHECK_HAS(user.probe.text, "legend: Height");
  CHECK_HAS(user.probe.text, "legend: An agent gets stuck here");
  const Scene before = user.scene();
  const Vec middle = user.place("Map").middle();
  const auto colours = [&] {
    return std::array{user.colour_at(middle), user.colour_at(middle + Vec(60, 30)),
                      user.colour_at(middle - Vec(90, 10))};
  };
  const auto first = colours();
  user.drag({middle, middle + Vec(200, 20)});
  CHECK(user.model.layers().turn < 0);
  CHECK(user.scene() == before);
  const auto turned = colours();
  CHECK(turned != first);
  user.slide("Repulsion", 0.5);
  CHECK(colours() != turned);
}

TEST_CASE("the landscape's hollows lie where the field has its minima") {
  const Scene scene = load("example:cup").scene;
  const Obstacles obstacles(scene.map().grid, scene.map().shapes);
  const Field field = {&obstacles, scene.map().field, scene.pane().agent.radius,
                       centre(*scene.map().goal)};
  const Relief relief = relief_of(field, bounds_of(scene.map().grid));
  const std::vector<Point> minima = map_traps(field, scene.map().grid).minima;
  REQUIRE_FALSE(minima.empty());
  for (const Point minimum : minima) {
    for (const Point way : {Point(0.4, 0), Point(-0.4, 0), Point(0, 0.4), Point(0, -0.4)})
      CHECK(relief.height_at(minimum + way) > relief.height_at(minimum));
  }
  CHECK(relief.height_at(field.goal) == Near{0, 0.001});
}

}  // namespace
}  // namespace pathscope
