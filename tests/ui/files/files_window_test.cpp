// Files in and out through the window, and work that outlives a crash.
#include <csignal>
#include <thread>

#ifndef _WIN32
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

#include "io/files.hpp"
#include "io/maps/text_map.hpp"
#include "io/pictures/png.hpp"
#include "platform/clipboard.hpp"
#include "support/places.hpp"
#include "ui/driver.hpp"
#include "views/search/search_view.hpp"

namespace pathscope {
namespace {

void answer_with_file(Driver& user, const std::string& path) {
  user.type(path);
  user.key("Return");
}

TEST_CASE("window: a floor plan is previewed before it opens") {
  const ScratchFolder folder;
  Driver user("example:welcome");
  user.drop(folder.write("plan", "P2 4 1 255 255 0 255 255"));
  CHECK_HAS(user.probe.text, "4 × 1 pixels become 4 × 1 cells");
  CHECK(user.scene().map().grid.width() == 40);
  user.click("Swap wall and free");
  user.click("Open");
  CHECK(user.scene().map().grid.count(kWall) == 3);
}

TEST_CASE("window: a pasted matrix can be a new scene, and nonsense changes nothing") {
  Driver user("example:welcome");
  set_clipboard_text("[[0, 1, 0], [0, 0, 0]]");
  user.key("Ctrl+Shift+V");
  CHECK(text_picture(map_scene(user.scene()), {}) == ".#.\nS.G\n");
  user.key("Ctrl+C");
  CHECK(clipboard_text() == ".#.\nS.G\n");
  const Scene first = user.scene();
  set_clipboard_text("hello");
  user.key("Ctrl+V");
  CHECK_HAS(user.model.messages.error, "The clipboard:1: is prose");
  CHECK(user.scene() == first);
}

TEST_CASE("window: a trace gets its map, shows its faults and is compared") {
  const ScratchFolder folder;
  Driver user("example:welcome");
  user.drop(folder.write("mine", R"({"type": "expand", "id": 1, "x": 0, "y": 0}
    {"type": "generate", "id": 2, "pId": 1, "x": 1, "y": 1}
    {"type": "expand", "id": 2, "x": 1, "y": 1})"));
  user.key("End");
  CHECK_HAS(user.probe.text, "Without its map");
  user.click("Choose its map…");
  answer_with_file(user, folder.write("walls", ".#\n..\n"));
  CHECK_HAS(user.probe.text, "It cuts corners");
  user.model.document().edit([](Scene& scene) { scene.pane().corners = Corners::Avoid; });
  user.settle();
  CHECK_HAS(user.probe.text, "1 illegal move");
  user.click("fault 0");
  CHECK(user.model.search().playback.step() == 1);
  user.click("Compare the trace with our A*");
  CHECK_HAS(user.probe.text, "At step 2, the trace expands (1, 1), and A* expands (0, 1)");
}

TEST_CASE("window: a figure and a table are exported") {
  const ScratchFolder folder;
  Driver user("example:manhattan-lies");
  user.key("Right", 2);
  user.key("Ctrl+E");
  user.click("SVG");
  user.click("Save…");
  answer_with_file(user, folder.path("figure"));
  CHECK_HAS(user.probe.text, "Exported figure.svg");
  CHECK_HAS(read_file(folder.path("figure.svg")), "step 2 of");
  user.choose("File", "Export");
  user.click("Steps as CSV");
  answer_with_file(user, folder.path("steps"));
  CHECK(read_file(folder.path("steps.csv")).starts_with("step,x,y"));
}

#ifndef _WIN32
// Paints, leaves a second stroke unfinished, and tells `pipe` once a copy is on the disk.
[[noreturn]] void edit_until_killed(const std::string& folder, int pipe) {
  Driver user(scene_of("S..../...../....G"));
  Autosave& net = user.window().keep_unsaved_work_in(folder);
  user.drag({user.at(2, 0), user.at(2, 1)});
  user.model.editor().press(user.model.document(), user.model.view(), {4, 0}, false, 0.1);
  for (bool told = false;; std::this_thread::sleep_for(std::chrono::milliseconds(5))) {
    net.follow();
    user.model.executor.run_slices();
    for (const auto& entry : std::filesystem::directory_iterator(folder))
      told = told || (entry.path().extension() == ".json" && write(pipe, "!", 1) == 1);
  }
}

TEST_CASE("window: work survives the program being killed mid-edit") {
  const ScratchFolder folder;
  std::array<int, 2> ends = {};
  REQUIRE(pipe(ends.data()) == 0);
  const pid_t child = fork();
  if (child == 0) edit_until_killed(folder.path(), ends[1]);
  close(ends[1]);
  char sign = 0;
  CHECK(read(ends[0], &sign, 1) == 1);
  close(ends[0]);
  Executor executor;
  CHECK_MESSAGE(Recovery(executor, folder.path()).abandoned().empty(),
                "a running program's work is not on offer");
  kill(child, SIGKILL);
  waitpid(child, nullptr, 0);

  folder.write("damaged.json", "{");
  Driver user("example:welcome");
  Autosave& net = user.window().keep_unsaved_work_in(folder.path());
  user.settle();
  user.click("Restore");
  CHECK(text_picture(map_scene(user.scene()), {}) == "S.#.#\n..#..\n....G\n");
  CHECK(user.model.document().modified());
  net.clear();
  CHECK(Recovery(executor, folder.path()).abandoned().size() == 1);
}

TEST_CASE("window: a save onto a full disk leaves the old file whole") {
  const ScratchFolder folder;
  Driver user("example:welcome");
  user.model.files.save_as(folder.path("a.json"));
  user.settle();
  const std::string old = read_file(folder.path("a.json"));
  user.click(user.at(1, 1));

  rlimit usual = {};
  getrlimit(RLIMIT_FSIZE, &usual);
  const rlimit full = {100, usual.rlim_max};
  std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &full);
  user.model.files.save();
  user.model.update(0);
  setrlimit(RLIMIT_FSIZE, &usual);
  CHECK_HAS(user.model.messages.error, "a.json: cannot be saved: File too large");
  CHECK(user.model.document().modified());
  CHECK(read_file(folder.path("a.json")) == old);
  CHECK(std::distance(std::filesystem::directory_iterator(folder.path()), {}) == 1);
}
#endif

}  // namespace
}  // namespace pathscope
