#include "space/maps/sight.hpp"
#include "ui/driver.hpp"
#include "world/maps/editing/generate.hpp"

namespace pathscope {
namespace {

TEST_CASE("window: the guarantee and the verdict follow the settings at once") {
  Driver user(scene_of("S...../..#.../.....G"));
  user.open_settings();
  user.key("End");
  CHECK_HAS(user.probe.text, "Guaranteed shortest");
  user.choose("Heuristic", "Manhattan");
  CHECK_HAS(user.probe.text, "Manhattan overestimates");
  CHECK_HAS(user.probe.text, "10.1% longer than the shortest grid path, 5.83");
  CHECK_HAS(user.probe.text, "legend: Shortest");
  user.choose("Movement", "4");
  CHECK_HAS(user.probe.text, "Shortest grid path, 7.00");
  user.choose("Algorithm", "Uniform cost (Dijkstra)");
  user.hover("Heuristic");
  CHECK_HAS(user.probe.text, "Dijkstra uses no heuristic.");
}

TEST_CASE("window: line by line, the timeline, and a cell's history") {
  Driver user(scene_of("S.../...G"));
  user.key("Down");
  CHECK_HAS(user.probe.text, "lit: close n");
  user.key("Down", 3);
  CHECK_HAS(user.probe.text, "Open (1, 0) with parent (0, 0): f = 1 + 2.41 = 3.41.");
  user.key("Up");
  CHECK_HAS(user.probe.text, "lit: for each neighbour");
  user.key("Right");
  CHECK_HAS(user.probe.text, "1 expanded, 3 open");

  const Box timeline = user.place("Timeline");
  user.drag({timeline.middle(), {timeline.max.x - 1, timeline.middle().y}});
  CHECK_HAS(user.probe.text, "Shortest grid path, 3.41");
  user.key("I");
  user.click(user.at(1, 1));
  user.click("Step 2: Expanded, g = 1.41");
  CHECK_HAS(user.probe.text, "Step 2 of 4");
}

TEST_CASE("window: the menu has families, and an algorithm brings its own settings and tables") {
  Driver user("example:welcome");
  user.open_settings();
  user.click("Algorithm");
  CHECK_HAS(user.probe.text, "Without a heuristic");
  user.click("ARA*");
  CHECK(user.probe.places.contains("First weight"));
  user.key("End");
  CHECK_HAS(user.probe.text, "solutions, latest first");
  user.click("solution 1");
  CHECK_HAS(user.probe.text, "times the lowest cost");

  user.choose("Algorithm", "Depth-limited");
  CHECK_FALSE(user.probe.places.contains("First weight"));
  CHECK_HAS(user.probe.text, "Stack, top first");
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

TEST_CASE("window: sight checks are stepped through, counted, and shown as heat") {
  Driver user(scene_of("S../##./G..", "theta"));
  user.open_settings();
  user.key("Shift+Down");
  CHECK_HAS(user.probe.text, "(0, 0) sees (2, 0), across 3 cells.");
  user.key("Shift+Down");
  CHECK_HAS(user.probe.text,
            "The wall at (1, 1) hides (2, 1) from (0, 0). So g is 3 with the bend, and not 2.24.");
  CHECK_HAS(user.probe.text, "2 sight checks, 6 cells tested");
  CHECK_HAS(user.probe.text, "legend: Blocked");
  user.click("Layers");
  user.choose("Overlay", "Sight checks per cell");
  CHECK_HAS(user.probe.text, "legend: Sight checks per cell, 1 to 500");
  user.choose("Overlay", "None");
  user.choose("Algorithm", "Lazy Theta*");
  CHECK_HAS(user.probe.text, "legend: Parent not checked yet");
}

TEST_CASE("window: smoothing, the ruler, and all that is in sight") {
  Driver user(scene_of("S..../...../#...G"));
  user.open_settings();
  user.click("Smooth the path");
  user.key("End");
  CHECK_HAS(user.probe.text, "Smoothing took the length from 4.83 to 4.47.");
  CHECK_HAS(user.probe.text, "legend: Before smoothing");
  user.key("M");
  user.drag({user.at(0, 1), user.at(1, 2)});
  CHECK_HAS(user.probe.text, "legend: Blocked");
  CHECK(user.scene().map().grid.count(kWall) == 1);
  user.key("V");
  user.hover(user.at(0, 1));
  CHECK_HAS(user.probe.text, "legend: In sight: 13 cells from (0, 1)");
}

TEST_CASE("the shader and the threads see what the single check sees, cell for cell") {
  Driver user("example:welcome");
  GlSight shader;
  Random random(9);
  for (int round = 0; round < 90; ++round) {
    const Grid grid = round % 10 == 0 ? generate(301, 170, {MapKind::Random, round, 0.01})
                                      : random_scene(random, 30).grid;
    const GridGraph graph(grid, {.corners = static_cast<Corners>(round % 3)});
    const Cell eye = graph.cell(random.below(grid.cell_count()));
    std::vector<std::uint8_t> expected(graph.node_count());
    for (NodeId node = 0; node < graph.node_count(); ++node)
      expected[node] = sees(graph, eye, graph.cell(node));
    REQUIRE(visible_cells(graph, eye, 3) == expected);
    REQUIRE(shader.visible_cells(grid, graph.movement().corners, eye) == expected);
  }
}

// Repeats its answer on the 384 × 384 map of is_quicker_than_threads(), so that the window chooses
// it on any machine.
class QuickShader final : public SightDevice {
 public:
  bool is_hardware() override { return true; }
  std::optional<std::vector<std::uint8_t>> visible_cells(const Grid& grid, Corners corners,
                                                         Cell eye) override {
    if (eye != last_eye || grid.width() != 384) answer_ = shader_.visible_cells(grid, corners, eye);
    last_eye = eye;
    return answer_;
  }

  Cell last_eye = {-1, -1};

 private:
  GlSight shader_;
  std::optional<std::vector<std::uint8_t>> answer_;
};

TEST_CASE("the window takes sight from the shader while the map is painted") {
  QuickShader shader;
  Driver user(scene_of("S..../...../#...G"));
  user.model.workbench.offer_sight_device(&shader);
  user.key("V");
  user.hover(user.at(0, 1));
  CHECK_HAS(user.probe.text, "legend: In sight: 13 cells from (0, 1)");
  CHECK(shader.last_eye == Cell{0, 1});
  user.take_tool(Tool::Wall);
  user.click(user.at(1, 1));
  user.hover(user.at(0, 1));
  CHECK_HAS(user.probe.text, "legend: In sight: 2 cells from (0, 1)");
  user.key("Ctrl+Z");
  user.hover(user.at(2, 1));
  CHECK_HAS(user.probe.text, "legend: In sight: 14 cells from (2, 1)");
  CHECK(shader.last_eye == Cell{2, 1});
}

TEST_CASE("window: a wall has its colour up to its edge") {
  Driver user(load_bytes("S..\n.#.\n..G\n").scene);
  CHECK(user.colour_at(user.at(1.4, 0.6)) == user.model.theme().wall);
  CHECK(user.colour_at(user.at(1.7, 0.3)) == user.model.theme().ground);
}

}  // namespace
}  // namespace pathscope
