#include "ui/driver.hpp"

namespace pathscope {
namespace {

TEST_CASE("window: the guarantee and the verdict follow the settings at once") {
  Driver user(scene_of("S...../..#.../.....G"));
  user.key("End");
  CHECK_HAS(user.probe.text, "Guaranteed shortest");
  user.choose("Heuristic", "Manhattan");
  CHECK_HAS(user.probe.text, "Manhattan overestimates");
  CHECK_HAS(user.probe.text, "10.1% longer than the shortest, 5.83");
  CHECK_HAS(user.probe.text, "legend: Shortest");
  user.choose("Movement", "4");
  CHECK_HAS(user.probe.text, "Shortest path, 7.00");
  user.choose("Algorithm", "Dijkstra");
  user.hover("Heuristic");
  CHECK_HAS(user.probe.text, "Dijkstra uses no heuristic.");
}

TEST_CASE("window: line by line, the timeline, and a cell's history") {
  Driver user(scene_of("S.../...G"));
  user.key("Down");
  CHECK_HAS(user.probe.text, "lit: close n");
  user.key("Down", 3);
  CHECK_HAS(user.probe.text, "Open (1, 0) with parent (0, 0): f = 1.00 + 2.41 = 3.41.");
  user.key("Up");
  CHECK_HAS(user.probe.text, "lit: for each neighbour");
  user.key("Right");
  CHECK_HAS(user.probe.text, "1 expanded, 3 open");

  const Box timeline = user.place("Timeline");
  user.drag({timeline.middle(), {timeline.max.x - 1, timeline.middle().y}});
  CHECK_HAS(user.probe.text, "Shortest path, 3.41");
  user.key("I");
  user.click(user.at(1, 1));
  user.click("Step 2: Expanded, g = 1.41");
  CHECK_HAS(user.probe.text, "Step 2 of 4");
}

TEST_CASE("window: no path, and an algorithm that refuses the map") {
  Driver user("example:walled-in");
  user.key("End");
  CHECK_HAS(user.probe.text, "The nearest reachable cell is");
  user.choose("Algorithm", "Jump point search");
  CHECK_HAS(user.probe.text, "legend: Scan");
  user.key("T");
  user.click(user.at(5, 5));
  CHECK_HAS(user.probe.text, "needs all free cells to cost the same");
  user.key("Ctrl+Z");
  CHECK_HAS(user.probe.text, "No path");
}

}  // namespace
}  // namespace pathscope
