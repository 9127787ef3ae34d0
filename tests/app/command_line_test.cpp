#include "app/command.hpp"
#include "catalog/algorithms.hpp"
#include "support/check.hpp"
#include "support/places.hpp"

namespace pathscope {
namespace {

TEST_CASE("solve prints JSON, or a summary and a picture") {
  const ScratchFolder folder;
  const std::string map = folder.write("map", ".#G\nS..\n");
  const Printed printed = command({"solve", map, "--json"});
  const Json json = printed.json();
  CHECK(printed.status == 0);
  CHECK(json.at("status").text() == "found");
  CHECK(json.at("cost").number() == 3);
  CHECK(json.at("sight_checks").whole() == 0);
  REQUIRE(json.at("path").items().size() == 4);
  CHECK(json.at("path").items()[2].cell() == Cell{2, 1});
  CHECK_HAS(command({"solve", map}).out, "Shortest grid path, 3.00");
  CHECK_HAS(command({"solve", map, "--corners", "touch", "--set", "radius=0.1"}).err,
            "corners=touch has no effect");
  CHECK_HAS(command({"solve", map}).out, ".#G\nS**\n");
}

TEST_CASE("flags override the file") {
  const auto cost = [](std::vector<std::string> flags) {
    flags.insert(flags.begin(), {"solve", "--json"});
    flags.emplace_back("example:manhattan-lies");
    return command(flags).json().at("cost").number();
  };
  CHECK(cost({}) == Near{6.414214});
  CHECK(cost({"--heuristic", "Octile"}) == Near{5.828427});
  CHECK(cost({"--moves", "4"}) == 7);
  CHECK(cost({"--set", "diagonal=1", "--set", "weight=0"}) == 5);
  CHECK(cost({"--from", "1,1", "--to", "2,0", "--corners", "touch"}) == Near{1.414214});
}

TEST_CASE("no path and a limit exit with 1 and have no cost") {
  const Printed walled = command({"solve", "example:walled-in", "--json"});
  CHECK(walled.status == 1);
  CHECK(walled.json().at("status").text() == "no_path");
  CHECK(walled.json().find("cost") == nullptr);
  const Printed limited =
      command({"solve", "example:welcome", "--json", "--set", "max_expansions=5"});
  CHECK(limited.status == 1);
  CHECK(limited.json().at("status").text() == "limit");
}

TEST_CASE("bad usage exits with 2 and names the cause") {
  const std::vector<std::pair<std::vector<std::string>, std::string>> cases = {
      {{"--algorithm", "magic"}, "there is no algorithm 'magic'; choose from bfs,"},
      {{"--from", "10,10"}, "example:welcome: the start (10, 10) is in a wall"},
      {{"--to", "-1,0"}, "the goal (-1, 0) is outside the 40 by 30 map"},
      {{"--to", "3"}, "--to must be X,Y"},
      {{"--weight", "nan"}, "weight must be a number"},
      {{"--moves", "6"}, "moves must be one of 4, 8"},
      {{"--set", "colour=red"}, "there is no setting 'colour'"},
      {{"--frobnicate"}, "--frobnicate"},
  };
  for (auto [arguments, message] : cases) {
    arguments.insert(arguments.begin(), {"solve", "example:welcome"});
    const Printed printed = command(arguments);
    CHECK(printed.status == 2);
    CHECK(printed.out.empty());
    CHECK_HAS(printed.err, message);
  }
}

TEST_CASE("bench prints a row for each query and algorithm, and checks the lengths") {
  const ScratchFolder folder;
  const std::string map = folder.write("m.map", "type octile\nheight 1\nwidth 5\nmap\n...@.\n");
  const std::string rows =
      "version 1\n0 m.map 5 1 0 0 2 0 2\n0 m.map 5 1 0 0 4 0 0\n0 m.map 5 1 3 0 0 0 3\n";
  const Printed printed = command({"bench", map, folder.write("good", rows), "--algorithm",
                                   "astar,jps", "--csv", "--threads", "2"});
  const auto lines = split(printed.out, "\n");
  CHECK(printed.status == 0);
  REQUIRE(lines.size() == 7);
  CHECK(lines[0] == "query,algorithm,status,cost,expected,expanded,nanoseconds");
  CHECK(lines[1].starts_with("0,astar,found,2.00000000,2,3,"));
  CHECK(lines[4].starts_with("1,jps,no_path,,0,"));
  CHECK(lines[5].starts_with("2,astar,skipped,"));
  CHECK(split(command({"bench", map, folder.path("good"), "--limit", "2", "--csv"}).out, "\n")
            .size() == 3);
  const Printed wrong =
      command({"bench", map, folder.write("wrong", rows + "0 m.map 5 1 0 0 1 0 7\n")});
  CHECK(wrong.status == 1);
  CHECK_HAS(wrong.err, "query 3, astar: cost 1.0000, but the scenario says 7.0000");
}

TEST_CASE("info, list, help and version") {
  const Json info = command({"info", "example:manhattan-lies", "--json"}).json();
  CHECK(info.at("width").whole() == 6);
  CHECK(info.at("free").whole() == 17);
  CHECK(info.at("blocked").whole() == 1);
  CHECK(info.at("unknown").whole() == 0);
  CHECK(command({"list", "--json"}).json().at("algorithms").items().size() == algorithms().size());
  CHECK_HAS(command({"list"}).out, "tie_break");
  CHECK_HAS(command({"--help"}).out, "solve");
  CHECK(command({"--version"}).out == "pathscope " PATHSCOPE_VERSION "\n");
  CHECK(command({"example:welcome", "--algorithm", "bfs"}).status == 99);
}

TEST_CASE("simulate runs one agent in a field") {
  const Printed trapped = command({"simulate", "example:four-circles", "--json"});
  CHECK(trapped.status == 1);
  CHECK(trapped.json().at("status").text() == "local_minimum");
  const Json json =
      command({"simulate", "example:four-circles", "--set", "k_rep=10", "--json"}).json();
  CHECK(json.at("steps").whole() == 141);
  CHECK(json.at("path").items().size() == 142);
  CHECK(json.at("min_clearance").number() > 0);
  CHECK(command({"simulate", "example:four-circles", "--escape", "guided", "--seed", "3"}).status ==
        0);
  CHECK_HAS(command({"simulate", "example:four-circles", "--from", "10,5"}).err,
            "the start (10, 5) is within an obstacle");
}

TEST_CASE("heuristic exits with 1 on an overestimate, and saves a real counterexample") {
  const ScratchFolder folder;
  const Printed fine = command({"heuristic", "example:welcome", "--json"});
  CHECK(fine.status == 0);
  CHECK(fine.json().at("admissible").flag());
  const std::string out = folder.path("out.txt");
  const Printed bad = command(
      {"heuristic", "example:welcome", "--heuristic", "dx+dy", "--counterexample", out, "--json"});
  CHECK(bad.status == 1);
  CHECK(bad.json().at("overestimated_cells").whole() > 0);
  CHECK_FALSE(bad.json().at("consistent").flag());
  CHECK_HAS(command({"solve", out, "--heuristic", "dx+dy"}).out, "Not shortest");
  CHECK_HAS(command({"heuristic", out, "--heuristic", "dx+dz"}).err,
            "in the heuristic 'dx+dz': unknown name 'dz'");
}

TEST_CASE("simulate runs a crowd") {
  const Printed printed =
      command({"simulate", "example:evacuation", "--set", "agents=20", "--seed", "2", "--json"});
  const Json json = printed.json();
  CHECK(printed.status == 0);
  CHECK(json.at("status").text() == "done");
  CHECK(json.at("agents").whole() == 20);
  CHECK(json.at("exit_times").items().size() == 20);
  CHECK(json.at("wall_crossings").whole() == 0);
  CHECK(command({"simulate", "example:evacuation", "--set", "duration=1", "--json"})
            .json()
            .at("status")
            .text() == "limit");
  CHECK_HAS(command({"simulate", "example:evacuation", "--set", "agents=5000"}).err,
            "is full after");
}

}  // namespace
}  // namespace pathscope
