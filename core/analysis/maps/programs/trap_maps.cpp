#include "analysis/maps/programs/trap_maps.hpp"

#include <set>

#include "base/random.hpp"
#include "search/heuristics/flood.hpp"
#include "search/heuristics/heuristic.hpp"

namespace pathscope {
namespace {

enum class Bug { Overestimates, IgnoresCheaper, KeepsPriority, StopsEarly };
constexpr std::array kBugs = {Bug::Overestimates, Bug::IgnoresCheaper, Bug::KeepsPriority,
                              Bug::StopsEarly};

struct Variant {
  Bug bug;
  Metric metric;
  TieBreak ties;
};

// The cost of the path that A* finds when it has the variant's bug.
Cost cost_with_bug(const GridGraph& graph, Cell start, Cell goal, const Variant& variant) {
  const bool overestimates = variant.bug == Bug::Overestimates;
  const Heuristic h(overestimates ? Metric::Manhattan : variant.metric, graph, goal);
  const Ordering ordering = {
      Ordering::By::F, overestimates && !graph.movement().has_diagonals() ? 1.5 : 1, variant.ties};
  std::vector<Cost> g(graph.node_count(), kInfiniteCost);
  std::vector<bool> is_closed(g.size());
  std::set<Rank> open = {ordering.rank(graph.node(start), g[graph.node(start)] = 0, 0, 0)};
  for (std::uint64_t arrivals = 0; !open.empty();) {
    const NodeId node = open.extract(open.begin()).value().node();
    if (node == graph.node(goal)) break;
    is_closed[node] = true;
    for (const Edge edge : graph.edges(node)) {
      const bool is_known = g[edge.to] != kInfiniteCost;
      if (is_closed[edge.to] || g[node] + edge.cost >= g[edge.to] ||
          (is_known && variant.bug == Bug::IgnoresCheaper))
        continue;
      g[edge.to] = g[node] + edge.cost;
      if (edge.cell == goal && variant.bug == Bug::StopsEarly) return g[edge.to];
      if (!is_known || variant.bug != Bug::KeepsPriority)
        open.insert(ordering.rank(edge.to, g[edge.to], h(edge.cell), ++arrivals));
    }
  }
  return g[graph.node(goal)];
}

// For each bug, in how many of its usual variants it misses the shortest path.
std::array<int, kBugs.size()> harm_on(const MapScene& scene) {
  const GridGraph graph(scene.grid, scene.settings);
  const Cost shortest = costs_from(graph, *scene.start)[graph.node(*scene.goal)];
  std::array<int, kBugs.size()> harm = {};
  for (const Bug bug : kBugs) {
    for (const Metric metric :
         {scene.settings.has_diagonals() ? Metric::Octile : Metric::Manhattan, Metric::Euclidean}) {
      for (const TieBreak ties : {TieBreak::LargerG, TieBreak::Oldest})
        harm.at(static_cast<std::size_t>(bug)) +=
            cost_with_bug(graph, *scene.start, *scene.goal, {bug, metric, ties}) > shortest;
    }
  }
  return harm;
}

MapScene random_map(Random& random, const Movement& movement, int longest_side, bool with_terrain) {
  MapScene scene;
  scene.settings = {movement};
  const int width = random.between(5, longest_side);
  scene.grid = Grid(width, random.between(4, longest_side));
  const double walls = random.real(0.05, 0.33);
  for (int y = 0; y < scene.grid.height(); ++y) {
    for (Terrain& cell : scene.grid.edit_row(y)) {
      if (with_terrain && random.chance(0.35)) cell = terrain_costing(random.between(2, 9));
      if (random.chance(walls)) cell = kWall;
    }
  }
  while (!scene.start || glm::length(centre(*scene.goal - *scene.start)) < 3.5) {
    for (auto* end : {&scene.start, &scene.goal})
      *end = Cell{random.below(width), random.below(scene.grid.height())};
  }
  for (const Cell end : {*scene.start, *scene.goal}) scene.grid.set(end, kPlain);
  return scene;
}

}  // namespace

std::vector<MapScene> trap_maps(const Movement& movement, bool with_terrain, int seed,
                                Progress* progress) {
  constexpr int kCandidates = 2000;
  constexpr int kForEachBug = 15;
  constexpr int kUnpicked = 90;
  Random random(seed);
  std::vector<MapScene> candidates;
  std::array<std::set<std::pair<int, int>>, kBugs.size()> ranked;
  for (int index = 0; index < kCandidates; ++index) {
    report(progress, 0);
    const auto harm = harm_on(
        candidates.emplace_back(random_map(random, movement, 10, with_terrain && index % 3 == 2)));
    for (std::size_t bug = 0; bug < kBugs.size(); ++bug) ranked[bug].emplace(-harm[bug], index);
  }
  std::vector<MapScene> maps;
  for (int round = 0; round < kForEachBug; ++round) {
    for (auto& best : ranked) maps.push_back(candidates[best.extract(best.begin()).value().second]);
  }
  // For the bugs that nobody has thought of. Some of these have no path.
  for (int index = 0; index < kUnpicked; ++index)
    maps.push_back(random_map(random, movement, 6 + index / 8, with_terrain && index % 2 == 1));
  return maps;
}

}  // namespace pathscope
