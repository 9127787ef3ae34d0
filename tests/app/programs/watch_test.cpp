// Watching an unchanged Python program from the command line.
#include <fstream>
#include <thread>

#include "app/command.hpp"
#include "io/files.hpp"
#include "io/load.hpp"
#include "support/check.hpp"
#include "support/places.hpp"
#include "support/scenes.hpp"
#include "views/search/traces/observer.hpp"

namespace pathscope {
namespace {

std::string watched_file() {
  return (project_root() / "tests/files/programs/watched.py").string();
}

std::string first_fault_of(const Json& report) {
  const std::vector<Json>& causes = report.at("causes").items();
  return !causes.empty() && causes[0].at("severity").text() == "fault" ? causes[0].at("id").text()
                                                                       : "none";
}

// The text of the line that the first cause points at.
std::string blamed_text(const Json& report, const std::string& file) {
  std::ifstream source(file);
  std::string line;
  for (int count = report.at("causes").items().at(0).at("source_line").whole(); count > 0; --count)
    std::getline(source, line);
  return line;
}

struct WatchedForm {
  const char* function;
  const char* world;
  const char* frontier;
  const char* g;
  double shortest;  // worked out by hand
};
constexpr WatchedForm kWatchedForms[] = {
    {"astar", "map", "frontier", "entry[1]", 9},
    {"astar_of_objects", "map", "open_list", "entry.g", 9},
    {"bfs_by_marks", "map", "queue", "", 6},
    {"bfs_by_levels", "map", "following", "", 7},
    {"dfs_of_new_lists", "map", "stack", "len(entry) - 1", 6},
    {"dijkstra_on_terrain", "map", "queue.queue", "cost.get(state)", 7},
    {"astar_of_a_set", "graph", "open_set", "g.get(state)", 7},
    {"dijkstra_of_all_nodes", "graph", "unvisited", "cost.get(state)", 7},
    {"bfs_of_boards", "states", "queue", "", 3},
    {"astar_of_boards", "states", "frontier", "entry[1]", 4},
    {"ucs_of_negated_keys", "graph", "queue", "-entry[0]", 4},
    {"bfs_with_indices", "map", "queue", "", 4}};

TEST_CASE("watch: searches in the usual forms play unchanged, and none is accused") {
  for (const WatchedForm& form : kWatchedForms) {
    const Printed printed =
        command({"watch", watched_file(), "--function", form.function, "--json"});
    INFO(std::string(form.function), printed.out.substr(0, 2500), printed.err);
    REQUIRE(printed.status == 0);
    const Json report = printed.json();
    CHECK(report.at("world").text() == form.world);
    CHECK(report.at("frontier").text() == form.frontier);
    CHECK((report.at("found").find("g") != nullptr ? report.at("found").at("g").text() : "") ==
          form.g);
    CHECK(report.at("shortest").number() == form.shortest);
    CHECK(report.at("order").items().size() == report.at("expanded").whole());
    CHECK(first_fault_of(report) == "none");
  }
  const Json second = command({"watch", watched_file(), "--search", "2", "--json"}).json();
  CHECK(second.at("order").items().at(0).cell() == Cell{0, 4});
}

TEST_CASE("watch: a state is all that its __eq__ compares, and a goal may be a part of it") {
  const Printed printed =
      command({"watch", (project_root() / "tests/files/programs/with_fuel.py").string()});
  INFO(printed.err);
  REQUIRE(printed.status == 0);
  CHECK_HAS(printed.out, "State: (entry[1].pos, entry[1].fuel)");
  // Two moves down to the fuel, five across and two up.
  CHECK_HAS(printed.out, "Path found, 9.");
  CHECK_HAS(printed.out, "No fault found");
}

// With a few problems each, as the whole test of each would take minutes.
TEST_CASE("slow: watch: searches in the usual forms are right on our maps and graphs too") {
  struct EnoughTried {};
  for (const WatchedForm& form : kWatchedForms) {
    Script script = read_script(watched_file());
    script.function = form.function;
    const Program program = {.command = {}, .watch = watch_script(script, 60)};
    INFO(std::string(form.function), program.watch->own.why_no_other_world);
    if (contains(program.watch->own.why_no_other_world, "a change to walls")) continue;
    REQUIRE(program.watch->own.why_no_other_world.empty());
    CHECK(program.watch->own.takes_other_ends);
    int runs = 0;
    const AskProgram ask = [&](const Scene& asked, int most_steps) {
      if (++runs > 12) throw EnoughTried();
      return ask_program(program, asked, {most_steps});
    };
    CHECK_THROWS_AS(programs_of(program.watch->own.scene)
                        .test(ask, {{}, {}, false, 1, program.watch->own}, nullptr),
                    EnoughTried);
  }
}

TEST_CASE("slow: watch: NumPy's arrays and numbers are read, and given back as such") {
  const std::string file = (project_root() / "tests/files/programs/with_numpy.py").string();
  // The packaged NumPy is for the system's Python, which need not be the first in PATH.
  const char* python = "/usr/bin/python3";
  for (const auto& [function, shortest] : {std::pair{"astar", 11}, {"dijkstra", 10}}) {
    const Printed watched =
        command({"watch", file, "--function", function, "--python", python, "--json"});
    INFO(std::string(function), watched.out, watched.err);
    REQUIRE(watched.status == 0);
    CHECK(watched.json().at("shortest").number() == shortest);
    CHECK(first_fault_of(watched.json()) == "none");
  }
  const Printed tested = command(
      {"test", file, "--function", "dijkstra", "--python", python, "--json", "--", "stops_early"});
  INFO(tested.out, tested.err);
  CHECK(first_fault_of(tested.json()) == "stops_early");
}

TEST_CASE("slow: watch: the test names each slip, and its line") {
  for (const auto& [slip, line] : {std::pair{"overestimates", "return scale"},
                                   {"f_used_as_g", "new_g ="},
                                   {"no_closed_list", "in closed"},
                                   {"path_where_none", "return path if"}}) {
    const Printed printed = command({"test", watched_file(), "--json", "--", slip});
    INFO(printed.out, printed.err);
    REQUIRE(printed.status == 1);
    CHECK(first_fault_of(printed.json()) == slip);
    CHECK_HAS(blamed_text(printed.json(), watched_file()), line);
  }
}

TEST_CASE("slow: watch: a slip that its own board hides is found on another") {
  const Printed printed = command(
      {"test", watched_file(), "--function", "astar_of_boards", "--json", "--", "not_shortest"});
  INFO(printed.out, printed.err);
  CHECK(first_fault_of(printed.json()) == "not_shortest");
  CHECK_HAS(printed.out, "It orders its nodes by h alone");
}

TEST_CASE("watch: a list that is sorted the wrong way, and an order that is given as a path") {
  for (const auto& [slip, line] :
       {std::pair{"out_of_order", "queue.sort()"}, {"broken_path", "return visited"}}) {
    const Printed printed = command(
        {"watch", watched_file(), "--function", "ucs_of_negated_keys", "--json", "--", slip});
    INFO(printed.out, printed.err);
    CHECK(first_fault_of(printed.json()) == slip);
    CHECK_HAS(blamed_text(printed.json(), watched_file()), line);
  }
}

TEST_CASE("watch: the manual's program gets the manual's answer") {
  const Printed printed = command({"watch", (project_root() / "docs/example/maze.py").string()});
  CHECK(printed.status == 1);
  CHECK_HAS(read_file(project_root() / "docs/traces.md"),
            printed.out.substr(0, printed.out.find("\n\nFor comparison")));
}

TEST_CASE("watch: what was found can be corrected") {
  const Printed printed = command({"watch", watched_file(), "--set", "f=entry[1]", "--json"});
  CHECK(printed.json().at("found").at("f").text() == "entry[1]");
  CHECK(first_fault_of(printed.json()) == "out_of_order");
  CHECK_HAS(command({"watch", watched_file(), "--set", "g=entry["}).err,
            "must be a Python expression");
  CHECK_HAS(command({"watch", watched_file(), "--set", "frontier=closed"}).err,
            "No loop takes items out of closed");
}

TEST_CASE("watch: a program that cannot be watched is told why, and is not accused") {
  const ScratchFolder folder;
  for (const auto& [source, why] :
       {std::pair{"while", "not valid Python"},
        {"import no_such_module", "ModuleNotFoundError at line 1"},
        {"size = input()", "asks for input"},
        {"print('#pathscope')", "No search was found"},
        {"def dfs(n):\n for m in range(n): dfs(m)\ndfs(3)", "recursive"},
        {"import os\nos._exit(0)", "It ended Python"}}) {
    const Printed printed = command({"watch", folder.write("mine.py", source)});
    CHECK(printed.status == 2);
    CHECK_HAS(printed.err, why);
  }
  CHECK_HAS(command({"watch", watched_file(), "--function", "bfs"}).err, "It has no function bfs");
  CHECK_HAS(command({"watch", watched_file(), "--search", "20"}).err, "only 12 of the 20");
  CHECK_HAS(command({"watch", watched_file(), "--python", "no-such-python"}).err,
            "cannot be started");
}

TEST_CASE("watch: a program is stopped at the time limit, with its children") {
  const ScratchFolder folder;
  const std::string source =
      "import subprocess, sys\nchild = subprocess.Popen(['sleep', '600'])\n"
      "open(sys.argv[1], 'w').write(str(child.pid))\nchild.wait()\n";
  const Printed printed = command(
      {"watch", folder.write("mine.py", source), "--timeout", "2", "--", folder.path("pid")});
  CHECK_HAS(printed.err, "had not ended after 2 s");
  const std::string state = "/proc/" + read_file(folder.path("pid")) + "/stat";
  for (std::string line; std::getline(std::ifstream(state), line) && !contains(line, ") Z ");)
    std::this_thread::yield();
}

TEST_CASE("watch: a run is saved with its source and its variables, and opens without running") {
  const Scene own = watch_script(read_script(watched_file()), 60)->own.scene;
  CHECK(load_bytes(describe(own)).scene == own);
  CHECK_HAS(own.pane().trace.notes().moments.at(1).at(1).variables, "new_g = 1");
}

TEST_CASE("a heuristic can be a Python function") {
  const ScratchFolder folder;
  const std::string file = folder.write("mine.py",
                                        "def low(cell, goal):\n  return abs(cell[0] - goal[0])\n"
                                        "def high(x, y, gx, gy):\n  return abs(x - gx) + abs(y - "
                                        "gy)\ndef bad(cell):\n  return None\n");
  const auto checked = [&](const std::string& heuristic) {
    return command({"heuristic", "example:manhattan-lies", "--heuristic", heuristic, "--json"});
  };
  CHECK(checked(file + ":low").status == 0);
  CHECK(checked(file + ":high").json().at("overestimated_cells").whole() ==
        checked("manhattan").json().at("overestimated_cells").whole());
  CHECK_HAS(checked(file).err, "The file has: low, high, bad");
  CHECK_HAS(checked(file + ":bad").err, "it gives None");
  CHECK_HAS(command({"solve", "example:romania", "--heuristic", file + ":low"}).err, "needs a map");
}

}  // namespace
}  // namespace pathscope
