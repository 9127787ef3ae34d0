// Growing, cancelling and failing, as the user sees them.
#include "ui/driver.hpp"
#include "views/maps/crowds/crowd_view.hpp"
#include "views/search/search_view.hpp"

namespace pathscope {
namespace {

TEST_CASE("window: Cancel stops long work, while frames go on") {
  Driver user("example:evacuation");
  user.model.executor.set_budget(0.002);
  const auto held = std::make_shared<int>();
  user.model.workbench.crowds().experiment.start([held](Progress& progress) -> Table {
    for (;;) progress.report(0.5);
  });
  while (!user.probe.places.contains("Cancel")) user.window().frame(0);
  user.click_without_settling("Cancel");
  REQUIRE_FALSE(user.model.workbench.crowds().experiment.busy());
  while (held.use_count() > 1) user.window().frame(0);
  CHECK(user.model.messages.error.empty());
}

// It would take a thousand million expansions, so it is under way for as long as a test lasts.
Scene endless_search() {
  Scene scene = scene_of("SG", "iterative-deepening");
  scene.map().grid = Grid(1400, 1400);
  scene.map().goal = Cell{1399, 1399};
  scene.pane().max_expansions = 1'000'000'000;
  return scene;
}

TEST_CASE("window: a long search plays while it is recorded, and claims no result") {
  Driver user("example:welcome");
  user.model.executor.set_budget(0.002);
  user.model.show({Format::TextMap, endless_search()}, "");
  SearchView& view = user.model.search();
  const auto frames_until = [&](const auto& is_reached) {
    do user.window().frame(0.01);
    while (!is_reached());
  };
  frames_until([&] { return view.pane().is_growing() && view.pane().replay()->step() > 0; });
  CHECK_HAS(user.probe.text, " so far");
  CHECK(view.results().members().empty());

  view.seek(view.playback.last());
  const int reached = view.playback.step();
  frames_until([&] { return view.pane().replay()->step() > reached; });
  CHECK_FALSE(view.playback.at_end());
  CHECK_HAS(user.probe.text, "The search is still running.");

  view.seek(3);
  view.debugger.breakpoints.nodes = {Cell{2, 2}};
  view.playback.play();
  for (int frame = 0; frame < 3; ++frame) user.window().frame(1);
  CHECK(view.playback.step() == 3);

  view.job()->cancel();
  user.window().frame(0);
  CHECK(user.probe.places.contains("Cancelled: plan again"));
}

TEST_CASE("window: a job that fails says why") {
  Driver user("example:evacuation");
  user.model.workbench.crowds().experiment.start(
      [](Progress&) -> Table { throw std::logic_error("a bug"); });
  user.settle();
  CHECK_HAS(user.probe.text, "an error in Pathscope itself: a bug");
}

}  // namespace

}  // namespace pathscope
