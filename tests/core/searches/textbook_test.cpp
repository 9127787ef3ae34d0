// The answers that textbooks give for graphs and puzzles.
#include <numeric>

#include "analysis/graphs/named_search.hpp"
#include "analysis/puzzles/dominance.hpp"
#include "analysis/runs/search_tree.hpp"
#include "explain/frontier_table.hpp"
#include "explain/path_explanation.hpp"
#include "io/load.hpp"
#include "space/graphs/estimate_check.hpp"
#include "space/puzzles/puzzle_space.hpp"
#include "support/check.hpp"
#include "support/graphs.hpp"
#include "support/naive.hpp"

namespace pathscope {
namespace {

std::shared_ptr<const Run> run_on(const std::string& name, const PaneSettings& settings) {
  Scene scene = load(name).scene;
  scene.pane() = settings;
  return record_run(scene);
}

template <class Value>
PaneSettings plan_with(const char* algorithm, Value SearchSettings::* setting,
                       std::type_identity_t<Value> value) {
  PaneSettings settings = {{}, algorithm};
  settings.*setting = std::move(value);
  return settings;
}

std::vector<FrontierRow> blackboard(const std::shared_ptr<const Run>& run) {
  std::vector<FrontierRow> rows;
  Replay replay(run);
  for (int step = 0; step <= replay.last_step(); ++step) {
    replay.seek(step);
    rows.push_back(frontier_row(*run, replay.cursor(), step, 20));
  }
  return rows;
}

std::string expansions_of(const std::shared_ptr<const Run>& run) {
  std::vector<std::string> texts;
  for (const FrontierRow& row : blackboard(run)) {
    if (row.expanded) texts.push_back(row.expanded->text());
  }
  return join(texts, ", ");
}

TEST_CASE("Romania gives the answers of Russell and Norvig") {
  const auto astar = run_on("example:romania", {});
  CHECK((graph_in(astar->scene).nodes.size() == 20 && graph_in(astar->scene).links.size() == 23));
  CHECK(expansions_of(astar) ==
        "Arad 366, Sibiu 393, Rimnicu Vilcea 413, Fagaras 415, Pitesti 417, Bucharest 418");
  CHECK(join(blackboard(astar)[4].open_texts(), ", ") ==
        "Pitesti 417, Timisoara 447, Zerind 449, Bucharest 450, Craiova 526, Oradea 671");
  CHECK(expansions_of(run_on("example:romania", {{}, "greedy"})) ==
        "Arad 366, Sibiu 253, Fagaras 176, Bucharest 0");
  for (const auto& [algorithm, cost] : {std::pair{"astar", 418},
                                        {"greedy", 450},
                                        {"dijkstra", 418},
                                        {"ida-star", 418},
                                        {"bfs", 450},
                                        {"iterative-deepening", 450}})
    CHECK_MESSAGE(run_on("example:romania", {{}, algorithm})->verdict.cost == cost, algorithm);
  const auto limited =
      run_on("example:romania", plan_with("depth-limited", &PaneSettings::own, {{"depth", 2}}));
  CHECK(limited->outcome.status == Status::Limit);
  CHECK(check_graph_heuristic(astar->scene).headline() == "Admissible and consistent");
}

TEST_CASE("an inconsistent h loses the shortest path, unless nodes are taken up again") {
  const auto plain = run_on("example:inconsistent", {});
  CHECK(plain->verdict.cost == 6);
  CHECK_FALSE(plain->prepared->guarantee().shortest());
  CHECK_HAS(explain_long_path(*plain).sentence, "C");
  for (const PaneSettings& settings :
       {plan_with("astar", &PaneSettings::reopen, true),
        plan_with("astar", &PaneSettings::search, SearchKind::Tree)}) {
    const auto mended = run_on("example:inconsistent", settings);
    CHECK((mended->verdict.cost == 5 && mended->prepared->guarantee().shortest()));
  }
  const EstimateCheck check = check_graph_heuristic(plain->scene);
  CHECK(check.admissible());
  REQUIRE(check.inconsistencies.size() == 1);
  CHECK(check.sentence(check.inconsistencies[0]) == "h(A) = 4 > 1 + 1 = cost(A, C) + h(C)");
}

TEST_CASE("testing for the goal on generating stops early, and too early for uniform cost") {
  const auto early = run_on(
      "example:romania", plan_with("dijkstra", &PaneSettings::goal_test, GoalTest::OnGenerating));
  CHECK((early->verdict.cost == 450 && !early->prepared->guarantee().factor));
  CHECK(expansions_of(run_on("example:romania",
                             plan_with("bfs", &PaneSettings::goal_test, GoalTest::OnGenerating))) ==
        "Arad 0, Sibiu 1, Timisoara 1, Zerind 1, Fagaras 2");
}

TEST_CASE("a tree search that goes round a cycle stops at its limit, and says so") {
  const auto run =
      run_on("example:romania", plan_with("dfs", &PaneSettings::search, SearchKind::Tree));
  CHECK(run->outcome.status == Status::Limit);
  CHECK_HAS(run->verdict.explanation(), "1,000,000 nodes");
}

TEST_CASE("values that are equal in decimals tie, and the name decides") {
  Scene scene =
      load_bytes(
          "digraph { S [start=true]; G [goal=true]; S->A [cost=0.101]; A->Y [cost=0.202]; "
          "A->B [cost=0.202]; S->X [cost=0.303]; S->C [cost=0.303]; Y->G [cost=1] }")
          .scene;
  scene.pane() = plan_with("dijkstra", &PaneSettings::tie_break, TieBreak::Name);
  std::string order;
  for (const FrontierRow& row : blackboard(record_run(scene)))
    order += row.expanded ? row.expanded->name : "";
  CHECK(order == "SABCXYG");
}

TEST_CASE("the search tree has a node for every successor, and marks the duplicates") {
  const auto run = run_on("example:romania", {});
  const SearchTree tree = grow_search_tree(*run);
  std::string pruned;
  for (const SearchTree::Node& node : tree.nodes) {
    if (node.status == SearchTree::Node::Status::Pruned)
      pruned += fmt::format("{} {}, ", run->log.positions().name(node.event.node),
                            to_real(node.event.g + node.event.h));
  }
  // The last stage of the book's figure of A*.
  CHECK(tree.nodes.size() == 16);
  CHECK(pruned == "Arad 646, Sibiu 553, Sibiu 591, Craiova 615, Rimnicu Vilcea 607, ");
  CHECK(std::ranges::count_if(tree.nodes,
                              [](const auto& node) { return node.replaced < TreeMoment(); }) == 1);
}

TEST_CASE("the check of a graph's h finds just the faults that a naive twin finds") {
  Random random(3);
  for (int round = 0; round < 600; ++round) {
    const Scene scene = random_graph_scene(random, 10);
    const std::vector<double> truth = naive_costs_to_goal(scene);
    const auto h = [&](NodeId node) { return graph_in(scene).nodes[node].h.value_or(0); };
    std::size_t over = 0;
    for (NodeId node = 0; node < truth.size(); ++node) over += h(node) > truth[node] + 1e-9;
    std::size_t falling = 0;
    for (const auto& [from, to, cost, is_one_way] : graph_in(scene).links)
      falling += (is_one_way ? h(from) - h(to) : std::abs(h(from) - h(to))) > cost + 1e-9;
    const EstimateCheck check = check_graph_heuristic(scene);
    REQUIRE_MESSAGE(check.overestimates.size() == over, describe(scene));
    REQUIRE_MESSAGE(check.inconsistencies.size() == falling, describe(scene));
  }
}

TEST_CASE("the 8-puzzle has its published depths") {
  PuzzleSpace space(PuzzleWorld(Board::solved(3)), TileEstimate::Zero);
  const std::vector<double> depths = depths_from_goal(space);
  REQUIRE(depths.size() == 181'440);
  CHECK(std::accumulate(depths.begin(), depths.end(), 0.0) / 181'440 == Near{21.97, 0.005});
  CHECK(depths.back() == 31);
  for (NodeId node = 0; node < depths.size(); node += 7) {
    const Board board = space.board(node);
    const std::array rising = {
        estimate_moves(board, Board::solved(3).homes(), TileEstimate::Misplaced),
        estimate_moves(board, Board::solved(3).homes(), TileEstimate::Manhattan),
        estimate_moves(board, Board::solved(3).homes(), TileEstimate::LinearConflict),
        static_cast<int>(depths[node])};
    REQUIRE_MESSAGE(std::ranges::is_sorted(rising), board.name());
    REQUIRE(board.can_reach(Board::solved(3)));
    REQUIRE_FALSE(
        board.with_swapped(board.place_of(1), board.place_of(2)).can_reach(Board::solved(3)));
  }
  CHECK(
      check_puzzle_heuristic(run_on("tiles:123456780", pane_of("astar", "linear-conflict"))->scene)
          .headline() == "Admissible and consistent");
}

TEST_CASE("a puzzle with another goal has its published depths, and every heuristic holds") {
  // With the gap in the middle, the furthest boards are 30 moves away.
  const Board ring = Board::parse("123804765");
  PuzzleSpace space({ring, ring}, TileEstimate::Zero);
  const std::vector<double> depths = depths_from_goal(space);
  CHECK((depths.size() == 181'440 && depths.back() == 30));
  CHECK_FALSE(Board::solved(3).can_reach(ring));
  for (const char* heuristic : {"misplaced", "manhattan", "linear-conflict"}) {
    Scene scene(PuzzleWorld(space.board(2000), ring));
    scene.pane() = pane_of("astar", heuristic);
    CHECK(check_puzzle_heuristic(scene).headline() == "Admissible and consistent");
    const Verdict verdict = record_run(scene)->verdict;
    CHECK((verdict.cost == depths[2000] && verdict.shortest == depths[2000]));
  }
}

TEST_CASE("puzzles are solved in the fewest moves, or said to have no solution") {
  for (const char* algorithm : {"astar", "ida-star", "bfs", "bidirectional-bfs"})
    CHECK(run_on("tiles:123457860", {{}, algorithm})->verdict.cost == 12);
  for (const char* algorithm : {"astar", "ida-star"})
    CHECK(run_on("tiles:867254301", {{}, algorithm})->verdict.headline() ==
          "Shortest path, 31 moves");
  for (const char* board : {"tiles:123456870", "tiles:1,2,3,4,5,6,7,8,9,10,11,12,13,15,14,0"}) {
    const auto run = run_on(board, {});
    CHECK((run->outcome.status == Status::NoPath && run->outcome.expanded == 0));
  }
  for (int seed = 1; seed < 20; ++seed)
    CHECK(PuzzleWorld(Board::solved(4).scrambled(50 + seed, seed)).is_solvable());
  CHECK_HAS(error_of([] { load("tiles:112345678"); }), "the tile 1 is there twice");
}

TEST_CASE("a stronger heuristic expands fewer boards at every depth") {
  // The book's own example of the effective branching factor.
  CHECK(effective_branching(53, 5) == Near{1.92, 0.005});
  const Table table = dominance_table(4, 1);
  REQUIRE(table.rows.size() == 7);
  // Dominance says nothing of nodes that tie with the goal, so a small search may go either way.
  for (const Table::Row& row : table.rows) {
    for (int weaker = 0; weaker < 3; ++weaker)
      CHECK_MESSAGE(*row.values[weaker] > *row.values[weaker + 1] - 1, row.name);
  }
  CHECK(std::ranges::is_sorted(std::span(table.rows.back().values).first(4), std::greater()));
}

}  // namespace
}  // namespace pathscope
