// A student with a phone.
#include "base/text.hpp"
#include "ui/driver.hpp"

namespace pathscope {
namespace {

struct Phone : Driver {
  Phone() : Driver("example:welcome") {
    uses_finger = true;
    resize({390, 720});
    hover(Vec(-1));
  }

  static Vec sheet() { return {60, 610}; }
};

TEST_CASE("window: on a phone one paints, moves the goal, changes the algorithm and plays") {
  Phone user;
  CHECK(user.probe.viewports[0].box_of(user.scene().map().grid).size().x > 330);
  user.drag({user.at(12, 2), user.at(15, 2)});
  CHECK_FALSE(user.scene().map().grid.is_free({14, 2}));
  user.drag({user.at(32, 16), user.at(38, 28)});
  CHECK(user.scene().map().goal == Cell{37, 27});
  user.choose("Algorithm", "Uniform cost (Dijkstra)");
  CHECK(user.scene().pane().algorithm == "dijkstra");
  user.click("to-start");
  user.click("play");
  user.pass(1);
  CHECK(user.model.view().playback.step() > 0);
  user.click("Tool");
  CHECK_HAS(user.probe.text, "Drag to paint walls, hold and drag to erase");
}

TEST_CASE("window: a pinch paints nothing, though its first finger had begun to") {
  Phone user;
  const Scene before = user.scene();
  user.begin_pinch(user.at(12, 2), user.at(15, 2));
  CHECK(user.scene() == before);
  CHECK_FALSE(user.model.document().can_undo());
  CHECK_FALSE(user.model.document().can_redo());
}

TEST_CASE("window: on a phone a finger scrolls a sheet, and changes no setting on its way") {
  Phone user;
  user.click("Settings");
  const Scene before = user.scene();
  user.swipe_to("Movement", user.place("Weight").middle());
  CHECK(user.probe.places.contains("Movement"));
  CHECK(user.scene() == before);
  const float low = user.place("Map").size().y;
  user.click("Settings");
  CHECK(user.place("Map").size().y > low + 150);
}

TEST_CASE("window: on a phone one takes a lesson with its task") {
  Phone user;
  user.choose("menu", "Gallery");
  user.swipe_to("lesson:ties-and-weights", {200, 500});
  user.click("lesson:ties-and-weights");
  const LessonPlayer& lesson_player = user.model.lesson_player;
  REQUIRE(lesson_player.page() != nullptr);
  while (!lesson_player.page()->task) {
    if (lesson_player.awaits_answer()) {
      user.swipe_to("choice 1", Phone::sheet());
      user.click("choice 1");
      CHECK(lesson_player.progress().choice == 0);
    }
    user.click("page-forward");
  }
  user.click("Settings");
  user.click("Weight");
  user.type("1.5");
  user.key("Return");
  CHECK_HAS(user.probe.text, "You have solved the task.");
}

}  // namespace
}  // namespace pathscope
