// Running a user's program from the command line.

#include <fstream>
#include <thread>

#include "app/command.hpp"
#include "support/check.hpp"
#include "support/example_program.hpp"
#include "views/search/traces/command.hpp"

namespace pathscope {
namespace {

TEST_CASE("slow: the manual's A* passes the test, and with Manhattan it is caught") {
  const ScratchFolder folder;
  const Printed right = command({"test", "--expect", "astar", "--json", "--", "python3",
                                 folder.write("right.py", example_program()), "{map}"});
  CHECK_MESSAGE(right.status == 0, right.out, right.err);
  CHECK(right.json().at("conventions").at("move_cost").text() == "enter");

  const Printed wrong =
      command({"test", "--counterexample", folder.path("small.txt"), "--", "python3",
               folder.write("wrong.py", example_program(true)), "{map}"});
  CHECK(wrong.status == 1);
  CHECK_HAS(wrong.out, "Cause: Its heuristic overestimates.");
  CHECK_HAS(wrong.out, "Its h is the Manhattan distance");
  CHECK_HAS(command({"solve", folder.path("small.txt"), "--heuristic", "manhattan"}).out,
            "Not shortest");
}

TEST_CASE("a program that crashes, hangs or prints without end is stopped, and its errors shown") {
  for (const auto& [script, said] :
       {std::pair{"echo oops >&2; exit 3", "exit status 3. Its standard error:\noops"},
        {"echo dying >&2; kill -KILL $$", "crashed: Killed. Its standard error:\ndying"},
        {"echo waiting >&2; sleep 600", "had not ended after 0.3 s. Its standard error:\nwaiting"},
        {"echo '{\"type\": \"expand\", \"x\": -1, \"y\": 0}'",
         "its output:1: 'x' is -1, which is off the map"}}) {
    const bool hangs = contains(script, "sleep");
    const Printed printed =
        command({"test", "--timeout", hangs ? "0.3" : "60", "--", "sh", "-c", script});
    CHECK(printed.status == 1);
    CHECK_HAS(printed.out, said);
  }
  CHECK_HAS(command({"test", "--timeout", "600", "--", "yes"}).out, "it prints without end");
  const Printed missing = command({"test", "--", "no-such-program"});
  CHECK(missing.status == 2);
  CHECK_HAS(missing.err, "'no-such-program' cannot be started");
}

TEST_CASE("a program that is given a map and prints the whole trace of a graph is refused") {
  const Printed printed =
      command({"test", "--", "echo",
               R"({"version": "1.4.0", "events": [{"type": "expanding", "id": "Arad"}]})"});
  CHECK(printed.status == 1);
  CHECK_HAS(printed.out, "is a trace of a graph");
}

TEST_CASE("a program's children are stopped with it") {
  const ScratchFolder folder;
  const MapScene scene = scene_of("SG");
  ask_program(
      {{"sh", "-c", "sleep 600 & echo $! > \"$0\"; echo '(0, 0) (1, 0)'", folder.path("pid")}},
      scene);
  // It is gone, or a zombie that nobody has collected yet.
  const std::string state = "/proc/" + std::string(trim(read_file(folder.path("pid")))) + "/stat";
  const auto is_alive = [&] {
    std::string line;
    return std::getline(std::ifstream(state), line) && !contains(line, ") Z ");
  };
  while (is_alive()) std::this_thread::yield();
  CHECK_FALSE(is_alive());
}

TEST_CASE("a command's words reach the program as they are, with no shell between") {
  const ScratchFolder folder;
  ask_program({{"sh", "-c", "printf '%s|' \"$1\" > \"$0\"; cat \"${2#--map=}\" - >> \"$0\"",
                folder.path("got"), "$(touch x); *", "--map={map}"}},
              scene_of("S3G"));
  CHECK(read_file(folder.path("got")) == "$(touch x); *|S3G\nS3G\n");
  const std::vector<std::string> words = {"C:\\my tools\\a.exe", "{map}"};
  CHECK(command_words(command_line_of(words)) == words);
}

TEST_CASE("trace reads standard input, takes --map before a file beside it, and knows --expect") {
  const ScratchFolder folder;
  const std::string map = folder.write("map", "S.\n.G\n");
  CHECK(command({"trace", "-", "--map", map}, "[(0, 0), (1, 1)]").status == 0);
  CHECK(command({"trace", "-", "--map", map, "--expect", "astar"}, "[(0, 0), (1, 1)]").status == 1);
  folder.write("mine.txt", "These are my notes, and no map.");
  const Printed printed =
      command({"trace", folder.write("mine.out", "hello\n[(0, 0), (1, 0), (0, 1), (1, 1)]\n"),
               "--map", map, "--json"});
  CHECK(printed.status == 1);
  CHECK(printed.json().at("causes").items().at(0).at("id").text() == "not_shortest");
  CHECK_HAS(printed.err, "Passed over: 1 line");
}

TEST_CASE("a scene that names a program holds no command, and runs none") {
  const ScratchFolder folder;
  const Printed printed =
      command({"solve", folder.write("scene.json", describe(scene_of("SG", kProgramId)))});
  CHECK(printed.status == 2);
  CHECK_HAS(printed.err, "it needs the command that runs your program");
}

}  // namespace
}  // namespace pathscope
