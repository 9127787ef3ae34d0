// Every action and every tab of comparisons, in every world and just after a change of world.
#include "shell/files/pasting.hpp"
#include "support/kinds_of_scene.hpp"
#include "ui/driver.hpp"
#include "views/search/search_view.hpp"

namespace pathscope {
namespace {

bool leaves_the_scene(const Action& action) {
  return action.group == "File" || action.id == "paste-new" || action.id == "present";
}

void show(Driver& user, const Scene& scene) {
  user.model.show({Format::Scene, scene}, "");
  user.settle();
}

TEST_CASE("slow: every pair: an action and a world") {
  const std::vector<Scene> scenes = kinds_of_scene();
  const std::array worlds = {scenes.front(), scenes.end()[-3], scenes.back()};
  Driver user(scenes.front());
  for (const Action& action : actions()) {
    if (leaves_the_scene(action)) continue;
    // Whatever the action has opened stays open while the next world arrives.
    for (const Scene& scene : worlds) {
      INFO(action.id, " on ", scene.title);
      show(user, scene);
      const Scene before = user.scene();
      const bool is_refused = !action.refusal(user.model).empty();
      perform(user.model, action);
      user.pass(0.1);
      if (is_refused) CHECK(user.scene() == before);
      CHECK_FALSE(contains(std::exchange(user.model.messages.error, {}), "variant"));
    }
    user.model.dialogs.close();
  }
}

TEST_CASE("window: an undo that brings back a graph does not trouble a tool of maps") {
  Driver user("example:romania");
  const Scene graph = user.scene();
  user.model.document().edit([](Scene& scene) { scene = scene_of("S.G"); });
  user.settle();
  user.key("T");
  user.click("undo");
  CHECK(user.scene() == graph);
}

TEST_CASE("window: notes and reasons are those of the world on show") {
  Driver user("example:welcome");
  paste_text(user.model, "from,to,cost\nA,B,1\nB,C,2\n");
  user.settle();
  REQUIRE_FALSE(user.model.document().notes().empty());
  for (const char* action : {"cut", "delete", "rotate"})
    CHECK(find_action(action).refusal(user.model) == "This needs a map, and this is a graph.");
  user.key("Ctrl+Z");
  CHECK(user.model.document().notes().empty());
}

TEST_CASE("window: every pair: a tab of comparisons and a scene") {
  Driver user("example:welcome");
  Comparer& comparer = user.model.search().comparer;
  comparer.sample_size = comparer.seeds = 2;
  for (const Scene& scene : kinds_of_scene()) {
    show(user, scene);
    for (const ComparisonTab& tab : comparison_tabs()) {
      INFO(std::string(tab.label), " on ", scene.title);
      comparer.shown = true;
      comparer.tab = tab.tab;
      user.settle();
      CHECK((comparer.tab == tab.tab) == can_take(tab.takes, scene.world()));
      if (comparer.result() == nullptr) CHECK_HAS(comparer.error(), "This table needs");
    }
  }
}

}  // namespace
}  // namespace pathscope
