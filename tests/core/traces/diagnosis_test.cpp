// Naming the bug in another program's search, and never accusing a correct one.
#include "analysis/maps/heuristic_check.hpp"
#include "analysis/maps/programs/expectation.hpp"
#include "analysis/traces/program_test.hpp"
#include "io/files.hpp"
#include "io/load.hpp"
#include "io/traces/program_output.hpp"
#include "io/traces/trace_writer.hpp"
#include "support/check.hpp"
#include "support/naive.hpp"
#include "support/places.hpp"
#include "support/planted_search.hpp"
#include "support/scenes.hpp"

namespace pathscope {
namespace {

MapScene map_for_program(Random& random) {
  MapScene scene;
  const int width = random.between(4, 12);
  scene.grid = Grid(width, random.between(4, 12));
  const bool has_terrain = random.chance(0.5);
  for (int y = 0; y < scene.grid.height(); ++y) {
    for (Terrain& cell : scene.grid.edit_row(y)) {
      if (has_terrain && random.chance(0.4)) cell = terrain_costing(random.between(2, 9));
      if (random.chance(0.2)) cell = kWall;
    }
  }
  while (scene.start == scene.goal) {
    for (auto* end : {&scene.start, &scene.goal})
      *end = Cell{random.below(width), random.below(scene.grid.height())};
  }
  for (const Cell end : {*scene.start, *scene.goal}) scene.grid.set(end, kPlain);
  return scene;
}

std::shared_ptr<const Run> checked(const std::string& printed, const MapScene& map) {
  return record_run(load_trace(printed, "", map).scene);
}

std::string root_of(const Run& run) {
  const Cause* cause = run.diagnosis.root_fault();
  return cause != nullptr ? cause->id : "none";
}

std::string report_of(const Run& run) {
  std::string text = run.diagnosis.conventions + " " + run.verdict.headline();
  for (const Cause& cause : run.diagnosis.causes) text += "\n" + cause.message();
  return text;
}

// By the naive twin, under the program's own rules.
bool is_harmed(MapScene scene, const Style& style, const std::vector<Cell>& path) {
  scene.settings = {style.rules};
  double cost = path.empty() ? kFar : 0;
  for (std::size_t index = 1; index < path.size(); ++index)
    cost += naive_move_cost(scene.grid, style.rules, path[index - 1], path[index]);
  return cost > naive_shortest(scene) + 0.02 || (!path.empty() && cost == kFar);
}

TEST_CASE("slow: 7,000 correct runs on maps, in any style, draw no fault") {
  Random random(1);
  for (int round = 0; round < 7000; ++round) {
    const MapScene map = map_for_program(random);
    Style style = random_style(random);
    style.rules.corners = static_cast<Corners>(random.below(3));
    const std::string printed = run_planted(map, style, PlantedBug::None).printed;
    const auto run = checked(printed, map);
    INFO(describe(map), printed, report_of(*run));
    REQUIRE(root_of(*run) == "none");
    REQUIRE((run->check.faults.empty() && !run->diagnosis.has_wrong_result));
  }
}

TEST_CASE("wherever a planted bug does harm, its cause comes first") {
  using enum PlantedBug;
  for (const auto& [bug, id] : {std::pair{StopsEarly, "stops_early"},
                                {StalePriority, "stale_priority"},
                                {IgnoresCheaper, "cheaper_route_ignored"},
                                {ClosesOnGeneration, "cheaper_route_ignored"},
                                {Overestimates, "overestimates"},
                                {NeverReopens, "needs_reopening"},
                                {EdgeAsG, "g_not_accumulated"},
                                {SwapsAxes, "axes_swapped"},
                                {CutsCorners, "cuts_corners"},
                                {SkipsNeighbour, "neighbour_skipped"}}) {
    Random random(static_cast<int>(bug));
    int harmed = 0;
    for (int round = 0; round < 20'000 && harmed < 60; ++round) {
      const MapScene map = map_for_program(random);
      Style style = random_style(random);
      // Otherwise such a trace may look like one that has broken off.
      style.prints_goal_and_end |= bug == StalePriority;
      // Whole numbers can hide a small harm within their rounding.
      style.decimals = std::max(style.decimals, 2);
      const Planted planted = run_planted(map, style, bug);
      const auto is_off_axis = [](Cell cell) { return cell.x != cell.y; };
      if (bug == SwapsAxes ? std::ranges::none_of(std::array{*map.start, *map.goal}, is_off_axis)
                           : !is_harmed(map, style, planted.path))
        continue;
      ++harmed;
      MapScene scene = map_scene(load_trace(planted.printed, "", map).scene);
      // A search that has made no diagonal move yet cannot show that it has them.
      scene.settings.moves = style.rules.moves;
      scene.settings.corners = style.rules.corners;
      const auto run = record_run(scene);
      INFO(describe(map), planted.printed, report_of(*run));
      // Where terrain keeps such an h below the true cost, its harm is that it is inconsistent.
      if (bug == Overestimates && check_heuristic(scene).admissible()) {
        REQUIRE((root_of(*run) == "needs_reopening" && contains(report_of(*run), "Manhattan")));
      } else if (bug == SkipsNeighbour && run->log.last_step() == 1 &&
                 root_of(*run) == "path_missed") {
        // One step without a move cannot show why there was none.
        REQUIRE(contains(report_of(*run), "Look at its list of moves"));
      } else {
        REQUIRE(root_of(*run) == std::string(id));
      }
    }
    CHECK_MESSAGE(harmed == 60, std::string(id));
  }
}

std::shared_ptr<const Run> checked_case(const std::string& trace, const std::string& map) {
  const auto folder = project_root() / "tests/files/traces";
  return checked(read_file(folder / trace), map_scene(load((folder / map).string()).scene));
}

TEST_CASE("traces of other conventions and other programs' shapes are read as they are meant") {
  for (const auto& [trace, map, root, cost] :
       {std::tuple{"ten-fourteen.jsonl", "yard.txt", "none", 9.2},
        {"unit-diag.jsonl", "yard.txt", "none", 8.0},
        {"entry-cost.jsonl", "mud.txt", "none", 7.0},
        {"entry-cost-8.jsonl", "hills.txt", "none", 3.8284},
        {"like-warthog.trace.yaml", "spiral.map", "none", 9.8284},
        {"like-piglet.trace.yaml", "spiral.map", "none", 11.0},
        {"like-old-piglet.trace.yaml", "spiral.map", "none", 11.0},
        {"swapped.jsonl", "yard.txt", "axes_swapped", 11.0},
        {"swapped2.jsonl", "sq.txt", "axes_swapped", 9.0}}) {
    const auto run = checked_case(trace, map);
    INFO(trace, report_of(*run));
    CHECK(root_of(*run) == root);
    CHECK(run->check.faults.empty());
    CHECK(run->verdict.finding == Verdict::Finding::Shortest);
    CHECK(run->verdict.cost.value_or(0) == Near{cost, 1e-4});
  }
  CHECK(checked_case("ten-fourteen.jsonl", "yard.txt")->diagnosis.conventions ==
        "Inferred from its g: a straight move counts 10 (shown as 1), a diagonal is 1.4 long.");
  const auto early = checked_case("stops-early.jsonl", "short.txt");
  CHECK((root_of(*early) == "stops_early" && early->log.last_step() == 3));
  const auto path = checked_case("printed-path.txt", "yard.txt");
  CHECK_HAS(report_of(*path), "(2, 0) to (3, 1) enters a wall");
  CHECK(*path->verdict.shortest == Near{9.2426, 1e-4});
}

TEST_CASE("a path is read however it was printed") {
  const MapScene map = scene_of("S../..G");
  for (const char* printed :
       {"[(0, 0), (1, 1), (2, 1)]", "[[0,0],[1,1],[2,1]]",
        "Reading\nPath: (0,0) -> (1,1) -> (2,1), cost 2.41\n", "0 0\n1 1\n2 1\n",
        "[(0, 0),\n (1, 1),\n (2, 1)]\n", "[(2, 1), (1, 1), (0, 0)]", "[(1, 1), (2, 1)]"}) {
    const auto run = checked(printed, map);
    CHECK_MESSAGE(run->verdict.headline() == "Shortest grid path, 2.41", std::string(printed));
    CHECK(load_bytes(describe(run->scene)).scene == run->scene);
  }
  CHECK(root_of(*checked("None", map)) == "path_missed");
}

TEST_CASE("cells that are printed for debugging are not taken for the path") {
  const MapScene map = scene_of("S#./.../..G");
  const std::string events = run_planted(map, {}, PlantedBug::None).printed;
  for (const std::string& printed :
       {events + "(0, 0)\n(0, 1)\n(1, 1)\n(2, 1)\n(2, 2)\n",
        events + "[(0, 0), (2, 1), (0, 1), (2, 2)]\n",
        events + "[(0, 0), (1, 0), (2, 1), (2, 2)]\n",
        std::string("(0, 0)\n(2, 0)\n[(0, 0), (0, 1), (1, 2), (2, 2)]\n(2, 2)\n")})
    CHECK_MESSAGE(root_of(*checked(printed, map)) == "none", printed);
}

TEST_CASE("rarer slips are named too") {
  const auto event = [](const char* type, Cell cell, std::optional<Cell> parent, double g,
                        double h) {
    return fmt::format(
        R"({{"type": "{}", "id": [{}, {}], "x": {}, "y": {}, "pId": {}, "g": {}, "h": {}}})"
        "\n",
        type, cell.x, cell.y, cell.x, cell.y,
        parent ? fmt::format("[{}, {}]", parent->x, parent->y) : "null", g, h);
  };
  const Cell start = {0, 0};
  const std::string begin = event("source", start, {}, 0, 0);
  // The search from the goal runs dry at once.
  CHECK(root_of(*checked(begin + event("destination", {2, 0}, {}, 0, 0) +
                             event("expand", {2, 0}, {}, 0, 0) + event("end", {2, 0}, {}, 0, 0),
                         scene_of("S#G"))) == "none");
  const auto negative =
      checked(begin + event("expand", start, {}, 0, -1) + event("generate", {1, 0}, start, 1, 0) +
                  event("expand", {1, 0}, start, 1, 0),
              scene_of("SG"));
  CHECK(negative->diagnosis.causes.at(0).headline == "Its heuristic is negative");
  const auto reparented = checked(
      begin + event("expand", start, {}, 0, 0) + event("generate", {1, 0}, start, 1, 0) +
          event("generate", {0, 1}, start, 1, 0) + event("generate", {1, 1}, start, kRootTwo, 0) +
          event("expand", {1, 0}, start, 1, 0) + event("expand", {0, 1}, start, 1, 0) +
          event("expand", {1, 1}, Cell{0, 1}, kRootTwo, 0),
      scene_of("S./.G"));
  CHECK(root_of(*reparented) == "wrong_parent");
  CHECK_HAS(error_of([] { load_bytes("{'type': 'source', 'x': 0, 'y': 0}"); }), "json.dumps");
}

TEST_CASE("wasteful searches get advice, with what they would save") {
  const MapScene map = scene_of("S......../........./........./........./........G");
  const auto advice = [&](const Style& style) {
    return checked(run_planted(map, style, PlantedBug::None).printed, map)->diagnosis.causes;
  };
  CHECK(advice({.rules = {Moves::Four}}).empty());
  CHECK_HAS(advice({.rules = {Moves::Four}, .ties = 1}).at(0).message(),
            "That would save 32 of its 45 expansions.");
  CHECK(advice({.rules = {Moves::Four}, .ties = 1}).at(0).id == std::string("poor_tie_breaking"));
  CHECK(advice({.rules = {}, .heuristic = 2}).at(0).id == std::string("weak_heuristic"));
  const MapScene shut = scene_of("S9.9../.1.9../99...#/....#G");
  const auto stale =
      checked(run_planted(shut, {.rules = {}, .heuristic = 2, .prints_stale_entries = true},
                          PlantedBug::None)
                  .printed,
              shut);
  CHECK(stale->diagnosis.causes.at(0).id == std::string("expands_twice"));
}

TEST_CASE("every algorithm's own trace passes, or is refused by name") {
  Random random(2);
  for (int round = 0; round < 40; ++round) {
    MapScene scene = random_scene(random, 10, round % 3 == 0);
    for (const AlgorithmInfo& algorithm : algorithms()) {
      scene.settings = {random_movement(random), algorithm.id};
      scene.settings.move_cost = static_cast<MoveCost>(random.below(3));
      scene.settings.sensor = random.below(3);
      if (!why_refused(scene.settings, scene.features(feature::kAll)).empty()) continue;
      const auto own = record_run(scene);
      const std::string trace = to_posthoc(*own);
      INFO(trace);
      if (const std::string error = error_of([&] { load_bytes(trace); }); error != "no error") {
        REQUIRE(contains(error, algorithm.label));
        continue;
      }
      const auto run = record_run(load_bytes(trace).scene);
      INFO(report_of(*run));
      REQUIRE(run->check.faults.empty());
      REQUIRE(root_of(*run) == "none");
      REQUIRE(run->verdict.cost.value_or(-1) == Near{own->verdict.cost.value_or(-1)});
      REQUIRE(load_bytes(describe(run->scene)).scene == run->scene);
    }
  }
}

TEST_CASE("a walker's trace that does not carry its path is refused, and not accused") {
  std::string trace = to_posthoc(*record_run(scene_of("S..G", "dstar-lite")));
  trace.replace(trace.rfind(",\n\"path\""), std::string::npos, "}");
  CHECK_HAS(error_of([&] { load_bytes(trace); }), "D* Lite (dstar-lite) cannot be checked");
}

TEST_CASE("a trace of two directions plays, even if it does not say which event is whose") {
  Random random(3);
  for (int round = 0; round < 100; ++round) {
    MapScene scene = map_for_program(random);
    scene.settings.choose("bidirectional-astar");
    const auto own = record_run(scene);
    if (!own->outcome.found() || own->outcome.path.size() < 4) continue;
    std::string printed;
    for (EventId id = 1; id <= own->log.size(); ++id) {
      const Event event = own->log.event(id);
      const Cell cell = own->log.positions().cell(event.node);
      printed +=
          fmt::format(R"({{"type": "{}", "id": {}, "pId": {}, "x": {}, "y": {}, "g": {}}})"
                      "\n",
                      event.kind == EventKind::Started ? "source"
                      : leaves_open(event.kind)        ? "generating"
                                                       : "expanding",
                      event.node, event.parent == kNoNode ? "null" : std::to_string(event.parent),
                      cell.x, cell.y, to_real(event.g));
    }
    const auto run = checked(printed, scene);
    INFO(describe(scene), printed, report_of(*run));
    REQUIRE(run->log.has_lane(kBackward));
    REQUIRE((root_of(*run) == "none" && run->verdict.finding == Verdict::Finding::Shortest));
  }
}

TEST_CASE("expecting A* passes every order of ties, and fails what no A* does") {
  Random random(4);
  int unlike = 0;
  for (int round = 0; round < 300; ++round) {
    MapScene map = map_for_program(random);
    Style style = random_style(random);
    style.heuristic = 0;
    const auto departs = [&](const MapScene& on, const char* algorithm = "astar") {
      return first_departure(*checked(run_planted(map, style, PlantedBug::None).printed, on),
                             {{}, algorithm})
          .has_value();
    };
    INFO(describe(map), run_planted(map, style, PlantedBug::None).printed);
    REQUIRE_FALSE(departs(map));
    MapScene moved = map;
    std::swap(moved.start, moved.goal);
    REQUIRE(departs(moved));
    style.heuristic = 2;
    REQUIRE_FALSE(departs(map, "dijkstra"));
    unlike += departs(map);
    style.prints_only_path = true;
    REQUIRE(departs(map));
  }
  CHECK(unlike > 200);

  MapScene longer = scene_of("S....#./.###.#./...#.#G/...#.../.......", "greedy");
  longer.settings.moves = Moves::Four;
  const auto greedy = record_run(load_bytes(to_posthoc(*record_run(longer))).scene);
  CHECK(first_departure(*greedy, {{}, "astar"}));
  CHECK_FALSE(first_departure(*greedy, {{}, "greedy"}));
  CHECK(std::ranges::none_of(causes_when_expected(*greedy, {}), &Cause::is_fault));
  CHECK_HAS(error_of([] { check_expectable("jps"); }), "choose from bfs, dijkstra, greedy, astar");
}

ProgramTest tested(const Style& style, PlantedBug bug) {
  return test_on_maps(
      [&](const Scene& asked, int /*most_steps*/) {
        ProgramOutput output(asked);
        output.take(run_planted(map_scene(asked), style, bug).printed);
        return output.whole();
      },
      {});
}

TEST_CASE(
    "slow: testing a program finds and shrinks a map for each classic bug, and passes a correct "
    "one") {
  using enum PlantedBug;
  Random random(5);
  for (int round = 0; round < 6; ++round) {
    Style style = random_style(random);
    style.rules = {Moves::Eight, Corners::Avoid, round % 2 == 0 ? kRootTwo : 1.4,
                   style.rules.move_cost};
    style.heuristic = 0;
    style.prints_only_path = round >= 4;
    const ProgramTest correct = tested(style, None);
    CHECK_MESSAGE(!correct.counterexample, correct.summary(), correct.result);
    CHECK(correct.has_terrain);
    for (const auto& [bug, id] : {std::pair{Overestimates, "overestimates"},
                                  {StalePriority, "stale_priority"},
                                  {ClosesOnGeneration, "cheaper_route_ignored"}}) {
      const ProgramTest test = tested(style, bug);
      INFO(round, " ", id, ": ", test.summary());
      REQUIRE(test.counterexample);
      const MapScene small = map_scene(*test.counterexample);
      CHECK((test.runs <= ProgramTest::kMostRuns && small.grid.cell_count() <= 100));
      CHECK(is_harmed(small, style, run_planted(small, style, bug).path));
      CHECK(std::string(test.causes.at(0).id) ==
            std::string(style.prints_only_path ? "not_shortest" : id));
    }
  }
}

}  // namespace
}  // namespace pathscope
