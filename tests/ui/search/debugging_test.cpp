#include <utility>

#include "io/files.hpp"
#include "support/places.hpp"
#include "ui/driver.hpp"
#include "views/search/maps/map_pane.hpp"
#include "views/search/search_view.hpp"

namespace pathscope {
namespace {

TEST_CASE("window: from typing dx+dy to the explanation of the bad path") {
  Driver user(scene_of("S...../..#.../.....G"));
  user.open_settings();
  user.key("End");
  user.click("Expression");
  user.type("dx+");
  CHECK_HAS(user.probe.text, "the expression ends too soon at column 3");
  user.type("dy");
  CHECK(user.scene().pane().heuristic == "dx+dy");
  CHECK_HAS(user.probe.text, "Not shortest, 6.41");
  user.click("Check");
  CHECK_HAS(user.probe.text,
            "(1, 0) lies on a shortest path and was opened at step 1, but it was left waiting");
  CHECK_HAS(user.probe.text, "Not admissible");
  CHECK_HAS(user.probe.text, "legend: h overestimates by up to 1.17");
  user.click("Go to step 1");
  CHECK_HAS(user.probe.text, "Step 1 of 7");
  CHECK_HAS(user.probe.text,
            "It was never expanded: the search ended before its f of 7 came first.");
}

TEST_CASE("window: a counterexample opens, undo leaves it, and finding none is said") {
  Driver user("example:welcome");
  const Grid own = user.scene().map().grid;
  user.choose("Heuristic", "Manhattan");
  user.click("Check");
  user.click("Find a counterexample");
  CHECK(user.scene().map().grid.cell_count() <= 100);
  CHECK_HAS(user.probe.text, "Not shortest");
  user.key("Ctrl+Z");
  CHECK(user.scene().map().grid == own);
  user.choose("Heuristic", "Octile");
  user.click("Find a counterexample");
  CHECK_HAS(user.probe.text, "None was found on 20,000 small maps.");
}

TEST_CASE("window: landmarks can be dragged") {
  Driver user("example:welcome");
  user.choose("Heuristic", "Landmarks");
  const Cell first = MapPane::landmarks(user.model.search().pane(), user.scene().pane()).front();
  user.drag({user.at(first.x, first.y), user.at(14, 14)});
  REQUIRE(user.scene().pane().landmarks.size() == 4);
  CHECK(user.scene().pane().landmarks.front() == Cell{14, 14});
}

TEST_CASE("window: playing pauses at a breakpoint, and the keys run between them") {
  Driver user(scene_of("S........G"));
  user.click("Stops");
  user.click("Condition");
  user.type("g > 6");
  user.key("Return");
  user.pass(60);
  CHECK_HAS(user.probe.text, "Step 8 of 10");
  user.key("I");
  user.click(user.at(3, 0));
  user.key("F9");
  user.key("Shift+Left");
  CHECK_HAS(user.probe.text, "Step 4 of 10");
}

TEST_CASE("window: two panes, their first difference, their table and its CSV") {
  const ScratchFolder folder;
  Driver user(scene_of("...S....G"));
  user.key("Ctrl+2");
  REQUIRE(user.probe.viewports.size() == 2);
  user.key("D");
  CHECK_HAS(user.probe.text, "Step 2 of 6");
  user.key("Ctrl+T");
  user.click("heading Expanded");
  user.click("heading Expanded");
  user.click("row 0");
  CHECK(user.model.search().active == 1);
  user.choose("Algorithm", "Jump point search");
  CHECK(user.scene().panes.at(1).algorithm == "jps");
  user.click("Save CSV…");
  user.type(folder.path("table"));
  user.key("Return");
  CHECK_HAS(read_file(folder.path("table.csv")), "\"Jump point search, Octile\",1,5,0,2,1,0,2,");
  user.choose("Table", "Many queries");
  const Comparer& comparer = user.model.search().comparer;
  CHECK(comparer.sample_among({}) == 200);
  const auto means_of_200 = comparer.result()->table.rows[0].values;
  user.slide("Sample size", 0.5);
  CHECK(comparer.sample_among({}) != 200);
  CHECK(comparer.result()->table.rows[0].values[1] != means_of_200[1]);
  user.click("row 1");
  CHECK(user.scene().map().start != Cell{3, 0});
  user.choose("Table", "Weight sweep");
  CHECK(user.probe.places.contains("Cost of the path, for each weight"));
}

}  // namespace
}  // namespace pathscope
