// The library's calls for a game's loop, each against what it saves or wraps.
#include <fmt/format.h>
#include <pathscope/session.hpp>

#include "api/access.hpp"
#include "base/random.hpp"
#include "bench/benchmarks.hpp"
#include "search/heuristics/flood.hpp"
#include "support/scenes.hpp"

namespace pathscope {
namespace {

using Trip = std::pair<Position, Position>;

struct GameLevel {
  Map map;
  std::vector<Trip> long_trips;
  std::vector<Trip> short_trips;  // of some twenty moves
};

GameLevel level_of(const BenchMap& bench) {
  constexpr std::size_t kShort = 20;
  GameLevel level = {Access::map(scene_on(bench.grid)), {}, {}};
  Solver solver(level.map);
  for (const auto& [start, goal, length] : bench.queries) {
    const Position from = {start.x, start.y};
    level.long_trips.emplace_back(from, Position{goal.x, goal.y});
    const std::vector<Waypoint> path = solver.solve(from, {goal.x, goal.y}).path;
    const Waypoint near = path[std::min(kShort, path.size() - 1)];
    level.short_trips.emplace_back(from,
                                   Position{static_cast<int>(near.x), static_cast<int>(near.y)});
  }
  return level;
}

double ratio_of(const std::function<void()>& one, const std::function<void()>& other) {
  const auto [first, second] =
      race([&] { return best_seconds(one, 1); }, [&] { return best_seconds(other, 1); });
  return first / second;
}

// Each change is followed by a call that makes the solver catch up with it.
double change_against_new(const GameLevel& level, const Settings& settings) {
  constexpr int kRounds = 4;
  Solver solver(level.map, settings);
  Random random(1);
  const auto change = [&] {
    for (int round = 0; round < kRounds / 2; ++round) {
      const Position cell = level.long_trips[random.below(std::ssize(level.long_trips))].first;
      solver.set_wall(cell);
      solver.can_stand(cell);
      solver.set_cost(cell, 1);
      solver.can_stand(cell);
    }
  };
  return 1 / ratio_of(change, [&] {
           for (int round = 0; round < kRounds; ++round) const Solver fresh(level.map, settings);
         });
}

double flood_against_reachable(const GameLevel& level) {
  Solver solver(level.map);
  const PreparedMap& planner = Access::planner(solver);
  const Position from = level.long_trips.front().first;
  const auto ask = [&] {
    for (const auto& [start, goal] : level.long_trips) solver.reachable(start, goal);
  };
  return static_cast<double>(level.long_trips.size()) /
         ratio_of(ask, [&] { costs_from(planner.graph(), {from.x, from.y}); });
}

double session_against_solve(const Map& map, const std::vector<Trip>& trips,
                             const Callbacks& callbacks) {
  Solver solver(map);
  const auto step = [&] {
    for (const auto& [from, to] : trips) {
      Session session = solver.begin(from, to, callbacks);
      while (!session.done()) session.step(100);
      session.solution();
    }
  };
  return ratio_of(step, [&] {
    for (const auto& [from, to] : trips) solver.solve(from, to);
  });
}

}  // namespace

void bench_game_loop() {
  std::vector<GameLevel> levels;
  for (const BenchMap& map : bench_maps(50)) levels.push_back(level_of(map));
  const auto row = [&](const char* what, const std::function<double(const GameLevel&)>& measure) {
    std::vector<double> ratios(levels.size());
    std::ranges::transform(levels, ratios.begin(), measure);
    fmt::print("| {} | **{}** | {} to {} |\n", what, rounded(geometric_mean(ratios)),
               rounded(std::ranges::min(ratios)), rounded(std::ranges::max(ratios)));
  };
  fmt::print("| Time | Ratio | By map |\n|---|--:|--:|\n");
  for (const char* id : {"astar", "jps", "hpa"})
    row(fmt::format("A new `Solver` against a changed cell, `{}`", id).c_str(),
        [&](const GameLevel& level) { return change_against_new(level, {{"algorithm", id}}); });
  row("A flood against `reachable`", flood_against_reachable);
  const Callbacks own = {.move_cost = [](Position, Position, double usual) { return usual; }};
  row("A session against `solve`", [&](const GameLevel& level) {
    return session_against_solve(level.map, level.long_trips, {});
  });
  row("The same, on short queries", [&](const GameLevel& level) {
    return session_against_solve(level.map, level.short_trips, {});
  });
  row("A session with `move_cost` against `solve`", [&](const GameLevel& level) {
    return session_against_solve(level.map, level.long_trips, own);
  });
  row("The same, on short queries", [&](const GameLevel& level) {
    return session_against_solve(level.map, level.short_trips, own);
  });
}

}  // namespace pathscope
