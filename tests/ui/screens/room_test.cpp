// The room that the maps get, and that nothing moves or hides what the user is at.
#include "base/text.hpp"
#include "draw/label_placer.hpp"
#include "io/files.hpp"
#include "render/figures/pixel_canvas.hpp"
#include "support/places.hpp"
#include "support/scenes.hpp"
#include "ui/driver.hpp"
#include "views/maps/crowds/crowd_painter.hpp"
#include "views/maps/crowds/crowd_tables.hpp"
#include "views/maps/crowds/crowd_view.hpp"
#include "views/search/graphs/graph_view.hpp"
#include "views/search/search_view.hpp"

namespace pathscope {
namespace {

float share_for_maps(Driver& user) {
  const Vec size = user.place("Map").size();
  return size.x * size.y / (1280 * 720);
}

TEST_CASE("window: the maps have 60% of the first screen, and 80% with the panel folded") {
  Driver user("example:welcome");
  CHECK(share_for_maps(user) >= 0.6);
  user.model.document().edit([](Scene& scene) { scene.note.clear(); });
  user.click("show-steps");
  CHECK(share_for_maps(user) >= 0.8);
  user.key("Ctrl+Z");
  CHECK(user.place("Map and words").size().x * user.place("Map and words").size().y >=
        0.8 * 1280 * 720);
}

TEST_CASE("window: panels resize and fold, and stay so") {
  const ScratchFolder folder;
  Driver user("example:welcome");
  user.click("Settings");
  for (const char* grip : {"settings splitter", "steps splitter"})
    user.drag({user.place(grip).middle(), user.place(grip).middle() - Vec(40, 0)});
  user.click("show-steps");
  save_preferences(user.model.preferences, folder.path());
  const Preferences read = read_preferences(folder.path());
  CHECK(read.left_width == 292);
  CHECK(read.right_width == 350);
  CHECK(read.shows_settings);
  CHECK_FALSE(read.shows_steps);
}

TEST_CASE("settings of version 2 keep the panels, and version 1's own default width is not kept") {
  const Preferences second = preferences_from_json(
      Json::parse(read_file(project_root() / "tests/files/settings-v2.json")));
  CHECK(second.shows_settings);
  CHECK_FALSE(second.shows_steps);
  CHECK(second.tables_height == 200);
  const Json first =
      Json::parse(R"({"format": "pathscope-settings", "version": 1, "right_width": 330})");
  CHECK(preferences_from_json(first).right_width == Preferences().right_width);
}

TEST_CASE("window: a tool has one place in every view, and a tab keeps its place") {
  Driver user("example:manhattan-lies");
  const auto before = user.probe.places;
  user.key("End");
  for (const char* name : {"Step", "Check", "Stops", "Algorithm", "Heuristic"})
    CHECK(user.place(name) == before.at(name));
  for (const char* view : {"2", "3"}) {
    user.key(view);
    for (const auto& [name, box] : before) {
      if (name.starts_with("tools: ") || name == "undo") CHECK(user.place(name) == box);
    }
  }
}

TEST_CASE("window: a tooltip covers no control") {
  Driver user("example:welcome");
  user.open_settings();
  int shown = 0;
  for (const auto& [name, box] : std::vector(user.probe.targets)) {
    user.hover(box.middle());
    if (!user.probe.places.contains("Tooltip")) continue;
    ++shown;
    for (const auto& [other, place] : user.probe.targets)
      CHECK_MESSAGE(!overlap(user.place("Tooltip"), place), name, " covers ", other);
  }
  CHECK(shown > 25);
}

TEST_CASE("window: three panes leave no quarter empty") {
  Driver user("example:welcome");
  user.key("Ctrl+3");
  user.key("End");
  REQUIRE(user.probe.viewports[2].box.min.y > user.probe.viewports[0].box.max.y);
  const ShortTable summary = user.model.view().pane_summary();
  CHECK(summary.rows[0].cells == std::vector<std::string>{"A*", "51.07", "0.0%", "812"});
  const Vec corner = {user.probe.viewports[1].box.middle().x + 50, user.at(0, 0, 2).y - 40};
  CHECK(user.colour_at(corner) == user.model.theme().panel);
}

TEST_CASE("window: a click on the legend hides a layer, and another brings it back") {
  Driver user("example:welcome");
  user.key("End");
  const Box entry = user.place("layer Open");
  user.click("layer Open");
  CHECK_FALSE(user.model.layers().open);
  CHECK_HAS(user.probe.text, "hidden: Open");
  CHECK(user.place("layer Open") == entry);
  user.click("layer Open");
  CHECK(user.model.layers().open);
  CHECK_FALSE(user.model.document().modified());
}

TEST_CASE("window: a click on a number types it, in one step of undo") {
  Driver user("example:welcome");
  user.click("Weight");
  CHECK(user.scene().pane().weight == 1);
  user.type("12.5");
  user.key("Return");
  CHECK(user.scene().pane().weight == 12.5);
  user.key("Ctrl+Z");
  CHECK(user.scene().pane().weight == 1);
}

void find_and_go(Driver& user, const std::string& words) {
  user.key("Ctrl+P");
  user.type(words);
  user.key("Return");
  user.settle();
}

TEST_CASE("window: one box finds an algorithm, a setting, a command, a layer and a lesson") {
  Driver user("example:welcome");
  find_and_go(user, "uniform cost");
  CHECK(user.scene().pane().algorithm == "dijkstra");
  find_and_go(user, "corners");
  CHECK(user.probe.places.contains("Corners"));
  find_and_go(user, "two panes");
  CHECK(user.scene().panes.size() == 2);
  find_and_go(user, "overlay clearance");
  CHECK(user.model.layers().overlay == Overlay::Clearance);
  find_and_go(user, "repulsion");
  CHECK(user.model.editor().mode == Mode::Fields);
  find_and_go(user, "tidy");
  CHECK_HAS(user.probe.text, "This needs a graph, and this is a map.");
  user.key("Escape");
  user.model.document().mark_kept();
  find_and_go(user, "lesson romania");
  CHECK(user.model.lesson_player.built_in() == "lesson:romania");
}

TEST_CASE("window: a message that names a setting leads to it") {
  Scene scene = scene_of("S......../........./........G");
  scene.pane().max_expansions = 2;
  Driver user(scene);
  user.key("End");
  user.click("Limit ▸");
  user.settle();
  CHECK(user.probe.places.contains("Limit"));
}

TEST_CASE("window: menus offer what fits the world") {
  Driver user("example:romania");
  user.click("Edit");
  CHECK(user.probe.places.contains("Tidy the layout"));
  CHECK_FALSE(user.probe.places.contains("Resize…"));
}

TEST_CASE("window: going to a step zooms in on its node, and keeps the explanation") {
  Driver user("example:manhattan-lies");
  user.key("End");
  user.click("Check");
  const PathExplanation why = user.model.search().debugger.findings()->explanation;
  user.click(fmt::format("Go to step {}", why.step));
  const Viewport& viewport = user.probe.viewports[0];
  CHECK(viewport.zoom() >= kNumbersFrom);
  CHECK(viewport.box.contains(viewport.to_screen(*why.node->cell)));
  CHECK_HAS(user.probe.text, why.sentence);
}

TEST_CASE("window: a sight check that is stepped to is large and in sight") {
  Scene scene(GridWorld(Grid(400, 300)));
  scene.map().start = {20, 20};
  scene.map().goal = {380, 280};
  scene.pane().choose("theta");
  Driver user(scene);
  user.model.view().seek(3);
  user.key("Shift+Down");
  CHECK(user.probe.viewports[0].zoom() >= 25);
  CHECK(user.probe.viewports[0].box.contains(user.at(20, 20)));
}

TEST_CASE("window: a town's name is nearer to it than to any other, at every size") {
  Driver user("example:romania");
  user.key("End");
  const NamedGraph& graph = *user.scene().as<GraphWorld>().graph;
  for (const Vec size : {Vec(1366, 768), Vec(1024, 600), Vec(390, 720)}) {
    for (const bool presenting : {false, true}) {
      user.resize(size);
      user.model.presenting = presenting;
      user.model.show_settings(true);
      user.settle();
      const DrawnGraph& drawn = dynamic_cast<GraphView&>(user.model.workbench.world()).tools.drawn;
      std::size_t named = 0;
      for (const GraphLabel& label : drawn.labels) {
        if (label.kind != GraphLabel::Kind::Name) continue;
        ++named;
        // A name may have its h between it and its node.
        const Box block = {label.box.min, label.box.max + Vec(0, label.box.size().y)};
        const Vec at = drawn.viewport.to_screen(graph.nodes[label.owner].at);
        CHECK(glm::distance(at, glm::clamp(at, block.min, block.max)) < 3.2F * drawn.radius + 12);
      }
      // A presenter's drawer leaves a phone too little room for them all.
      CHECK(named >= (size.x < 700 && presenting ? 15 : graph.nodes.size()));
    }
  }
}

TEST_CASE("window: terrain keeps its colour under a search, and only terrain is hatched") {
  Scene scene = scene_of("S......./..3...../.......G", "dijkstra");
  scene.map().decor.terrains = {{"Water", terrain_costing(3), {0x86, 0xbb, 0xe8}}};
  Driver user(scene);
  user.model.layers().numbers = user.model.layers().parents = false;
  user.key("End");
  const auto colours_along_top = [&](double x) {
    std::set<int> blues;
    for (double across = -0.4; across < 0; across += 0.02)
      blues.insert(user.colour_at(user.at(x + across, 0.62)).b);
    return blues;
  };
  CHECK(colours_along_top(2).contains(0xe8));
  CHECK(colours_along_top(2).size() > 1);
  CHECK(colours_along_top(1).size() == 1);
}

TEST_CASE("window: lengths on a map with a scale are in metres first") {
  Scene scene = scene_of("S........G");
  scene.map().frame = MapFrame{.cell = 0.05};
  Driver user(scene);
  user.key("End");
  CHECK_HAS(user.probe.text, "Shortest grid path, 0.45 m");
}

TEST_CASE("window: each of several agents is listed with its outcome") {
  Driver user("example:warehouse");
  user.key("End");
  const std::size_t count = user.scene().map().field.extra_agents.size() + 1;
  for (std::size_t agent = 1; agent <= count; ++agent)
    CHECK_HAS(user.probe.text, fmt::format("legend: Agent {}", agent));
  user.click("agent 2");
  CHECK(user.model.workbench.view_state().agent == 1);
}

TEST_CASE(
    "window: a crowd's timeline spans its run so far, and its plots begin with whole people") {
  Driver user("example:evacuation");
  CrowdView& crowd = user.model.workbench.crowds();
  const Plot empty = exit_plot(PlotKind::Out, crowd.timeline()->state(), light_theme());
  PixelCanvas canvas(200, 100);
  CHECK(draw_plot(canvas, {{0, 0}, {200, 100}}, empty, light_theme(), 1).values.max.y >= 1);
  user.pass(4);
  CHECK(crowd.timeline_end() == 200);
  user.click(user.place("Timeline").middle());
  CHECK(std::abs(crowd.playback.step() - 100) <= 1);
  CHECK(crowd.timeline_end() == 200);
}

TEST_CASE("the forces of a flock, and those of a person, differ in colour") {
  for (const auto& names :
       {std::vector{"Separation", "Alignment", "Cohesion", "Wander", "Walls", "Flee", "Run"},
        std::vector{"Drive", "Repulsion", "Contact", "Walls"}}) {
    for (const char* name : names)
      CHECK(std::ranges::count(names, push_colour(name), push_colour) == 1);
  }
}

}  // namespace
}  // namespace pathscope
