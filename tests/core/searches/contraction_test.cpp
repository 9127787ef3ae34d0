// The contraction hierarchy, beyond what the tests of the whole catalog check.
#include <set>

#include "analysis/maps/prepared_query.hpp"
#include "explain/narration.hpp"
#include "explain/path_explanation.hpp"
#include "io/load.hpp"
#include "io/traces/trace_writer.hpp"
#include "partition/contraction/contractor.hpp"
#include "partition/contraction/subgoal_graph.hpp"
#include "support/check.hpp"
#include "support/graphs.hpp"
#include "support/naive.hpp"
#include "support/scenes.hpp"

namespace pathscope {
namespace {

void check_all_paths_from(Cell start, const Grid& grid, const Movement& movement,
                          const PreparedMap& planner) {
  Workspace workspace;
  const std::vector<double> costs = naive_costs(grid, movement, start);
  for (int index = 0; index < grid.cell_count(); ++index) {
    if (!grid.is_free(grid.cell(index))) continue;
    const Outcome outcome = planner.solve(start, grid.cell(index), workspace);
    REQUIRE(outcome.found() == (costs[index] != kFar));
    if (outcome.found())
      REQUIRE(planner.measure(outcome, start, grid.cell(index)).cost == Near{costs[index]});
  }
}

TEST_CASE("a contraction hierarchy is exact between many cells, under every rule of movement") {
  Random random(31);
  for (int round = 0; round < 150; ++round) {
    Grid grid = round % 5 == 0 ? cluttered_scene(round).grid
                               : random_scene(random, round % 25 == 1 ? 90 : 20).grid;
    const Movement movement = random_movement(random);
    const PreparedMap planner(grid, {movement, "ch"});
    const Cell start = grid.cell(random.below(grid.cell_count()));
    if (!grid.is_free(start)) continue;
    check_all_paths_from(start, grid, movement, planner);
  }
}

TEST_CASE("a contraction hierarchy is exact on graphs too large to be watched") {
  Random random(4);
  for (int round = 0; round < 12; ++round) {
    Scene scene = round == 0 ? street_scene(30) : random_graph_scene(random, 99);
    scene.as<GraphWorld>().ends.goals.resize(1);
    scene.pane().choose("ch");
    const std::vector<double> costs = naive_costs_to_goal(scene);
    for (int query = 0; query < 5; ++query) {
      const int start = random.below(std::ssize(costs));
      scene.as<GraphWorld>().ends.start = graph_in(scene).nodes[start].name;
      const auto run = record_run(scene);
      REQUIRE(run->outcome.found() == (costs[start] != kFar));
      if (run->outcome.found()) REQUIRE(run->verdict.cost.value() == Near{costs[start]});
    }
  }
}

// In the first, a node has some 50 edges out. The second is a star with 20,000 rays.
TEST_CASE("a densely joined graph is contracted in part, and its paths are still shortest") {
  Random random(7);
  std::string dense = "digraph {";
  std::string star = "graph {";
  for (int edge = 1; edge <= 20'000; ++edge) {
    star += fmt::format(" n0 -- n{} [weight={}];", edge, random.between(1, 99));
    if (edge % 2 == 0)
      dense += fmt::format(" n{} -> n{} [weight={}];", random.below(200), random.below(200),
                           random.between(1, 99));
  }
  for (const std::string& dot : {dense, star}) {
    Scene scene = load_bytes(dot + " }").scene;
    scene.pane().choose("ch");
    scene.as<GraphWorld>().ends = {"n1", {"n2"}};
    const auto first = record_run(scene);
    Replay replay(first);
    CHECK_HAS(narrate(replay).sentence, "the top level is left with");
    for (int query = 3; query < 30; ++query) {
      scene.as<GraphWorld>().ends = {fmt::format("n{}", query), {fmt::format("n{}", 200 - query)}};
      REQUIRE(record_run(scene, nullptr, {.earlier = first->prepared})->verdict.finding ==
              Verdict::Finding::Shortest);
    }
  }
}

TEST_CASE("among scattered walls a hierarchy is contracted in part, and is still exact") {
  Random random(8);
  Grid grid(130, 130);
  for (int wall = 0; wall < 600; ++wall)
    grid.set(grid.cell(random.below(grid.cell_count())), kWall);
  const Cell start = {3, 3};
  grid.set(start, kPlain);
  const PreparedMap planner(grid, {{}, "ch"});
  CHECK(static_cast<const SubgoalGraph&>(*planner.partition_graph()).hierarchy().left_on_top() >
        100);
  check_all_paths_from(start, grid, {}, planner);
}

TEST_CASE("where edges cost nothing, the path of a hierarchy still passes no node twice") {
  Random random(5);
  for (int round = 0; round < 40; ++round) {
    std::string dot = "graph {";
    for (int node = 1; node < 90; ++node) {
      for (int edge = random.between(1, 2); edge > 0; --edge)
        dot +=
            fmt::format(" n{} -- n{} [weight={}];", node, random.below(node), random.below(5) / 3);
    }
    Scene scene = load_bytes(dot + " }").scene;
    scene.pane().choose("ch");
    for (int query = 0; query < 5; ++query) {
      scene.as<GraphWorld>().ends = {fmt::format("n{}", random.below(90)),
                                     {fmt::format("n{}", random.below(90))}};
      const auto run = record_run(scene);
      REQUIRE(run->verdict.finding == Verdict::Finding::Shortest);
      REQUIRE(std::set(run->outcome.nodes.begin(), run->outcome.nodes.end()).size() ==
              run->outcome.nodes.size());
    }
  }
}

// The sentences say "no way round it is as cheap", so on a small graph no witness may be missed.
TEST_CASE("on a small graph, a shortcut is added exactly where no way round is as cheap") {
  Random random(6);
  for (int round = 0; round < 200; ++round) {
    const auto count = static_cast<NodeId>(random.between(2, 14));
    std::vector<std::vector<Cost>> edges(count, std::vector(count, kInfiniteCost));
    for (int edge = random.below(4 * static_cast<int>(count)); edge > 0; --edge) {
      const int from = random.below(count);
      const int to = random.below(count);
      edges[from][to] = random.below(6);
      if (round % 2 == 0) edges[to][from] = edges[from][to];
    }
    const auto list_edges = [&](NodeId from, std::vector<Edge>& list) {
      for (NodeId to = 0; to < count; ++to) {
        if (edges[from][to] != kInfiniteCost) list.push_back({to, {}, edges[from][to]});
      }
    };
    const ContractedGraph hierarchy = contract({count, list_edges}, nullptr);
    REQUIRE(hierarchy.history().size() == count);
    for (const Contraction& contraction : hierarchy.history()) {
      // Floyd and Warshall, among the nodes that are left.
      auto round_it = edges;
      for (NodeId index = 0; index < count * count * count; ++index) {
        const auto [via, from, to] =
            std::array{index / count / count, index / count % count, index % count};
        if (hierarchy.level(via) > hierarchy.level(contraction.node))
          round_it[from][to] =
              std::min(round_it[from][to], round_it[from][via] + round_it[via][to]);
      }
      for (const Contraction::Way& way : contraction.ways) {
        REQUIRE(way.through == edges[way.from][contraction.node] + edges[contraction.node][way.to]);
        REQUIRE(way.needs_shortcut() == (round_it[way.from][way.to] > way.through));
        if (!way.needs_shortcut()) continue;
        edges[way.from][way.to] = way.through;
        if (hierarchy.is_symmetric()) edges[way.to][way.from] = way.through;
      }
    }
  }
}

TEST_CASE("stepping back line by line ends at the first sentence of the preparation") {
  Scene scene = load("example:romania").scene;
  scene.pane().choose("ch");
  Replay replay(record_run(scene));
  replay.seek(1);
  for (int line = 0; line < 3; ++line) replay.move_line(-1);
  REQUIRE(replay.sub_steps().size() == 1);
  CHECK_HAS(narrate(replay).sentence, "The graph is prepared once");
}

TEST_CASE("moving the goal keeps a map's hierarchy, and painting does not") {
  MapScene scene = scene_of("S..../..#../....G", "ch");
  const auto first = record_run(scene);
  const auto is_kept = [&] {
    const auto run = record_run(scene, nullptr, {.earlier = first->prepared});
    REQUIRE(run->verdict.finding == Verdict::Finding::Shortest);
    return prepared_map(*run).partition_graph() == prepared_map(*first).partition_graph();
  };
  scene.goal = {4, 0};
  CHECK(is_kept());
  scene.grid.set({2, 0}, kWall);
  CHECK_FALSE(is_kept());
}

TEST_CASE("a cell is explained by what became of its subgoal") {
  const auto run = record_run(scene_of("S.#./..#./...G", "ch"));
  CHECK_HAS(explain_node(*run, Cell{1, 2}), "ended before its f of 4.41");
  CHECK_HAS(explain_node(*run, Cell{0, 2}), "no node of the graph");
}

TEST_CASE("a contraction hierarchy refuses by name what it cannot take") {
  CHECK(
      contains(error_of([] { solve(scene_of("S5G", "ch")); }), "all free cells to cost the same"));
  CHECK(
      contains(error_of([] { const PreparedMap planner(Grid(20'000, 1), {{}, "ch"}); }), "16,384"));
  Scene scene = load("example:romania").scene;
  scene.pane().choose("ch");
  CHECK(
      contains(error_of([&] { load_bytes(to_posthoc(*record_run(scene))); }), "follows shortcuts"));
  scene.as<GraphWorld>().ends.goals.emplace_back("Iasi");
  CHECK(contains(error_of([&] { record_run(scene); }), "a single goal"));
  scene = load("example:eight-puzzle").scene;
  scene.pane().choose("ch");
  CHECK(contains(error_of([&] { record_run(scene); }), "needs a map or a graph"));
}

}  // namespace
}  // namespace pathscope
