// Nothing that the window says is hidden, cut or said twice.
#include "support/check.hpp"
#include "support/scenes.hpp"
#include "ui/driver.hpp"

namespace pathscope {
namespace {

TEST_CASE("window: the legend of four panes names each thing once, below the maps") {
  Scene scene = scene_of("S....#..../..#..#.#../..#....#.G");
  scene.panes = {
      scene.pane(), {{}, "dijkstra"}, pane_of("astar", "manhattan"), {{}, "bidirectional-astar"}};
  Driver user(scene);
  user.model.layers().overlay = Overlay::Forced;
  user.key("End");
  const std::string& text = user.probe.text;
  CHECK(text.find("legend: Ties") == text.rfind("legend: Ties"));
  CHECK_HAS(text, "(pane 4)");
  for (const Viewport& viewport : user.probe.viewports)
    CHECK(viewport.box.max.y <= user.place("Legend").min.y);
}

TEST_CASE("window: Dijkstra's heuristic is plotted as zero") {
  Driver user(scene_of("S..../....G", "dijkstra"));
  user.click("Check");
  user.hover(user.at(0, 1));
  CHECK_HAS(user.probe.text, "(0, 1): h = 0.00, true cost 4.00");
}

TEST_CASE("window: the search fades while terrain is painted") {
  Driver user(scene_of("S......./..3...../.......G", "dijkstra"));
  user.key("End");
  const Vec clear_of_marks = user.at(0.8, 1.85);
  const int strong = user.colour_at(clear_of_marks).r;
  user.model.editor().tool = Tool::Terrain;
  user.settle();
  CHECK(user.colour_at(clear_of_marks).r > strong + 10);
}

TEST_CASE("window: a radius says that it overrides the corner rule") {
  Scene scene = scene_of("S../..G");
  scene.pane().corners = Corners::Squeeze;
  scene.pane().agent.radius = 0.2;
  Driver user(scene);
  user.open_settings();
  user.click("Movement");
  CHECK_HAS(user.probe.text, "An agent with a radius cuts no corners.");
}

}  // namespace
}  // namespace pathscope
