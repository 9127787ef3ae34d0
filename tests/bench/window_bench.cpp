// The window's own work: for a frame, at rest, and for each control on the largest map.
#include <numeric>
#include <thread>

#include <SDL.h>
#include <fmt/format.h>
#include <sys/resource.h>

#include "base/text.hpp"
#include "bench/benchmarks.hpp"
#include "io/graphs/graph_writers.hpp"
#include "io/maps/text_map.hpp"
#include "shell/window.hpp"
#include "support/graphs.hpp"
#include "support/naive_fleets.hpp"
#include "support/places.hpp"
#include "views/search/search_view.hpp"

namespace pathscope {
namespace {

class Sitting {
 public:
  explicit Sitting(const Scene& scene) {
    model.preferences.scale = 1;
    window.emplace(model);
    model.show({Format::TextMap, scene}, "");
  }

  // At sixty frames a second until nothing is left to do, or for `seconds`. Gives the slowest
  // frame.
  double settle(double seconds = 60) {
    double slowest = 0;
    int calm = 0;
    for (const Stopwatch all; calm < 2 && all.seconds() < seconds;
         calm = model.unsettled() ? 0 : calm + 1) {
      const Stopwatch frame;
      window->frame(1.0 / 60);
      slowest = std::max(slowest, window->own_seconds());
      std::this_thread::sleep_for(std::chrono::duration<double>(1.0 / 60 - frame.seconds()));
    }
    return slowest;
  }

  void act(const char* id) { perform(model, find_action(id)); }
  void edit(const std::function<void(Scene&)>& change) { model.document().edit(change); }
  void drag(Tool tool, Point from, Point to) {
    model.editor().tool = tool;
    model.editor().press(model.document(), model.view(), from, false, 0.1);
    model.editor().drag(model.document(), to);
    model.editor().release();
  }

  Model model;
  std::optional<Window> window;
};

double playing_frame_seconds(int side, double speed) {
  Sitting user(flood_scene(side, side));
  user.model.search().playback.pause();
  user.settle();
  Playback& playback = user.model.search().playback;
  std::vector<double> seconds;
  for (const int part : {1, 2, 3}) {
    user.model.search().seek(playback.last() / 5 * part);
    user.settle();
    if (speed > 0) playback.speed = speed;
    playback.play();
    for (int frame = 0; frame < 60; ++frame) {
      user.window->frame(1.0 / 60);
      seconds.push_back(user.window->own_seconds());
    }
  }
  return std::accumulate(seconds.begin(), seconds.end(), 0.0) / static_cast<double>(seconds.size());
}

rusage own_usage() {
  rusage usage = {};
  getrusage(RUSAGE_SELF, &usage);
  return usage;
}

double share_of_core_at_rest() {
  constexpr int kSeconds = 5;
  const ScratchFolder folder;
  Sitting user(load("example:welcome").scene);
  user.window->keep_unsaved_work_in(folder.path());
  user.act("to-end");
  user.settle();
  double used = 0;
  const std::jthread timer([&] {
    std::this_thread::sleep_for(std::chrono::seconds(2));
    const std::clock_t before = std::clock();
    std::this_thread::sleep_for(std::chrono::seconds(kSeconds));
    used = static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC;
    SDL_Event quit = {SDL_QUIT};
    SDL_PushEvent(&quit);
  });
  run_main_loop({[&] { return user.window->tick() ? user.window->pace() : Pace::Quit; }, [] {}});
  return used / kSeconds;
}

using Control = std::pair<const char*, std::function<void(Sitting&)>>;

std::vector<Control> search_controls(const std::string& file) {
  const auto settings = [](const char* algorithm) {
    return [algorithm](Sitting& user) {
      user.edit([&](Scene& scene) { scene.pane().choose(algorithm); });
    };
  };
  const auto overlay = [](Overlay chosen) {
    return [chosen](Sitting& user) { user.model.layers().overlay = chosen; };
  };
  const auto action = [](const char* id) { return [id](Sitting& user) { user.act(id); }; };
  return {{"Open it, and play A* for ten seconds",
           [file](Sitting& user) { user.model.files.open(file); }},
          {"Go to the end", action("to-end")},
          {"Paint", [](Sitting& user) { user.drag(Tool::Wall, {900, 900}, {3000, 1000}); }},
          {"Undo", action("undo")},
          {"Zoom in",
           [](Sitting& user) {
             user.model.workbench.camera.zoom(6, user.model.scene().world().bounds());
           }},
          {"Pan", [](Sitting& user) { user.model.workbench.camera.now.middle += 700.0; }},
          {"Fit", action("fit")},
          {"Flood it all, by Dijkstra", settings("dijkstra")},
          {"Go to the start", action("to-start")},
          {"Go to the end of the recording", action("to-end")},
          {"Step back by one line", action("line-back")},
          {"Select a cell", [](Sitting& user) { user.model.editor().selected = Cell{2000, 300}; }},
          {"Overlay: clearance", overlay(Overlay::Clearance)},
          {"Overlay: h − true cost", overlay(Overlay::Error)},
          {"No overlay", overlay(Overlay::None)},
          {"Jump point search", settings("jps")},
          {"Two panes", action("panes-2")},
          {"Four panes", action("panes-4")},
          {"One pane", action("panes-1")},
          {"Drag a rectangle over half of it",
           [](Sitting& user) { user.drag(Tool::Rectangle, {1000, 10}, {4700, 4000}); }},
          {"Fill the rest",
           [](Sitting& user) {
             user.drag(Tool::Fill, centre(*user.model.scene().map().start) + 1.0, {});
           }},
          {"Undo both", [](Sitting& user) { user.act("undo"), user.act("undo"); }},
          {"Save", [file](Sitting& user) { user.model.files.save_as(file + ".json"); }}};
}

std::vector<Control> graph_controls(const std::string& file) {
  const auto pan = [](Sitting& user) { user.model.workbench.camera.now.middle += 20.0; };
  const auto zoom = [](Sitting& user) {
    user.model.workbench.camera.zoom(8, user.model.scene().world().bounds());
  };
  return {{"Open it as DOT, and play the search",
           [file](Sitting& user) { user.model.files.open(file); }},
          {"Play it again",
           [](Sitting& user) { user.act("to-start"), user.model.view().playback.play(); }},
          {"Pan", pan},
          {"Zoom in", zoom},
          {"Zoom in to single edges", zoom},
          {"Pan there", pan},
          {"Show the search tree", [](Sitting& user) { user.act("tree"); }}};
}

void time_controls(const std::vector<Control>& controls) {
  Sitting user(load("example:welcome").scene);
  user.settle(0.2);
  fmt::print(
      "| Control | Slowest frame, ms | Done after, s | Peak memory so far, MiB "
      "|\n|---|--:|--:|--:|\n");
  for (const auto& [name, use] : controls) {
    const Stopwatch stopwatch;
    use(user);
    const double at_once = stopwatch.seconds();
    const double slowest = user.settle();
    fmt::print("| {} | {:.0f} | {:.1f} | {} |\n", name, 1e3 * std::max(at_once, slowest),
               stopwatch.seconds(), own_usage().ru_maxrss / 1024);
    std::fflush(stdout);
  }
}

// From a stroke until the new search has a step on show, and until it has its verdict.
std::pair<double, double> seconds_after_stroke(Sitting& user, double row) {
  Pane& pane = user.model.search().pane();
  const Stopwatch stopwatch;
  user.drag(Tool::Wall, {900, row}, {3000, row + 100});
  do {
    user.settle(1e-3);
  } while (!pane.current() || pane.replay()->step() == 0);
  const double first = stopwatch.seconds();
  while (!pane.finished_run()) user.settle(1e-3);
  return {first, stopwatch.seconds()};
}

std::vector<Control> motion_controls() {
  const auto play_crowd = [](const char* example, int side, int agents) {
    return [=](Sitting& user) {
      Scene scene = load(example).scene;
      scene.map().grid = Grid(side, side);
      scene.map().shapes.clear();
      scene.map().crowd.groups[0].areas = {{{{0, 0}, Point(side - 10)}, agents}};
      for (Exit& exit : scene.map().crowd.exits) exit.box = {Point(side - 5), Point(side - 1)};
      scene.map().crowd.duration = 1;
      user.model.show({Format::TextMap, scene}, "");
    };
  };
  return {{"Fields: switch to them", [](Sitting& user) { user.act("view-fields"); }},
          {"Fields: change the repulsion",
           [](Sitting& user) { user.edit([](Scene& scene) { scene.map().field.k_rep = 50; }); }},
          {"Crowds: switch to them", [](Sitting& user) { user.act("view-crowds"); }},
          {"Crowds: play a flock of 100,000, on 500²", play_crowd("example:flock", 500, 100'000)},
          {"Crowds: play 10,000 people, on 200²", play_crowd("example:evacuation", 200, 10'000)}};
}

}  // namespace

void bench_fleet_frames() {
  constexpr int kFrames = 120;
  fmt::print(
      "| Map | Playing | Own work, ms a frame | With software OpenGL |\n|---|---|--:|--:|\n");
  for (const char* map : {"random-64-64-10", "den520d"}) {
    Scene scene = benchmark_fleet(map, 1000, FleetMethod::Lacam);
    scene.mode = Mode::Fleets;
    Sitting user(scene);
    for (const std::string_view what : {"The planning", "The plan", "The plan, in the cube"}) {
      user.model.layers().cube = what.ends_with("cube");
      user.act("to-end");
      user.settle();
      if (what == "The planning") user.model.view().seek(user.model.view().playback.last() / 2);
      user.act(what == "The planning" ? "play" : "time-play");
      double own = 0;
      const Stopwatch all;
      for (int frame = 0; frame < kFrames; ++frame) {
        user.window->frame(1.0 / 60);
        own += user.window->own_seconds();
      }
      fmt::print("| {} | {} | {} | {} |\n", map, what, rounded(own / kFrames * 1e3),
                 rounded(all.seconds() / kFrames * 1e3));
    }
  }
}

void bench_frames() {
  fmt::print("| Speed | 256², ms a frame | 4096², ms a frame | Ratio |\n|---|--:|--:|--:|\n");
  for (const double speed : {1000.0, 0.0}) {
    const double small = playing_frame_seconds(256, speed);
    const double large = playing_frame_seconds(4096, speed);
    fmt::print("| {} | {:.2f} | {:.2f} | {} |\n",
               speed > 0 ? "1,000 steps a second" : "The whole recording in ten seconds",
               small * 1e3, large * 1e3, in_bold(large / small));
  }
  fmt::print("\nAt rest, in percent of a core: {}.\n", in_bold(100 * share_of_core_at_rest()));
}

void bench_controls() {
  const ScratchFolder folder;
  Scene large = flood_scene(4760, 6400);
  large.pane() = {};
  const std::string file =
      folder.write("large.txt", to_text_map(map_scene(std::exchange(large, {}))));
  std::vector<Control> controls = search_controls(file);
  std::ranges::move(motion_controls(), std::back_inserter(controls));
  time_controls(controls);
}

void bench_panes() {
  const auto open = [](Sitting& user) {
    user.model.show({Format::TextMap, flood_scene(4760, 6400)}, "");
  };
  time_controls(
      {{"Open it, and play A* for ten seconds", open},
       {"Four panes", [](Sitting& user) { user.act("panes-4"); }},
       {"Go to the end", [](Sitting& user) { user.act("to-end"); }},
       {"Paint", [](Sitting& user) { user.drag(Tool::Wall, {900, 900}, {3000, 1000}); }}});
}

void bench_painting() {
  fmt::print(
      "| Algorithm | First steps on screen, s | Whole search, s | Share |\n|---|--:|--:|--:|\n");
  for (const char* algorithm : {"astar", "dijkstra", "jps"}) {
    Scene large = flood_scene(4760, 6400);
    large.pane() = {{}, algorithm};
    Sitting user(large);
    user.settle(1);
    user.act("to-end");
    user.settle();
    std::array<std::pair<double, double>, 3> strokes;
    for (double row = 0; auto& stroke : strokes) {
      row += 900;
      stroke = seconds_after_stroke(user, row);
      user.settle();
    }
    std::ranges::sort(strokes);
    const auto [first, whole] = strokes[1];
    fmt::print("| `{}` | {:.2f} | {:.2f} | {} |\n", algorithm, first, whole,
               in_bold(first / whole));
  }
}

void bench_watching() {
  constexpr int kSide = 40;
  fmt::print("| Its open list | Expansions | From a stroke to the verdict, s |\n|---|--:|--:|\n");
  for (const auto& [function, list] : {std::pair{"astar", "A heap of tuples"},
                                       {"astar_of_objects", "A list of objects, scanned"}}) {
    Sitting user(load("example:welcome").scene);
    user.model.files.open((project_root() / "tests/files/programs/watched.py").string());
    user.settle();
    SearchView& view = user.model.search();
    view.runner.script->function = function;
    view.runner.run();
    user.settle();
    user.edit([](Scene& scene) {
      scene.map().grid = Grid(kSide, kSide);
      std::tie(scene.map().start, scene.map().goal) = std::pair(Cell{0, 0}, Cell{kSide - 1, 0});
      // A wall before the goal makes it expand most of the map.
      for (int y = 0; y < kSide - 1; ++y) scene.map().grid.set({kSide - 4, y}, kWall);
    });
    user.settle();
    std::array<double, 5> seconds = {};
    for (int row = 0; double& taken : seconds) {
      row += 6;
      const Stopwatch stopwatch;
      user.drag(Tool::Wall, Point(10, row), Point(20, row));
      do {
        user.settle(1e-3);
      } while (!view.pane().current() || !view.pane().finished_run());
      taken = stopwatch.seconds();
      if (view.pane().run()->scene.map().grid.is_free({15, row}))
        throw InputError("the stroke was not answered. " + view.pane().error());
    }
    std::ranges::sort(seconds);
    fmt::print("| {} | {} | {} |\n", list, with_commas(view.pane().run()->outcome.expanded),
               in_bold(seconds[2]));
  }
}

void bench_graph_controls() {
  const ScratchFolder folder;
  const Scene streets = street_scene(500);
  time_controls(graph_controls(folder.write(
      "streets.dot", to_dot(*streets.as<GraphWorld>().graph, streets.as<GraphWorld>().ends))));
}

}  // namespace pathscope
