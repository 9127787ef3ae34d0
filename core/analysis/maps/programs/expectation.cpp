#include "analysis/maps/programs/expectation.hpp"

#include <fmt/format.h>

#include "analysis/comparison.hpp"
#include "analysis/maps/programs/fitted_heuristic.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "events/node_text.hpp"

namespace pathscope {
namespace {

// Whether the algorithm is a single search over all neighbours, ordered by a key alone.
bool is_expectable(const AlgorithmInfo& algorithm) {
  return algorithm.space == NeededSpace::Any &&
         (algorithm.open_list.taken == OpenListInfo::Taken::Oldest || algorithm.is_best_first);
}

// Runs the expected algorithm, and lets the trace break each tie.
class ExpectedSearch {
 public:
  ExpectedSearch(const PreparedMap& planner, const Run& run, bool reopens)
      : graph_(planner.graph()),
        ordering_(planner.ordering()),
        trace_(*run.scene.pane().trace.of_cells),
        heuristic_(planner.estimate().toward(graph_, trace_.start, trace_.goal)),
        // A program that rounds may see a tie where there is none.
        slack_(1e-4 + (run.check.fit.is_coarse() ? run.check.fit.rounding.slack : 0)),
        search_({.key = ordering_.by,
                 .sum = counts_steps() ? SearchModel::Sum::Moves : SearchModel::Sum::ParentsG,
                 .closed = reopens ? SearchModel::Closed::Reopens : SearchModel::Closed::ForGood,
                 .h_factor = ordering_.has_f() ? ordering_.weight : 1},
                [this](NodeId node) { return to_real(heuristic_(graph_.cell(node))); },
                {slack_, 0}) {
    search_.offer(search_.first_way(graph_.node(trace_.start)));
  }

  // expand() and end() return a sentence if the algorithm could not have done the same.
  std::string expand(Cell cell) {
    const NodeId node = graph_.node(cell);
    const ModelSearch::Node* known = search_.find(node);
    if (known != nullptr && known->closed_at > 0) return {};  // a stale entry of a heap
    if (has_arrived_) return "It goes on after it has expanded the goal.";
    if (known == nullptr)
      return fmt::format("It expands {}, which would not be open.", to_text(cell));
    if (const NodeId before = first_before(node); before != kNoNode)
      return fmt::format("It expands {} at {}, while {} would be open at {}.", to_text(cell),
                         key_text(node), to_text(graph_.cell(before)), key_text(before));
    has_arrived_ = cell == trace_.goal;
    close(node);
    return {};
  }

  std::string end(const Run& run) {
    const NodeId goal = graph_.node(trace_.goal);
    if (!run.outcome.found()) {
      while (!search_.is_exhausted() && may_be_unprinted(search_.next())) close(search_.next());
      return search_.find(goal) != nullptr || !search_.is_exhausted()
                 ? "It ends without a path, while nodes would still be open."
                 : "";
    }
    if (search_.find(goal) == nullptr) return "It ends before the goal would have been reached.";
    // Breadth-first search may as well stop at the sight of the goal.
    if (const NodeId before = has_arrived_ || counts_steps() ? kNoNode : first_before(goal);
        before != kNoNode)
      return fmt::format("It ends, while {} would be expanded before the goal.",
                         to_text(graph_.cell(before)));
    if (!run.verdict.cost) return "Its path is illegal.";
    const auto points = static_cast<double>(run.outcome.path.size());
    const double cost = counts_steps() ? points - 1 : *run.verdict.cost;
    const double g = search_.way_to(goal).g;
    if (ordering_.by == Ordering::By::H || cost <= g + slack_ * points) return {};
    return fmt::format("Its path comes to {:.2f}, where these expansions give {}.", cost,
                       cost_text(nearest_cost(g)));
  }

 private:
  bool counts_steps() const { return ordering_.by == Ordering::By::Steps; }
  std::string key_text(NodeId node) const {
    const Cost key = nearest_cost(*search_.way_to(node).key);
    if (!ordering_.has_h()) return cost_so_far(ordering_, key);
    return (ordering_.has_f() ? "f = " : "h = ") + cost_text(key);
  }

  void close(NodeId node) {
    const int way = search_.find(node)->way;
    search_.close(way);
    for (const Edge edge : graph_.edges(node))
      search_.offer(search_.way_over(way, edge.to, to_real(edge.cost)));
  }

  // If a trace's expansions are inferred from parents, one that opens no node is not seen.
  bool may_be_unprinted(NodeId node) const {
    for (const Edge edge : graph_.edges(node)) {
      if (search_.find(edge.to) == nullptr) return false;
    }
    return trace_.infers_expansions;
  }

  NodeId first_before(NodeId node) {
    NodeId before = search_.first_before(node);
    for (; before != kNoNode && may_be_unprinted(before); before = search_.first_before(node))
      close(before);
    return before;
  }

  const GridGraph& graph_;
  const Ordering& ordering_;
  const CellTrace& trace_;
  mutable Heuristic heuristic_;
  double slack_;
  ModelSearch search_;
  bool has_arrived_ = false;
};

std::optional<Sign> departure_from(const PreparedMap& planner, const Run& run, bool reopens,
                                   Progress* progress) {
  const CellTrace& trace = *run.scene.pane().trace.of_cells;
  ExpectedSearch follower(planner, run, reopens);
  int step = 0;
  for (const CellEvent& event : trace.events) {
    if (event.type != CellEvent::Type::Expanded) continue;
    if (++step % 4096 == 0) report(progress, 1.0 * step / trace.expansions);
    if (std::string sentence = follower.expand(event.cell); !sentence.empty())
      return Sign{step, event.cell, std::move(sentence)};
  }
  std::string sentence = follower.end(run);
  return sentence.empty() ? std::nullopt
                          : std::optional(Sign{step, trace.goal, std::move(sentence)});
}

std::optional<Sign> departure_of(const PreparedMap& planner, const Run& run, Progress* progress) {
  const CellTrace& trace = *run.scene.pane().trace.of_cells;
  const Cell start = trace.map_start.value_or(trace.start);
  const Cell goal = trace.map_goal.value_or(trace.goal);
  if (start != trace.start || goal != trace.goal)
    return Sign{0, trace.start,
                fmt::format("It runs from {} to {}, and not from {} to {}.", to_text(trace.start),
                            to_text(trace.goal), to_text(start), to_text(goal))};
  if (trace.is_bare_path() && start != goal)
    return Sign{0, start, "It prints only its result, and no expansions."};
  auto sign = departure_from(planner, run, false, progress);
  // Textbooks differ on reopening, and either will do.
  return sign && planner.algorithm().uses("reopen") && !departure_from(planner, run, true, progress)
             ? std::nullopt
             : sign;
}

std::string remedy_for(const PreparedMap& planner, const Run& run, Progress* progress) {
  if (run.scene.pane().trace.of_cells->is_bare_path())
    return "Print an event for each node that is expanded.";
  const auto fitted =
      planner.algorithm().uses_heuristic() ? fit_heuristic(run, planner.settings()) : std::nullopt;
  PaneSettings other = planner.settings();
  if (fitted) other.heuristic = fitted->expression;
  if (fitted && !departure_of(planner.with(other), run, progress))
    return fmt::format(
        "Those values are by the expected heuristic. Its own h is {}, and --heuristic '{}' would "
        "expect that.",
        fitted->name, fitted->expression);
  return fmt::format("{} does that under no order of ties.", planner.algorithm().label);
}

}  // namespace

void check_expectable(const std::string& algorithm) {
  if (is_expectable(find_algorithm(algorithm))) return;
  std::vector<std::string> ids;
  for (const AlgorithmInfo& row : algorithms()) {
    if (is_expectable(row)) ids.emplace_back(row.id);
  }
  throw input_error("a run of {} cannot be told from a trace; choose from {}",
                    find_algorithm(algorithm).label, join(ids, ", "));
}

std::optional<Cause> first_departure(const Run& run, const PaneSettings& expected,
                                     StatedRules stated, Progress* progress) {
  check_expectable(expected.algorithm);
  if (run.scene.pane().lacks_its_world())
    throw InputError("what an algorithm would do depends on the map: name it with --map");
  if (expected.search != SearchKind::Graph || expected.goal_test != GoalTest::OnExpanding)
    throw InputError("only a graph search that tests for the goal on expanding can be expected");
  PaneSettings settings = expected;
  static_cast<Movement&>(settings) = run.prepared->settings().movement();
  const MapScene scene(run.scene.map(), settings);
  const PreparedMap planner(scene, progress);
  const auto sign = departure_of(planner, run, progress);
  if (!sign) return std::nullopt;
  // Where no diagonal move is possible, only its heuristic shows that a program has them.
  for (const double diagonal : {settings.diagonal, 1.4, 1.0, 1.5}) {
    if (run.scene.pane().trace.of_cells->has_diagonals) break;
    PaneSettings other = settings;
    static_cast<Movement&>(other) = with_stated(
        {Moves::Eight, settings.corners, diagonal, settings.move_cost}, settings, stated);
    if (!departure_of(planner.with(other), run, progress)) return std::nullopt;
  }
  return Cause{"unexpected",
               true,
               sign->step,
               sign->node,
               fmt::format("This is no run of {}", pane_label(scene)),
               sign->sentence,
               remedy_for(planner, run, progress)};
}

std::vector<Cause> causes_when_expected(const Run& run, const std::optional<Cause>& departure) {
  std::vector<Cause> causes = run.diagnosis.causes;
  if (departure) {
    causes.insert(std::ranges::find(causes, false, &Cause::is_fault), *departure);
  } else if (run.check.faults.empty() && !run.scene.pane().trace.of_cells->is_swapped) {
    std::erase_if(causes, [](const Cause& cause) { return cause.is_fault; });
  }
  return causes;
}

}  // namespace pathscope
