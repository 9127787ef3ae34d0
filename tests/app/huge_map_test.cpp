// The paths that only huge maps take, through a model without a window.
#include "shell/model.hpp"
#include "support/check.hpp"
#include "views/search/search_view.hpp"

namespace pathscope {
namespace {

// The start is in a small room, so that searching and filling are quick.
void show_huge_map(Model& model) {
  Scene scene = scene_of("SG");
  scene.map().grid = Grid(2000, 1100);
  for (int along = 0; along <= 4; ++along) {
    scene.map().grid.set({along, 4}, kWall);
    scene.map().grid.set({4, along}, kWall);
  }
  scene.panes = {scene.pane(), {{}, "dijkstra"}};
  REQUIRE(is_huge(scene.map().grid));
  model.show({Format::TextMap, scene}, "");
}

void catch_up(Model& model) {
  model.executor.set_budget(Executor::kEndless);
  model.update(0);
}

void fill_the_room(Model& model) {
  model.editor().tool = Tool::Fill;
  model.editor().press(model.document(), model.view(), {2, 2}, false, 0.1);
}

TEST_CASE("background: a run that was watched as it grew ends like one that was waited for") {
  Model model;
  model.executor.set_budget(0);
  Scene scene = scene_of("SG", "bfs");
  scene.map().grid = Grid(2000, 1100);
  scene.map().goal = Cell{300, 200};
  model.show({Format::TextMap, scene}, "");
  SearchView& view = model.search();
  view.playback.speed = Playback::kInstant;
  do {
    model.executor.run_slices();
    model.update(1000);
  } while (view.unsettled());
  const auto whole = record_run(scene);
  CHECK(view.pane().replay()->at_end());
  CHECK(view.pane().run()->outcome == whole->outcome);
  CHECK(view.pane().replay()->cursor().position() == whole->log.size());
}

TEST_CASE("background: on a huge map two panes get their turns, also after a slow fill") {
  Model model;
  show_huge_map(model);
  catch_up(model);
  const std::shared_ptr<const Run> first = model.search().pane(1).shared_run();
  REQUIRE(first != nullptr);
  fill_the_room(model);
  CHECK(model.scene().map().grid.is_free({2, 2}));
  catch_up(model);
  CHECK_FALSE(model.scene().map().grid.is_free({2, 2}));
  for (const std::size_t pane : {0, 1}) {
    CHECK(model.search().pane(pane).current());
    CHECK(model.search().pane(pane).run()->scene.map().grid == model.scene().map().grid);
  }
}

}  // namespace

}  // namespace pathscope
