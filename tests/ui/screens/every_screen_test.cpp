// Every panel and dialog of every view, on a laptop, a tablet and a phone.
#include "base/text.hpp"
#include "io/files.hpp"
#include "io/scene/examples.hpp"
#include "support/places.hpp"
#include "ui/driver.hpp"
#include "ui/screens/text_audit.hpp"
#include "views/search/search_view.hpp"

namespace pathscope {
namespace {

constexpr std::array kScreens = {Vec(1280, 720), Vec(820, 1100), Vec(390, 720)};

class ScreenTour : public Driver {
 public:
  explicit ScreenTour(Vec size) : Driver("example:welcome") {
    resize(size);
    uses_finger = size.x < 700;
    hover(Vec(-1));
  }

  void open(const std::string& name) {
    model.dialogs.close();
    model.document().mark_kept();
    model.files.open(name);
    settle();
  }

  void run(const char* action) {
    perform(model, find_action(action));
    settle();
  }

  void inspect(const std::string& what) {
    hover(Vec(-1));
    std::vector<std::string> faults = faults_of_text();
    if (contains(probe.text, "\ncut off: ")) faults.emplace_back("a number is cut off");
    for (const auto& [name, box] : probe.targets) {
      if (uses_finger && std::min(box.size().x, box.size().y) < kFingerSize)
        faults.push_back(fmt::format("{} is {} by {}", name, box.size().x, box.size().y));
    }
    CHECK_MESSAGE(faults.empty(), fmt::format("{} wide, {}, {}: {}", display().size().x,
                                              scene().title, what, join(faults, "; ")));
  }

  // With every fold open, and page by page to the end.
  void inspect_settings() {
    model.show_settings(true);
    settle();
    for (int notches = 0; notches < 12; ++notches) {
      for (const char* name : {"Robot", "Movement", "Open list", "Layers", "Agent", "Run",
                               "Abilities", "Switching", "Weight and limit"}) {
        if (probe.places.contains(name) && place(name).max.y < display().size().y - 50 &&
            unfolded_.insert(name).second)
          click(name);
      }
      inspect("settings");
      wheel({model.uses_sheets ? 4 : place("settings splitter").max.x + 2, display().size().y - 60},
            -2);
    }
    wheel({model.uses_sheets ? 4 : place("settings splitter").max.x + 2, display().size().y - 60},
          100);
    model.show_settings(false);
    settle();
  }

  void inspect_steps() {
    model.view().seek(model.view().playback.last() / 2);
    settle();
    inspect("a step");
    key("End");
    for (const auto tab : {Debugger::Tab::Check, Debugger::Tab::Heuristic,
                           Debugger::Tab::Breakpoints, Debugger::Tab::Step}) {
      model.search().debugger.tab = tab;
      settle();
      inspect(fmt::format("tab {}", static_cast<int>(tab)));
    }
  }

  void inspect_popup(const std::string& button) {
    if (!probe.places.contains(button)) return;
    click(button);
    inspect(button);
    click(display().size() - 2.0F);
  }

 private:
  std::set<std::string> unfolded_;
};

TEST_CASE("slow: screens: the panels of every view and world") {
  const std::string trace = (project_root() / "tests/files/programs/wrong-way.jsonl").string();
  for (const Vec size : kScreens) {
    ScreenTour user(size);
    for (const std::string name :
         {"example:welcome", "example:manhattan-lies", "example:road-and-swamp", "example:romania",
          "example:eight-puzzle", "example:fog", "example:bug-trap", "example:any-angle",
          trace.c_str(), "example:warehouse", "example:crossing-traffic", "example:evacuation",
          "example:predator", "example:hexagons", "example:boat-and-tank", "example:flow-field",
          "example:tree-of-constraints"}) {
      user.open(name);
      if (user.scene().mode == Mode::Crowds) {
        user.pass(1);
        user.model.view().inspect(user.scene().world().bounds().middle());
        user.inspect("a crowd");
      } else {
        user.inspect_steps();
      }
      user.inspect_settings();
      for (const char* menu :
           {"Algorithm", "Heuristic", "Escape method", "Group", "Show", "more", "layers"})
        user.inspect_popup(menu);
      user.run("present");
      for (const Drawer drawer : {Drawer::Settings, Drawer::Exhibits, Drawer::None}) {
        user.model.drawer = drawer;
        user.settle();
        user.inspect(fmt::format("presenting {}", static_cast<int>(drawer)));
      }
      user.run("present");
    }
  }
}

TEST_CASE("slow: screens: the tools, the tables, the quiz and the menus") {
  for (const Vec size : kScreens) {
    ScreenTour user(size);
    for (const char* view : {"view-crowds", "view-fields", "view-search"}) {
      user.run(view);
      for (const ToolGroup& group : tool_groups())
        user.inspect_popup(fmt::format("tools: {}", group.caption));
    }
    for (const char* action :
         {"tool-terrain", "select-all", "symmetry", "panes-3", "panes-4", "panes-2"}) {
      user.run(action);
      user.inspect(action);
    }
    Comparer& comparer = user.model.search().comparer;
    comparer.sample_size = comparer.seeds = comparer.ranked_queries = 2;
    for (const ComparisonTab& tab : comparison_tabs()) {
      if (tab.tab == Comparer::Tab::Dominance) user.open("example:eight-puzzle");
      comparer.shown = true;
      comparer.tab = tab.tab;
      user.settle();
      user.inspect(tab.label);
    }
    user.open("example:welcome");
    user.run("tables");
    user.run("quiz");
    user.inspect("the quiz");
    if (user.uses_finger) user.click("menu");
    for (const char* menu : {"Help", "Teach", "Compare", "View", "Edit", "File"}) {
      user.click(menu);
      user.inspect(menu);
      user.uses_finger ? user.click(menu) : user.key("Escape");
    }
  }
}

TEST_CASE("slow: screens: every dialog") {
  const std::filesystem::path files = project_root() / "tests/files";
  const ScratchFolder folder;
  for (const Vec size : kScreens) {
    ScreenTour user(size);
    user.open("lesson:first-steps");
    user.run("quiz");
    for (int index = 1; index <= static_cast<int>(Dialog::About); ++index) {
      const auto dialog = static_cast<Dialog>(index);
      // These three need a file, and follow below.
      if (dialog == Dialog::Grid || dialog == Dialog::Columns || dialog == Dialog::Recover)
        continue;
      user.model.dialogs.open(dialog);
      user.settle();
      user.inspect(fmt::format("dialog {}", index));
      for (const char* tab : {"Question", "Task", "Beside the map", "Results"}) {
        if (dialog != Dialog::EditPage) break;
        user.click(tab);
        user.inspect(tab);
      }
    }
    user.open(folder.write("symbols.txt", "#####\n#?.!#\n#.~.#\n#####\n"));
    REQUIRE(user.model.dialogs.shown() == Dialog::Grid);
    user.inspect("symbols");
    user.open(folder.write(
        "edges.csv",
        "from,to,minutes,euros\nAmsterdam,Rotterdam,40,17\nRotterdam,Antwerp,32,25\n"));
    REQUIRE(user.model.dialogs.shown() == Dialog::Columns);
    user.inspect("columns");
    user.open(folder.write("broken.json", "{\"format\": "));
    user.inspect("an error");
    user.model.messages.error.clear();
    const ScratchFolder unsaved;
    unsaved.write("left.json", read_file(files / "unsaved-v3.json"));
    user.window().keep_unsaved_work_in(unsaved.path());
    user.settle();
    REQUIRE(user.model.dialogs.shown() == Dialog::Recover);
    user.inspect("unsaved work");
  }
}

TEST_CASE("slow: screens: every page of the course") {
  for (const Vec size : {kScreens.front(), kScreens.back()}) {
    ScreenTour user(size);
    for (const Example& lesson : lessons()) {
      user.open(fmt::format("lesson:{}", lesson.id));
      for (std::size_t page = 0; page < user.model.lesson_player.lesson()->pages.size(); ++page) {
        // A crowd would take long to reach its page's moment.
        if (user.model.lesson_player.lesson()->pages[page].view_state.scene.mode == Mode::Crowds)
          continue;
        user.model.lesson_player.turn_to(page);
        user.settle();
        user.inspect(fmt::format("{} page {}", lesson.id, page + 1));
      }
    }
  }
}

TEST_CASE("window: the audit of text finds a cut letter and an overlap") {
  Driver user("example:welcome");
  CHECK(faults_of_text().empty());
  user.model.document().edit([](Scene& scene) {
    scene.map().decor.remarks = {{.text = "Overlapping", .at = {5, 5}},
                                 {.text = "Another label", .at = {5.2, 5}}};
  });
  user.settle();
  CHECK_HAS(join(faults_of_text(), ""), "letters overlap");
  user.model.document().edit([](Scene& scene) {
    scene.map().decor.remarks = {{.text = std::string(80, 'W'), .at = {0, 5}}};
  });
  user.settle();
  CHECK_HAS(join(faults_of_text(), ""), "a letter is cut");
}

}  // namespace
}  // namespace pathscope
