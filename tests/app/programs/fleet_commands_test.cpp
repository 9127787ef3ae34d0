// Many agents on the command line, and their files.
#include "app/command.hpp"
#include "io/files.hpp"
#include "io/scene/scene_file.hpp"
#include "support/check.hpp"
#include "support/places.hpp"
#include "world/maps/motion/agents.hpp"

namespace pathscope {
namespace {

std::string fleet_file(const std::string& name) {
  return (project_root() / "tests/files/fleets" / name).string();
}

Printed checked_plan(const std::string& plan, const std::string& map = "bay.scen") {
  return command({"trace", "-", "--map", fleet_file(map), "--json"}, plan);
}

TEST_CASE("fleets: solve gives the fields of the contract, and its exit status") {
  const auto solved = [](const char* algorithm, const char* agents = "2") {
    return command({"solve", fleet_file("bay.scen"), "--agents", agents, "--algorithm", algorithm,
                    "--json", "--timeout", "100"});
  };
  const Json best = solved("cbs").json();
  CHECK((solved("cbs").status == 0 && best.at("status").text() == "found" &&
         best.at("conflicts").items().empty()));
  CHECK((best.at("sum_of_costs").whole() == 11 && best.at("lower_bound").whole() == 8 &&
         best.at("makespan").whole() == 6));
  CHECK(best.at("paths").items().at(1).items().at(0).cell() == Cell{4, 0});
  CHECK(solved("cbs", "1").json().at("sum_of_costs").whole() == 4);
  CHECK(solved("lacam").status == 0);
  CHECK((solved("prioritized").status == 1 &&
         solved("prioritized").json().at("status").text() == "limit"));
  const Json conflict = solved("independent").json().at("conflicts").items().at(0);
  CHECK((solved("independent").status == 1 && conflict.at("cell").cell() == Cell{2, 0} &&
         conflict.at("time").whole() == 2));
  CHECK_HAS(solved("cbs", "3").err, "has only 2 agents");
  CHECK_HAS(solved("astar").err, "--agents needs");
  CHECK(command({"solve", fleet_file("bay.yaml"), "--algorithm", "cbs", "--json"}).out ==
        solved("cbs").out);
  CHECK(command({"solve", fleet_file("bay.yaml"), "--algorithm", "astar", "--json"})
            .json()
            .at("cost")
            .whole() == 4);
}

TEST_CASE("fleets: what they cannot take is refused by name") {
  const auto refusal = [](std::vector<std::string> arguments) {
    arguments.insert(arguments.end(), {"--algorithm", "lacam"});
    const Printed printed = command(arguments);
    CHECK(printed.status == 2);
    return printed.err;
  };
  const std::string bay = fleet_file("bay.yaml");
  CHECK_HAS(refusal({"solve", "example:romania"}), "this is a graph");
  CHECK_HAS(refusal({"solve", "example:eight-puzzle"}), "this is a puzzle");
  CHECK_HAS(refusal({"solve", "example:hexagons"}), "hexagons");
  CHECK_HAS(refusal({"solve", "example:teleporter"}), "links");
  CHECK_HAS(refusal({"solve", "example:road-and-swamp"}), "terrain costs");
  CHECK_HAS(refusal({"solve", bay, "--set", "radius=0.6"}), "radius");
  CHECK_HAS(refusal({"solve", bay, "--set", "inflation=2"}), "inflated");
  CHECK_HAS(refusal({"solve", bay, "--set", "size=2"}), "larger size");
  CHECK_HAS(refusal({"solve", bay, "--set", "turn_cost=1"}), "turns");
  CHECK_HAS(refusal({"solve", bay, "--moves", "8"}), "4 moves");
  CHECK_HAS(refusal({"heuristic", bay}), "this command is for one");
  CHECK_HAS(command({"solve", bay, "--weight", "2"}).err, "no effect");
}

TEST_CASE("fleets: one plan gives one verdict in every format, on each kind of scenario") {
  for (const char* plan : {"bay-by-agent.txt", "bay-by-time.txt", "bay-schedule.yaml"}) {
    for (const char* map : {"bay.scen", "bay.yaml", "bay.map"}) {
      INFO(plan, " on ", map);
      const Printed printed = checked_plan(read_file(fleet_file(plan)), map);
      CHECK((printed.status == 0 && printed.json().at("sum_of_costs").whole() == 11));
      CHECK(printed.json().at("paths").items().at(0).items().at(3).cell() == Cell{2, 1});
    }
  }
  CHECK_HAS(command({"trace", fleet_file("bay-by-agent.txt")}).out, "no wall is checked");
  CHECK_HAS(command({"trace", fleet_file("bay-by-time.txt")}).out, "lower bound of 8");
}

TEST_CASE("fleets: YAML that is all between braces opens as it does in lines") {
  const ScratchFolder folder;
  const std::string scenario = folder.write(
      "bay.yaml",
      "{agents: [{goal: [4, 0], name: a, start: [0, 0]}, {goal: [0, 0], name: b, start: [\n"
      "  4, 0]}], map: {dimensions: [5, 2], obstacles: [[0, 1], [1, 1], [3, 1], [4, 1]]}}\n");
  CHECK(command({"solve", scenario, "--algorithm", "cbs", "--json"}).out ==
        command({"solve", fleet_file("bay.yaml"), "--algorithm", "cbs", "--json"}).out);
  const Printed checked = checked_plan(
      "{cost: 1, schedule: {a: [{t: 0, x: 0, y: 0}, {t: 1, x: 1, y: 0}]}}\n", "bay.map");
  CHECK(checked.json().at("sum_of_costs").whole() == 1);
  // An object in JavaScript has bare keys too.
  CHECK(load_bytes("{agents: [], map: [[0, 1, 0], [0, 0, 0], [1, 0, 0]]}", {.ask = Ask::IfNeeded})
            .format == Format::Matrix);
}

TEST_CASE("fleets: a plan's first conflict and its faults are named") {
  const auto explanation = [](const std::string& plan) {
    const Printed printed = checked_plan(plan);
    CHECK(printed.status == 1);
    return printed.json().at("explanation").text();
  };
  CHECK_HAS(explanation("Agent 0: (0,0)->(0,1)->(0,2)->(0,3)->(0,4)->\nAgent 1: "
                        "(0,4)->(0,4)->(0,3)->(0,2)->(0,1)->(0,0)->\n"),
            "Agents 1 ('Agent 0' in the file) and 2 ('Agent 1' in the file) swap (2, 0) and (3, 0) "
            "between times 2 and 3.");
  CHECK_HAS(explanation(
                "0:(0,0),(4,0),\n1:(1,0),(3,0),\n2:(2,0),(2,0),\n3:(3,0),(1,0),\n4:(4,0),(0,0),\n"),
            "Agents 1 and 2 are both at (2, 0) at time 2.");
  CHECK_HAS(explanation("0:(0,0),(4,0),\n1:(0,1),(3,0),\n"),
            "Agent 1 is at (0, 1) at time 1, which is a wall.");
  const Printed short_of_one =
      command({"trace", "-", "--map", fleet_file("bay.scen"), "--agents", "2"},
              "Agent 1: (0,4)->(0,3)->(0,2)->(0,1)->(0,0)->\n");
  CHECK_HAS(short_of_one.out, "Agent 1 has no path");
  CHECK_HAS(explanation("Agent 0: (0,0)->(0,1)->(0,2)->(0,3)->(0,4)->\nAgent 1: failed\n"),
            "Agent 2 has no path");
  CHECK_HAS(checked_plan("Agent 0: (0,0)->(0,1)->(0,2)->(0,3)->(0,4)->\n").err,
            "the first 1 of the scenario's 2 rows");
  CHECK_HAS(explanation("Agent 0: (0,4)->(0,3)->(0,2)->(0,1)->(0,0)->\n"), "Agent 1 has no path");
  // With rows and columns exchanged, this one would miss the wall.
  const ScratchFolder folder;
  const Printed through =
      command({"trace", "-", "--map", folder.write("map.txt", ".#.\n...\n...\n")},
              "0:(0,0),\n1:(1,0),\n2:(2,0),\n");
  CHECK_HAS(through.out, "(1, 0) at time 1, which is a wall");
}

TEST_CASE("fleets: a plan with a path for only one agent does not pass as a single path") {
  for (const std::string path :
       {"(0,0)->(0,1)->(0,2)->(0,3)->(0,4)\n", "[(0, 0), (1, 0), (2, 0), (3, 0), (4, 0)]\n"}) {
    for (const auto& [rest, map] : {std::pair{"Agent 1: no path\n", "bay.scen"},
                                    {"Agent 1:\n", "bay.scen"},
                                    {"Agent 1: None\n", "bay.yaml"},
                                    {"", "bay.yaml"}}) {
      const Printed printed = checked_plan("Agent 0: " + path + rest, map);
      CHECK(printed.status == 1);
      CHECK_HAS(printed.out, "Agent 2 has no path");
    }
    CHECK_HAS(command({"trace", "-", "--map", fleet_file("bay.scen"), "--agents", "2"},
                      "Agent 0: " + path)
                  .out,
              "Agent 2 has no path");
  }
  CHECK_HAS(checked_plan("0:(0,0),(4,0)\n", "bay.yaml").out, "but its goal is (4, 0)");
  CHECK(checked_plan("0:(0,0),\n", "bay.map").json().at("sum_of_costs").whole() == 0);
}

TEST_CASE("fleets: paths with other labels get no verdict on just one of them") {
  const std::string path = "(0,0)->(1,0)->(2,0)->(3,0)->(4,0)\n";
  for (const std::string& text :
       {"Robot 0: " + path + "Robot 1: none\n", "0: (4,0)->(3,0)\n1: " + path, path}) {
    const Printed printed = checked_plan(text, "bay.yaml");
    CHECK(printed.status == 2);
    CHECK_HAS(printed.err, "reads as one path, but there are several agents");
  }
  CHECK_HAS(command({"trace", "-", "--map", fleet_file("bay.yaml"), "--agents", "1"}, path).out,
            "Sum of costs 4");
  CHECK(load_trace_or_plan("0:(0,0),(1,0),(2,0),\n", "", {}, {}).format == Format::Trace);
}

TEST_CASE("fleets: a right plan in other conventions is not accused") {
  const Printed columns_first = checked_plan(
      "Agent 1: [(4, 0), (3, 0), (3, 0), (2, 0), (1, 0), (0, 0)]\n"
      "Agent 0: [(0, 0), (1, 0), (2, 0), (2, 1), (2, 0), (3, 0), (4, 0)]\n");
  CHECK(columns_first.status == 0);
  CHECK_HAS(columns_first.err, "rows and columns exchanged");
  CHECK_HAS(checked_plan("0:(1,0),\n1:(2,1),\n", "bay.map").out,
            "for eight moves cannot be judged");
  const std::string turning = "0:(0,0,X_PLUS),\n1:(1,0,X_PLUS),\n";
  CHECK(checked_plan(turning, "bay.map").err.find("headings are left out") != std::string::npos);
  const std::string numbered = "Agent 0: (0,0,3)->(0,1,3)->\nAgent 1: (0,4,0)->(0,3,0)->\n";
  CHECK_HAS(checked_plan(numbered, "bay.map").err, "taken for a heading");
  CHECK(command({"trace", "-", "--map", fleet_file("bay.map"), "--set", "assume=on"}, numbered)
            .status == 0);
  // Neither a graph's lists of neighbours, nor one printed path, is a plan.
  CHECK(load_bytes("0: (1, 5), (2, 3)\n1: (0, 5), (2, 1)\n2: (0, 3), (1, 1)\n",
                   {.ask = Ask::IfNeeded})
            .format != Format::FleetPlan);
  CHECK(load_trace_or_plan("Agent 0: (0,0) -> (1,0)\n", "", {}, {}).format == Format::Trace);
}

TEST_CASE("fleets: a broken file is refused with its line and its cause") {
  const std::pair<std::string, const char*> cases[] = {
      {"0:(0,0),(4,0),\n1:(1,0),(3,0),\n3:(2,0),(3,0),\n", ":3: time 2 should come here"},
      {"0:(0,0),(4,0),\n1:(1,0),(3,0),\n2:(2,0),\n", ":3: this line has 1 cell"},
      {"1:(0,0),(4,0),\n2:(1,0),(3,0),\n", ":1: time 0 should come here, and not 1"},
      {"1:(0,0),(4,0)\n2:(1,0),(3,0)\n", ":1: time 0 should come here, and not 1"},
      {"0: (0,0)->(1,0)\n1: (4,0)->(3,0)\n", ":1: 0 could be a time or an agent"},
      {"makespan=5\nsolution=\n0:(0,0),(4,0),\n", "cut short"},
      {"solved=0\nsolution=\n", "its planner found none"},
      {"Agent 0: (0,0)->\nAgent 1: (0,4)->(0,\n", ":2: expected a cell"},
      {"Agent 0: (0,0)->\nAgent 0: (0,4)->\n", "a second path"},
      {"0:(0,0),(4,0),(2,1),\n1:(0,0),(4,0),(2,1),\n", "has only 2 agents"},
      {"schedule:\n  a:\n  - {x: 0, y: 0, t: 0}\n  - {x: 1, y: 0, t: 2}\n", "must be 1 here"},
      {"schedule:\n  a:\n  - {x: 0, y: 0, z: 0, t: 0}\n", "third dimension"},
      {"schedule:\n  a:\n  - {x: 0, y: 0, t: 0}\n  - {x: 0, y: 0, t: 999999999}\n",
       "60,000 at the most"},
      {"schedule:\n", "holds no plan"}};
  for (const auto& [text, cause] : cases) {
    CHECK(checked_plan(text).status == 2);
    CHECK_HAS(checked_plan(text).err, cause);
  }
  const auto error_in = [](const std::string& agent, const std::string& more = "") {
    return error_of(
        [&] { load_bytes("agents:\n- " + agent + "\nmap:\n  dimensions: [2, 2]\n" + more); });
  };
  CHECK_HAS(error_in("{start: [0, 0], goal: [2, 0]}"), "outside the 2 by 2 map");
  CHECK_HAS(error_in("{start: [0, 0], potentialGoals: [[1, 0]]}"), "needs one 'goal'");
  CHECK_HAS(error_in("{start: [0, 0], goal: [1, 0]}", "dynamic_obstacles: {a: [1, 1]}\n"),
            "Left out: 'dynamic_obstacles'");
  for (const char* roadmap : {"roadmap:\n  edges: [[A, B]]\nagents:\n- {start: A, goal: B}\n",
                              "{agents: [{goal: B, start: A}], roadmap: {edges: [[A, B]]}}\n"})
    CHECK_HAS(error_of([&] { load_bytes(roadmap); }), "'roadmap' makes it a graph");
  CHECK(error_in("{start: [0, 0], goal: [1, 0]}", "dynamic_obstacles: {}\n") == "no error");
  Scene walled = load(fleet_file("bay.yaml")).scene;
  walled.map().grid.set({0, 0}, kWall);
  CHECK_HAS(settle_endpoints(walled), "It now goes from (1, 0) to (4, 0)");
}

TEST_CASE("fleets: a single path keeps its waits") {
  const ScratchFolder folder;
  const std::string map = folder.write("wait.txt", "#..#\nS...\n...G\n#..#\n");
  const std::string path = "[(0,1),(1,1),(1,1),(2,1),(3,1),(3,2)]\n";
  CHECK_HAS(command({"trace", "-", "--map", map, "--moves", "4"}, path).out, "5 time steps");
  const Json json = command({"trace", "-", "--map", map, "--moves", "4", "--json"}, path).json();
  CHECK((json.at("time_steps").whole() == 5 && json.at("path").items().size() == 6 &&
         json.at("cost").whole() == 4));
  const Json as_plan =
      command({"trace", "-", "--map", map, "--agents", "1", "--json"}, path).json();
  CHECK((as_plan.at("sum_of_costs").whole() == 5 && as_plan.at("lower_bound").whole() == 4));
  CHECK_HAS(
      command({"trace", "-", "--map", map, "--agents", "1"}, "[(0,1),(1,1),(2,1),(3,1),(3,2)]\n")
          .out,
      "Sum of costs 4");
}

TEST_CASE("fleets: exports open again, and a saved scene is whole") {
  const ScratchFolder folder;
  for (const char* id : {"plan", "agents"})
    CHECK(command({"export", "example:warehouse-fleet", "--algorithm", "cbs", "--as", id, "--out",
                   folder.path(id)})
              .status == 0);
  CHECK(command({"trace", folder.path("plan"), "--map", folder.path("agents"), "--json"})
            .json()
            .at("sum_of_costs")
            .whole() == 318);

  Scene scene = load(fleet_file("scene-v5.json")).scene;
  const FleetScene fleet = scene.map().fleet;
  CHECK((scene.mode == Mode::Fleets && fleet.method == FleetMethod::Given &&
         fleet.order == std::vector{1, 0}));
  CHECK((!fleet.prefers_cardinal && !fleet.takes_bypasses && !fleet.swaps &&
         fleet.time_limit == 3 && fleet.memory_limit == 64));
  CHECK((fleet.given->names.at(1) == "Agent 1" && fleet.given->paths.at(0).at(3) == Cell{2, 1}));
  CHECK(scene.map().field.joint_plan == JointPlan::Always);
  CHECK(scene_from_json(scene_to_json(scene)) == scene);
}

}  // namespace
}  // namespace pathscope
