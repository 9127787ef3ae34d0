#include <bit>

#include "search/each_algorithm.hpp"
#include "search/engine/grid_search.hpp"
#include "search/engine/plain_frontier.hpp"
#include "search/jump_points/jump_table.hpp"
#include "search/sentence_context.hpp"

namespace pathscope {
namespace {

// A typical jump, in cells. It affects only the speed of the open list.
constexpr int kUsualPreparedJump = 16;

template <class AnyFrontier>
class JpsPlus : public GridSearch {
 public:
  explicit JpsPlus(const Problem& problem)
      : GridSearch(problem),
        frontier_(problem, kUsualPreparedJump),
        table_(static_cast<const JumpTable&>(*problem.prepared)),
        rules_(graph_) {
    landings_.reserve(32);
  }

 protected:
  void step() override {
    node_ = frontier_.take_best();
    frontier_.close(node_);
    if (reached_goal(frontier_, node_, frontier_.nodes())) return;
    const Cell cell = graph_.cell(node_);
    const MoveMask ways = rules_.directions(cell, arrival_at(cell));
    for (MoveMask straight = ways & ~rules_.branching_ways(); straight != 0;
         straight &= straight - 1)
      jump_straight({node_, cell, 0}, std::countr_zero(straight));
    for (MoveMask diagonal = ways & rules_.branching_ways(); diagonal != 0;
         diagonal &= diagonal - 1)
      follow_diagonal({node_, cell, 0}, std::countr_zero(diagonal));
    for (const Edge& landing : landings_) frontier_.relax(node_, landing);
    landings_.clear();
    if (frontier_.empty()) fail();
  }

 private:
  // The direction of the last move on the edge from the expanded node's parent.
  Cell arrival_at(Cell cell) const {
    const NodeId parent = frontier_.nodes().parent(node_);
    if (parent == kNoNode) return {};
    const Cell bend = bend_between(graph_.cell(parent), cell, graph_.movement().has_diagonals());
    return heading(bend == cell ? graph_.cell(parent) : bend, cell);
  }

  // An edge here leads from the expanded node to the place that a jump has got to.
  Edge moved(const Edge& from, int way, int steps) const {
    return {from.to + graph_.offset(way) * steps, from.cell + kDirections[way] * steps,
            from.cost + graph_.least_cost(way) * steps};
  }

  void jump_straight(const Edge& from, int way) {
    Jump jump = table_.jump(from.to, way);
    const Cell step = kDirections[way];
    const Cell gap = query_.goal - from.cell;
    if (gap.x * step.y == gap.y * step.x) [[unlikely]] {
      const int to_goal = gap.x * step.x + gap.y * step.y;
      if (to_goal > 0 && to_goal <= jump.steps) jump = {to_goal, true};
    }

    const Edge end = moved(from, way, jump.steps);
    if (jump.steps > 0)
      frontier_.note(jump.found ? EventKind::Jumped : EventKind::Probed, end.to, from.to);
    if (jump.found) land(end);
  }

  // The landing is relaxed after all the jumps, which gives the prefetch time to finish.
  void land(const Edge& end) {
    frontier_.nodes().prefetch(end.to);
    table_.prefetch(end.to);
    landings_.push_back(end);
  }

  // With 4 moves, a vertical line takes the diagonal's part.
  void follow_diagonal(Edge at, int way) {
    // On open ground a path may turn at nearly every step, and each is on another row of the table.
    constexpr int kAhead = 6;
    for (int steps = 1; steps < kAhead; ++steps)
      table_.prefetch(at.to + graph_.offset(way) * steps);
    for (int to_goal_line = steps_to_goal_line(at.cell, way);;) {
      table_.prefetch(at.to + graph_.offset(way) * kAhead);
      Jump jump = table_.jump(at.to, way);
      if (to_goal_line > 0 && to_goal_line <= jump.steps) [[unlikely]]
        jump = {to_goal_line, true};
      to_goal_line -= jump.steps;

      const Edge end = moved(at, way, jump.steps);
      if (jump.steps > 0)
        frontier_.note(jump.found ? EventKind::ProbeHit : EventKind::Scanned, end.to, at.to);
      if (!jump.found) return;
      at = end;
      if (at.to == goal_ || rules_.is_forced_to_turn(at.cell, way)) return land(at);
      for (const int side : JumpRules::sides(way)) jump_straight(at, side);
    }
  }

  // The steps to the goal's row or column, whichever is first. At most 0 if the goal is not ahead.
  int steps_to_goal_line(Cell from, int way) const {
    const Cell step = kDirections[way];
    const int to_row = (query_.goal.y - from.y) * step.y;
    return step.x == 0 ? to_row : std::min(to_row, (query_.goal.x - from.x) * step.x);
  }

  Path path_through(const std::vector<NodeId>& nodes) const override {
    return cells_by_way_of(graph_, nodes);
  }

  AnyFrontier frontier_;
  const JumpTable& table_;
  JumpRules rules_;
  NodeId node_ = kNoNode;       // the node being expanded
  std::vector<Edge> landings_;  // where its jumps end
};

std::string describe_lookup(const SentenceContext& context, const Event& event) {
  const auto between = [&](const char* format) {
    return fmt::format(fmt::runtime(format), context.name(event.parent), context.name(event.node));
  };
  const auto end = [&] { return context.log.positions().cell(event.node); };
  const Cell goal = context.goal.value();
  switch (event.kind) {
    case EventKind::Jumped:
      return between(end() == goal ? "Straight on from {} lies the goal, {}."
                                   : "Straight on from {}, the table gives the jump point {}.");
    case EventKind::Probed:
      return between(
          "Straight on from {}, the table gives no jump point: a wall ends the way at {}.");
    case EventKind::ProbeHit:
      return between(end().x == goal.x || end().y == goal.y
                         ? "From {} the jump stops at {}, which is in line with the goal."
                         : "From {} the table gives {}, where a path may turn.");
    case EventKind::Scanned:
      return between("From {} the table gives no place to turn: a wall ends the way at {}.");
    default: return {};
  }
}

}  // namespace

AlgorithmInfo jps_plus_info() {
  using enum EventKind;
  return {.id = "jps-plus",
          .label = "JPS+",
          .summary = "Jump point search on a prepared map: it looks every jump up in a table.",
          .family = Family::Informed,
          .start = start_tuned<JpsPlus>,
          .space = NeededSpace::Grid,
          .needs_even_terrain = true,
          .prepare = prepare<JumpTable>,
          .edges_bend = true,
          .is_best_first = true,
          .guarantee = jps_guarantee,
          .settings = {"heuristic", "weight", "tie_break", "reopen"},
          .draws_notes = true,
          .scan_label = "Look-up",
          .cell_marks = {[](const GridGraph& graph, const SearchSettings&, Cell cell) {
                           return is_jump_point(graph, cell);
                         },
                         "Jump point, from some side", nullptr},
          .describe = describe_lookup,
          .blames_heuristic = true,
          .why_never_opened = "It was never opened: no jump ended here.",
          .pseudocode = {
              {"open the start, with g = 0", {Started}},
              {"while open is not empty:"},
              {"  close n, the open node of lowest f", {Expanded}},
              {"  if n is the goal: return its path", {NotGoal, Found}},
              {"  for each straight way left by pruning:"},
              {"    if the table gives a wall: skip it", {Probed}},
              {"    note its jump point, or the goal", {Jumped}},
              {"  for each diagonal (4 moves: vertical):"},
              {"    go to each turn, and do as above there", {ProbeHit}},
              {"    until the table gives a wall", {Scanned}},
              {"  for each jump point m:", {Considered}},
              {"    if no cheaper, or closed: skip m", {NoCheaper, KeptClosed}},
              {"    open m, with that g and parent n", {Opened, Improved, Reopened}},
              {"return no path", {Exhausted}},
          }};
}

}  // namespace pathscope
