// The true shortest path: A* over the corners of walls. A shortest path bends only round a corner,
// so each corner looks only into the shadow that its wall casts from its parent.
#include "search/any_angle/best_first.hpp"
#include "search/each_algorithm.hpp"
#include "space/maps/corner_scan.hpp"

namespace pathscope {
namespace {

class Taut final : public BestFirst {
 public:
  explicit Taut(const Problem& problem) : BestFirst(problem), scan_(graph_, query_.goal) {}

 private:
  void expand(NodeId node) override {
    const NodePositions& positions = query_.positions;
    const HalfPoint here = half_point(positions.point(node));
    const NodeId parent = frontier_.nodes().parent(node);
    const auto& in_sight =
        parent == kNoNode ? scan_.from_centre(here)
                          : scan_.round_corner(here, here - half_point(positions.point(parent)));
    for (const HalfPoint there : in_sight) {
      const NodeId next =
          there.x % 2 != 0 ? goal_ : positions.corner_node({there.x / 2, there.y / 2});
      const Cost g = frontier_.g(node) + straight_cost(graph_, centre(there - here) / 2.0);
      report_.note({EventKind::Spotted, kForward, next, node, g});
      frontier_.offer(next, node, g);
    }
  }

  CornerScan scan_;
};

// For an agent with a radius, the space has the corners' tangents for its edges.
class TautRoundPegs final : public Search {
 public:
  explicit TautRoundPegs(const Problem& problem) : Search(problem), frontier_(problem) {}

 private:
  void step() override {
    const NodeId node = frontier_.take_best();
    frontier_.close(node);
    if (reached_goal(frontier_, node, frontier_.nodes())) return;
    for (const Edge& edge : frontier_.edges(node)) {
      const Cost g = frontier_.g(node) + edge.cost;
      report_.note({EventKind::Spotted, kForward, edge.to, node, g});
      frontier_.offer(edge, node, g);
    }
    if (frontier_.empty()) fail();
  }

  Frontier<SpaceAccess> frontier_;
};

std::unique_ptr<Search> start_taut(const Problem& problem) {
  return problem.is_on_grid() ? make_search<Taut>(problem) : make_search<TautRoundPegs>(problem);
}

std::string why_taut_ignores(const SearchSettings& /*settings*/, std::string_view key) {
  if (key == "heuristic") return "always estimates by the straight line";
  if (key == "smooth") return "gives a path that is straight already";
  return key == "moves" || key == "corners"
             ? "may touch walls, but never passes between two that meet"
             : "";
}

void fix_taut_settings(SearchSettings& settings) {
  settings.heuristic = "euclidean";
  settings.moves = Moves::Eight;
  settings.corners = Corners::Touch;
}

}  // namespace

AlgorithmInfo taut_info() {
  using enum EventKind;
  return {
      .id = "taut",
      .label = "Taut string",
      .summary = "The true shortest path, by A* over the corners of walls.",
      .family = Family::AnyAngle,
      .start = start_taut,
      .space = NeededSpace::Grid,
      .needs_even_terrain = true,
      .path = PathForm::Taut,
      .is_best_first = true,
      .guarantee =
          [](const GuaranteeContext&) {
            return shortest_because("No path at any angle is shorter than a string pulled tight.");
          },
      .settings = {"heuristic", "tie_break"},
      .why_unused = why_taut_ignores,
      .fix_settings = fix_taut_settings,
      .draws_notes = true,
      .pseudocode = {
          {"open the start, with g = 0", {Started}},
          {"while open is not empty:"},
          {"  close n, the open node of lowest f", {Expanded}},
          {"  if n is the goal: return its path", {NotGoal, Found}},
          {"  look round n's wall, into its shadow"},
          {"  for each corner or goal m in sight:", {Spotted}},
          {"    if g(n) + distance ≥ g(m): skip m", {NoCheaper, KeptClosed}},
          {"    open m, with that g and parent n", {Opened, Improved}},
          {"return no path", {Exhausted}},
      }};
}

}  // namespace pathscope
