// Jump point search (Harabor and Grastien, 2011): A* whose successors are found by scanning along
// straight lines to the next cell where a shortest path might have to turn.
#include "search/each_algorithm.hpp"
#include "search/engine/grid_search.hpp"
#include "search/engine/plain_frontier.hpp"
#include "search/jump_points/jump_scanner.hpp"
#include "search/sentence_context.hpp"

namespace pathscope {
namespace {

// A typical jump, in cells. It affects only the speed of the open list.
constexpr int kUsualJump = 8;

template <class AnyFrontier>
class JumpPointSearch : public GridSearch {
 public:
  explicit JumpPointSearch(const Problem& problem)
      : GridSearch(problem),
        frontier_(problem, kUsualJump),
        scanner_(graph_, static_cast<const JumpStops&>(*problem.prepared), query_.goal, report_) {}

 protected:
  void step() override {
    const NodeId node = frontier_.take_best();
    frontier_.close(node);
    if (reached_goal(frontier_, node, frontier_.nodes())) return;
    expand(node);
    if (frontier_.empty()) fail();
  }

 private:
  void expand(NodeId node) {
    const Cell cell = graph_.cell(node);
    const NodeId parent = frontier_.nodes().parent(node);
    const Cell arrival = parent == kNoNode ? Cell{} : heading(graph_.cell(parent), cell);
    // Scanning every way first lets the landings' nodes be fetched from memory side by side.
    std::array<Edge, 8> jumps;
    MoveMask found = 0;
    for (MoveMask ways = scanner_.rules().directions(cell, arrival); ways != 0; ways &= ways - 1) {
      const int way = std::countr_zero(ways);
      const Jump jump = scanner_.jump(cell, way);
      ++outcome_.scans;
      const Cell landing = cell + kDirections[way] * jump.steps;
      jumps[way] = {graph_.node(landing), landing, graph_.least_cost(way) * jump.steps};
      frontier_.nodes().prefetch(jumps[way].to);
      found |= MoveMask{jump.found} << way;
    }
    for (; found != 0; found &= found - 1) frontier_.relax(node, jumps[std::countr_zero(found)]);
  }

  // The cells between the jump points belong to the path too.
  Path path_through(const std::vector<NodeId>& nodes) const override {
    return cells_by_way_of(graph_, nodes);
  }

  AnyFrontier frontier_;
  JumpScanner scanner_;
};

std::string describe_scan(const SentenceContext& context, const Event& event) {
  const auto between = [&](const char* format) {
    return fmt::format(fmt::runtime(format), context.name(event.parent), context.name(event.node));
  };
  switch (event.kind) {
    case EventKind::Scanned:
      return between("The scan from {} ends at {} with no jump point, so it opens nothing.");
    case EventKind::Jumped: return between("The scan from {} stops at {}, a jump point.");
    case EventKind::Probed: return between("Look sideways from {} as far as {}: no place to turn.");
    case EventKind::ProbeHit:
      return between("Look sideways from {}: {} is the goal or has a forced neighbour.");
    default: return {};
  }
}

}  // namespace

Guarantee jps_guarantee(const GuaranteeContext& context) {
  Guarantee guarantee = by_estimating(context);
  if (guarantee.factor <= 1.0) return guarantee;
  return unbounded_because(
      "Its pruning assumes that nodes are closed at their lowest g, which a weight above 1 "
      "undoes.");
}

AlgorithmInfo jps_info() {
  using enum EventKind;
  return {
      .id = "jps",
      .label = "Jump point search",
      .summary = "A* that scans across open ground and opens only the cells where a path may turn.",
      .family = Family::Informed,
      .start = start_tuned<JumpPointSearch>,
      .space = NeededSpace::Grid,
      .needs_even_terrain = true,
      .prepare = prepare<JumpStops>,
      .is_best_first = true,
      .guarantee = jps_guarantee,
      .settings = {"heuristic", "weight", "tie_break", "reopen"},
      .draws_notes = true,
      .describe = describe_scan,
      .blames_heuristic = true,
      .why_never_opened = "It was never opened: no scan stopped here.",
      .pseudocode = {
          {"open the start, with g = 0", {Started}},
          {"while open is not empty:"},
          {"  close n, the open node of lowest f", {Expanded}},
          {"  if n is the goal: return its path", {NotGoal, Found}},
          {"  for each direction left by pruning:"},
          {"    scan, looking sideways on the way", {Probed, ProbeHit}},
          {"    if it ends at a wall: skip it", {Scanned}},
          {"    else note its end, a jump point", {Jumped}},
          {"  for each jump point m:", {Considered}},
          {"    if no cheaper, or closed: skip m", {NoCheaper, KeptClosed}},
          {"    open m, with that g and parent n", {Opened, Improved, Reopened}},
          {"return no path", {Exhausted}},
      }};
}

}  // namespace pathscope
