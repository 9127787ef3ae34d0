// The stepped library, as a user's program meets it. These calls must work in every release.
#include <map>
#include <set>

#include <pathscope/session.hpp>

#include "catalog/algorithms.hpp"
#include "core/library/solutions.hpp"
#include "support/check.hpp"
#include "support/naive.hpp"
#include "support/scenes.hpp"

namespace pathscope {
namespace {

using Id = Graph::Id;

// One-way edges, with loops, parallel edges and costs of 0. Its ids are far apart.
struct EdgeList {
  static constexpr Id kSpacing = 1'000'000'007;

  struct Arc {
    Id from;
    Id to;
    double cost;
  };

  explicit EdgeList(Random& random) : nodes(random.between(1, 14)) {
    for (int count = random.below(3 * nodes + 1); count > 0; --count)
      arcs.push_back(
          {random.below(nodes) * kSpacing, random.below(nodes) * kSpacing, random.below(8) / 2.0});
  }

  // By Bellman and Ford.
  double distance(Id from, Id to, bool count_steps = false) const {
    std::vector<double> costs(nodes, kFar);
    costs[from / kSpacing] = 0;
    for (int round = 0; round < nodes; ++round) {
      for (const Arc& arc : arcs) {
        double& cost = costs[arc.to / kSpacing];
        cost = std::min(cost, costs[arc.from / kSpacing] + (count_steps ? 1 : arc.cost));
      }
    }
    return costs[to / kSpacing];
  }

  std::vector<Graph::Edge> neighbours(Id node, bool backward) const {
    std::vector<Graph::Edge> edges;
    for (const Arc& arc : arcs) {
      if ((backward ? arc.to : arc.from) == node)
        edges.push_back({backward ? arc.from : arc.to, arc.cost});
    }
    return edges;
  }

  // Its heuristic is consistent.
  Graph graph() const {
    return {[this](Id node) { return neighbours(node, false); },
            [this](Id node) { return neighbours(node, true); },
            [this](Id from, Id to) { return std::min(distance(from, to), 100.0) / 2; }};
  }

  int nodes;
  std::vector<Arc> arcs;
};

TEST_CASE("a session stepped one expansion at a time gives the result of solve") {
  Random random(1);
  Map map(1024, 1024);
  for (int wall = 0; wall < 150'000; ++wall)
    map.set_wall({random.between(2, 1021), random.below(1024)});
  Solver solver(map);
  Session session = solver.begin({0, 0}, {1023, 1000});
  std::uint64_t closed = 0;
  while (!session.done()) {
    session.step();
    closed += std::ranges::count(session.events(), SearchEvent::Kind::Closed, &SearchEvent::kind);
  }
  require_same(session.solution(), solver.solve({0, 0}, {1023, 1000}));
  CHECK(closed == session.solution().expanded);
  CHECK(session.closed().size() == closed);
}

// What a program would keep that follows the events alone.
struct Mirror {
  std::map<std::pair<int, Id>, SearchEvent> latest;

  void follow(const Session& session) {
    for (const SearchEvent& event : session.events())
      latest[{event.node.lane, event.node.id}] = event;
    const auto count = [&](std::initializer_list<SearchEvent::Kind> kinds) {
      return std::ranges::count_if(latest, [&](const auto& entry) {
        return std::ranges::count(kinds, entry.second.kind) > 0;
      });
    };
    REQUIRE(std::ssize(session.open()) ==
            count({SearchEvent::Kind::Opened, SearchEvent::Kind::Updated}));
    REQUIRE(std::ssize(session.closed()) == count({SearchEvent::Kind::Closed}));
    for (const SearchNode& node : session.open())
      REQUIRE(session.node(node.id, node.lane)->parent ==
              latest.at({node.lane, node.id}).node.parent);
  }
};

TEST_CASE("a session steps every algorithm, and its events add up to its open and closed nodes") {
  Random random(2);
  for (int round = 0; round < 12; ++round) {
    const MapScene scene = random_scene(random, 9);
    for (const AlgorithmInfo& algorithm : algorithms()) {
      INFO(algorithm.id, describe(scene));
      Solver solver(map_of(scene.grid), {{"algorithm", algorithm.id}, {"cluster", "3"}});
      Session session = solver.begin(place_of(scene.start), place_of(scene.goal));
      Mirror mirror;
      for (mirror.follow(session); !session.done(); mirror.follow(session)) {
        REQUIRE_FALSE(session.best_path().empty());
        const std::uint64_t before = session.solution().expanded;
        session.step(3);
        REQUIRE(session.solution().expanded <= before + 3);
      }
      require_same(session.solution(), solver.solve(place_of(scene.start), place_of(scene.goal)));
    }
  }
}

TEST_CASE("a session's open nodes come best first, and its partial path nears the goal") {
  Session session = Solver(Map::parse("S..#..\n...#.G\n......\n")).begin({0, 0}, {5, 1});
  session.step(3);
  CHECK(session.solution().status == Solution::Status::Limit);
  CHECK(session.best_path() == std::vector<Id>{0, 7, 8});
  CHECK(session.position(8).x == 2);
  CHECK(session.node(8)->parent == 7);
  CHECK_FALSE(session.node(17));
  while (!session.done()) {
    const Id next = session.open().front().id;
    session.step();
    REQUIRE(session.events().front().node.id == next);
  }
  CHECK(session.best_path().back() == 11);
}

TEST_CASE("every general algorithm keeps its promise on one-way graphs") {
  Random random(3);
  for (int round = 0; round < 300; ++round) {
    const EdgeList list(random);
    const Id from = random.below(list.nodes) * EdgeList::kSpacing;
    const Id to = random.below(list.nodes) * EdgeList::kSpacing;
    for (const AlgorithmInfo& algorithm : algorithms()) {
      if (!algorithm.runs_on_any_graph()) continue;
      INFO(algorithm.id, " in round ", round);
      const PaneSettings settings;
      const Guarantee promise = algorithm.guarantee({settings, true, false, "h", 1});
      Session session(list.graph(), from, to, {{"algorithm", algorithm.id}});
      while (!session.done()) session.step(5);
      const Solution solution = session.solution();
      if (promise.complete) REQUIRE(solution.cost.has_value() == (list.distance(from, to) != kFar));
      if (!solution.cost) continue;
      REQUIRE(*solution.cost >= list.distance(from, to));
      if (promise.shortest()) REQUIRE(*solution.cost == list.distance(from, to));
      if (promise.fewest_steps)
        REQUIRE(session.best_path().size() - 1 == list.distance(from, to, true));
    }
  }
}

TEST_CASE("an endless graph is asked only about the nodes that appear") {
  const Graph numbers = {[](Id n) { return std::vector<Graph::Edge>{{n + 1}, {2 * n}}; }};
  // Doubling gives each binary digit after the first, and adding each further 1.
  for (const char* algorithm : {"bfs", "dijkstra", "iterative-deepening"})
    CHECK(run_to_end(Session(numbers, 1, 1000, {{"algorithm", algorithm}})).cost == 9 + 5);
  CHECK(run_to_end(Session(numbers, 1, 0, {{"max_expansions", "5000"}})).status ==
        Solution::Status::Limit);
}

TEST_CASE("a heuristic that is admissible but not consistent needs reopening") {
  const std::vector<std::vector<Graph::Edge>> edges = {
      {{1, 1}, {2, 1}}, {{3, 1}}, {{3, 2}}, {{4, 3}}, {}};
  const Graph graph = {[&](Id node) { return edges[node]; },
                       {},
                       [](Id from, Id) { return std::array{2, 4, 1, 1, 0}[from]; }};
  CHECK(run_to_end(Session(graph, 0, 4)).cost == 6);
  CHECK(run_to_end(Session(graph, 0, 4, {{"reopen", "on"}})).cost == 5);
  for (const char* algorithm : {"ida-star", "ara-star"})
    CHECK(run_to_end(Session(graph, 0, 4, {{"algorithm", algorithm}})).cost == 5);
}

TEST_CASE("a program brings its own heuristic and costs to a map") {
  const Map map = Map::parse("S.....\n..#...\n.....G\n");
  const Callbacks manhattan = {
      [](Waypoint from, Waypoint to) { return std::abs(from.x - to.x) + std::abs(from.y - to.y); }};
  CHECK(*run_to_end(Solver(map).begin({0, 0}, {5, 2}, manhattan)).cost == Near{6.414214});

  // Going down costs three times as much, and the top row cannot be entered beyond x = 3.
  Callbacks slope;
  slope.move_cost = [](Position from, Position to, double usual) {
    return to.y == 0 && to.x > 3 ? kFar : to.y > from.y ? 3 * usual : usual;
  };
  for (const char* algorithm : {"astar", "dijkstra", "bidirectional-astar", "ida-star"}) {
    const Solver solver(map, {{"algorithm", algorithm}, {"moves", "4"}});
    CHECK(run_to_end(solver.begin({0, 0}, {5, 2}, slope)).cost == 11);
    CHECK(run_to_end(solver.begin({5, 2}, {0, 0}, slope)).cost == 7);
    CHECK(run_to_end(solver.begin({0, 0}, {5, 0}, slope)).status == Solution::Status::NoPath);
  }
}

TEST_CASE("a replanner is told of changed cells") {
  for (const char* algorithm : {"dstar-lite", "local-repair"}) {
    Session session = Solver(Map::parse("S.#.G\n..#..\n.....\n"), {{"algorithm", algorithm}})
                          .begin({0, 0}, {4, 0});
    session.set_wall({2, 2});
    session.step(1000);
    CHECK(session.solution().status == Solution::Status::NoPath);
    session.set_cost({2, 2}, 1);
    CHECK(*run_to_end(std::move(session)).cost == Near{6.828427});
  }
}

TEST_CASE("after any changes D* Lite's plan is shortest from where its agent stands") {
  Random random(4);
  int compared = 0;
  for (int round = 0; round < 150; ++round) {
    MapScene scene = random_scene(random, 10);
    const int width = scene.grid.width();
    Session session = Solver(map_of(scene.grid), {{"algorithm", "dstar-lite"}})
                          .begin(place_of(scene.start), place_of(scene.goal));
    for (int change = 0; change < 6 && session.solution().status != Solution::Status::Found;
         ++change) {
      const Cell cell = {random.below(width), random.below(scene.grid.height())};
      const Waypoint agent = session.position(session.best_path().front());
      scene.start = cell_at({agent.x, agent.y});
      if (cell == scene.start || cell == scene.goal) continue;
      scene.grid.set(cell, random.chance(0.5) ? kWall : terrain_levels()[random.below(18)]);
      scene.grid.is_free(cell)
          ? session.set_cost({cell.x, cell.y}, terrain_cost(scene.grid.at(cell)))
          : session.set_wall({cell.x, cell.y});
      while (!session.done() && session.best_path().size() == 1) session.step();
      if (session.done()) continue;
      const auto cell_of = [&](Id id) {
        return Cell{static_cast<int>(id) % width, static_cast<int>(id) / width};
      };
      const std::vector<Id> settings = session.best_path();
      scene.start = cell_of(settings.front());
      double cost = 0;
      for (std::size_t index = 1; index < settings.size(); ++index)
        cost +=
            naive_move_cost(scene.grid, {}, cell_of(settings[index - 1]), cell_of(settings[index]));
      REQUIRE(cost == Near{naive_shortest(scene)});
      ++compared;
      session.step();
    }
  }
  CHECK(compared > 100);
}

TEST_CASE("a session reports bad input as the library's Error") {
  const Graph chain = {[](Id n) { return std::vector<Graph::Edge>{{n + 1, n == 3 ? -1.0 : 1.0}}; }};
  CHECK_THROWS_AS(Session(Graph{}, 0, 1), Error);
  for (const char* algorithm : {"jps", "bidirectional-bfs"})
    CHECK_THROWS_AS(Session(chain, 0, 1, {{"algorithm", algorithm}}), Error);
  CHECK_THROWS_AS(Session(chain, 0, 1, {{"heuristic", "octile"}}), Error);
  Session session(chain, 0, 9);
  CHECK_THROWS_WITH(session.step(9),
                    "a cost must be from 0 to 10,000,000, or infinite, but is -1 between 3 and 4");
  CHECK_FALSE(session.step());
  const Graph dear = {[](Id n) { return std::vector<Graph::Edge>{{n + 1, 1e7}}; }};
  CHECK_THROWS_AS(run_to_end(Session(dear, 0, 1000)), Error);

  const Map map(3, 3);
  CHECK_THROWS_AS(Solver(map).begin({0, 0}, {3, 0}), Error);
  CHECK_THROWS_AS(Solver(map).begin({0, 0}, {2, 0}).set_wall({1, 0}), Error);
  CHECK_THROWS_AS(Solver(map, {{"algorithm", "dstar-lite"}}).begin({0, 0}, {2, 0}).set_wall({0, 0}),
                  Error);
  CHECK_THROWS_AS(
      Solver(map, {{"algorithm", "bfs"}}).begin({0, 0}, {2, 0}, {[](Waypoint, Waypoint) {
                                                  return 0.0;
                                                }}),
      Error);
}

TEST_CASE("library: a replanner's agent ends at the goal, and no node is forgotten twice") {
  for (const char* algorithm : {"dstar-lite", "local-repair"}) {
    Session session =
        Solver(Map::parse(".#.#.\n...#.\n....."), {{"algorithm", algorithm}, {"sensor", "2"}})
            .begin({0, 0}, {4, 1});
    std::set<Graph::Id> known;
    do {
      for (const SearchEvent& event : session.events())
        CHECK((event.kind == SearchEvent::Kind::Forgotten
                   ? known.erase(event.node.id) == 1
                   : known.insert(event.node.id).first != known.end()));
    } while (session.step());
    CHECK(session.best_path() == std::vector<Graph::Id>{9});
    CHECK((session.agent()->x == 4 && session.agent()->y == 1));
  }
}

TEST_CASE("library: a session whose callback has thrown is done") {
  Session session({[](Graph::Id) -> std::vector<Graph::Edge> { throw std::logic_error("mine"); }},
                  0, 1);
  CHECK_THROWS_AS(session.step(), std::logic_error);
  CHECK(session.done());
  CHECK_FALSE(session.step());
}

}  // namespace
}  // namespace pathscope
