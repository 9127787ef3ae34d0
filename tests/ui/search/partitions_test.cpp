#include "ui/driver.hpp"
#include "views/search/maps/walk.hpp"
#include "views/search/search_view.hpp"

namespace pathscope {
namespace {

TEST_CASE(
    "window: a mesh is built in stages, its funnel is stepped, and all partitions are compared") {
  Driver user("example:five-ways");
  user.open_settings();
  user.key("End");
  CHECK_HAS(user.probe.text, "Pulled tight, the path is");
  user.key("Left", 3);
  CHECK_HAS(user.probe.text, "legend: Funnel");
  user.slide("Stage", 0);
  CHECK_HAS(user.probe.text, "Trace the outlines of the walls.");
  user.key("Ctrl+5");
  CHECK_HAS(user.probe.text, "Medial axis");
  user.click("row 3");
  user.key("End");
  CHECK_HAS(user.probe.text, "Shortest any-angle path");
  user.choose("Algorithm", "HPA*");
  CHECK_HAS(user.probe.text, "The legs join into the path.");
}

TEST_CASE("window: walls painted in an agent's way are news to it, and rewinding takes them back") {
  Driver user(scene_of("S........G/........../..........", "dstar-lite"));
  const auto shown_step = [&] { return user.model.search().playback.step(); };
  while (!contains(user.probe.text, "The agent moves to (2, 0).")) user.key("Right");
  const int painted_at = shown_step();
  user.drag({user.at(6, 0), user.at(6, 1)});
  CHECK(user.scene().map().grid.count(kWall) == 0);
  CHECK(user.scene().pane().changes ==
        std::vector<MapEdit>{{2, {6, 0}, kWall}, {2, {6, 1}, kWall}});
  CHECK(shown_step() == painted_at);
  CHECK_HAS(user.probe.text, "legend: Wall not known yet");
  user.key("Right");
  CHECK_HAS(user.probe.text, "It sees that its map is wrong in 2 cells.");
  user.key("End");
  CHECK_HAS(user.probe.text, "Arrived, 10.66");
  CHECK_HAS(user.probe.text, "2 plans: ");
  const Run& run = *user.model.search().pane().run();
  CHECK(believed_at(run, run.log.last_step()).count(kWall) == 2);
  CHECK(believed_at(run, painted_at).count(kWall) == 0);
}

}  // namespace
}  // namespace pathscope
