#include <set>

#include "analysis/runs/replay.hpp"
#include "document/tools.hpp"
#include "draw/maps/cell_image.hpp"
#include "io/files.hpp"
#include "shell/actions/actions.hpp"
#include "shell/preferences.hpp"
#include "support/check.hpp"
#include "support/places.hpp"
#include "views/common/playback.hpp"
#include "world/maps/editing/generate.hpp"

namespace pathscope {
namespace {

// Keeps the pixels of the images that it is given.
class RecordingCanvas final : public Canvas {
 public:
  std::vector<Colour> pixels;

  void image(const Raster& raster, const Box& /*box*/, bool /*smooth*/) override {
    pixels.insert(pixels.end(), raster.pixels.begin(), raster.pixels.end());
  }
  void fill(const Box& /*box*/, Colour /*colour*/, float /*rounding*/) override {}
  void polygon(std::span<const Vec> /*convex*/, Colour /*colour*/) override {}
  void polyline(std::span<const Vec> /*points*/, Colour /*colour*/, float /*width*/,
                bool /*closed*/) override {}
  void disc(Vec /*middle*/, float /*radius*/, Colour /*colour*/) override {}
  void ring(Vec /*middle*/, float /*radius*/, Colour /*colour*/, float /*width*/) override {}
  void text(Vec /*top_left*/, std::string_view /*text*/, const Type& /*type*/) override {}
  float text_width(std::string_view text, const Type& /*type*/) override {
    return static_cast<float>(text.size());
  }
  void push_clip(const Box& /*box*/) override {}
  void pop_clip() override {}
};

TEST_CASE("the cell image after any seeking, zooming and painting equals a fresh one") {
  Scene scene = scene_of("SG", "bidirectional-astar");
  scene.map().grid = generate(300, 200, {.kind = MapKind::Rooms});
  scene.map().goal = {299, 199};
  Replay replay(record_run(scene));
  const auto pixels = [&](CellImage& image, const Camera& camera) {
    RecordingCanvas canvas;
    Legend legend;
    image.draw({canvas, legend, light_theme(), {}, {camera, {{0, 0}, {400, 300}}}},
               scene.map().grid,
               {&replay.cursor(), 1, replay.run().log.size(), replay.run().log.highest_g});
    return canvas.pixels;
  };
  Random random(5);
  CellImage kept;
  Camera camera;
  for (int round = 0; round < 60; ++round) {
    if (round % 10 == 0)
      camera = {{random.real(0, 300), random.real(0, 200)},
                std::array{0.3, 0.9, 3.0}[random.below(3)]};
    if (round % 4 == 0) scene.map().grid.set({random.below(300), random.below(200)}, kWall);
    replay.seek(replay.step() + random.between(-900, 1300));
    CellImage fresh;
    REQUIRE(pixels(kept, camera) == pixels(fresh, camera));
  }
}

TEST_CASE("text wraps at spaces, but never within a place") {
  RecordingCanvas canvas;
  CHECK(wrap_text(canvas, "Open (12, 7) at 40.14", {}, 10) ==
        std::vector<std::string_view>{"Open", "(12, 7) at", "40.14"});
  CHECK(wrap_text(canvas, "abcdefg", {}, 3) == std::vector<std::string_view>{"abc", "def", "g"});
}

TEST_CASE("playback goes by the clock, and stays at the end of a changing run") {
  Playback playback;
  playback.speed = 10;
  playback.set_last(100);
  playback.play();
  for (int frame = 0; frame < 64; ++frame) playback.advance(1.0 / 32);
  CHECK(playback.step() == 20);
  playback.advance(60);
  CHECK_FALSE(playback.playing());
  playback.set_last(250);
  CHECK(playback.step() == 250);
}

TEST_CASE("no two actions share an id, or a shortcut in one world") {
  for (const Features world : {feature::kMap, feature::kGraph, feature::kPuzzle}) {
    std::set<std::string_view> taken;
    for (const Action& action : actions()) {
      CHECK(&find_action(action.id) == &action);
      const bool is_foreign_tool = std::ranges::any_of(tools(), [&](const ToolInfo& tool) {
        return action.id == fmt::format("tool-{}", tool.id) && (tool.takes.worlds & world) == 0;
      });
      for (const std::string_view shortcut : split(action.shortcut, " ")) {
        if (shortcut != "or" && !is_foreign_tool)
          CHECK_MESSAGE(taken.insert(shortcut).second, action.id);
      }
    }
  }
}

TEST_CASE("settings survive saving, and those of version 1 open whole") {
  const ScratchFolder folder;
  const Preferences expected = {true, 1.5, 1600, 900, 300, 400, {"/maps/a.map", "/maps/b.json"}};
  save_preferences(expected, folder.path());
  CHECK(read_preferences(folder.path()) == expected);
  folder.write("settings.json", read_file(project_root() / "tests/files/settings-v1.json"));
  CHECK(read_preferences(folder.path()) == expected);
}

TEST_CASE("damaged settings give the defaults, and are kept") {
  const ScratchFolder folder;
  folder.write("settings.json", "{\"dark\": tr");
  CHECK(read_preferences(folder.path()) == Preferences());
  CHECK(read_file(folder.path("settings-unreadable.json")) == "{\"dark\": tr");
}

}  // namespace
}  // namespace pathscope
