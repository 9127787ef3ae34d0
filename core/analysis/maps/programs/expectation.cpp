#include "analysis/maps/programs/expectation.hpp"

#include <set>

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
class Follower {
 public:
  Follower(const PreparedMap& planner, const Run& run, bool reopens)
      : graph_(planner.graph()),
        ordering_(planner.ordering()),
        trace_(*run.scene.pane().trace.of_cells),
        heuristic_(planner.estimate().toward(graph_, trace_.start, trace_.goal)),
        // A program that rounds may see a tie where there is none.
        tolerance_(std::llround(kUnitCost *
                                (1e-4 + (run.check.fit.is_coarse() ? run.check.fit.rounding : 0)))),
        reopens_(reopens) {
    offer(graph_.node(trace_.start), 0);
  }

  // expand() and end() return a sentence if the algorithm could not have done the same.
  std::string expand(Cell cell) {
    const NodeId node = graph_.node(cell);
    if (nodes_.contains(node) && nodes_[node].is_closed) return {};  // a stale entry of a heap
    if (has_arrived_) return "It goes on after it has expanded the goal.";
    if (!nodes_.contains(node))
      return fmt::format("It expands {}, which would not be open.", to_text(cell));
    if (const auto before = first_before(node))
      return fmt::format("It expands {} at {}, while {} would be open at {}.", to_text(cell),
                         key_text(node), to_text(graph_.cell(*before)), key_text(*before));
    has_arrived_ = cell == trace_.goal;
    close(node);
    return {};
  }

  std::string end(const Run& run) {
    const NodeId goal = graph_.node(trace_.goal);
    const auto is_unprinted = [&](const auto& entry) { return may_be_unprinted(entry.second); };
    if (!run.outcome.found())
      return nodes_.contains(goal) || !std::ranges::all_of(open_, is_unprinted)
                 ? "It ends without a path, while nodes would still be open."
                 : "";
    if (!nodes_.contains(goal)) return "It ends before the goal would have been reached.";
    // Breadth-first search may as well stop at the sight of the goal.
    if (const auto before = has_arrived_ || counts_steps() ? std::nullopt : first_before(goal))
      return fmt::format("It ends, while {} would be expanded before the goal.",
                         to_text(graph_.cell(*before)));
    if (!run.verdict.cost) return "Its path is illegal.";
    const double cost =
        counts_steps() ? static_cast<double>(run.outcome.path.size() - 1) : *run.verdict.cost;
    if (ordering_.by == Ordering::By::H ||
        cost <= to_real(nodes_[goal].g + tolerance_ * std::ssize(run.outcome.path)))
      return {};
    return fmt::format("Its path comes to {:.2f}, where these expansions give {}.", cost,
                       cost_text(nodes_[goal].g));
  }

 private:
  struct Node {
    Cost g = kInfiniteCost;
    bool is_closed = false;
  };

  bool counts_steps() const { return ordering_.by == Ordering::By::Steps; }
  Cost key(NodeId node) { return ordering_.key(nodes_[node].g, heuristic_(graph_.cell(node))); }
  std::string key_text(NodeId node) {
    if (!ordering_.has_h()) return cost_so_far(ordering_, key(node));
    return (ordering_.has_f() ? "f = " : "h = ") + cost_text(key(node));
  }
  Cost cost_of(const Edge& edge) const { return counts_steps() ? kUnitCost : edge.cost; }

  void offer(NodeId node, Cost g) {
    Node& known = nodes_[node];
    if (g >= known.g || (known.is_closed && !reopens_)) return;
    if (known.g != kInfiniteCost) open_.erase({key(node), node});
    known = {g, false};
    open_.emplace(key(node), node);
  }

  void close(NodeId node) {
    open_.erase({key(node), node});
    nodes_[node].is_closed = true;
    for (const Edge edge : graph_.edges(node)) offer(edge.to, nodes_[node].g + cost_of(edge));
  }

  // If a trace's expansions are inferred from parents, one that opens no node is not seen.
  bool may_be_unprinted(NodeId node) {
    for (const Edge edge : graph_.edges(node)) {
      if (!nodes_.contains(edge.to)) return false;
    }
    return trace_.infers_expansions;
  }

  std::optional<NodeId> first_before(NodeId node) {
    while (!open_.empty() && open_.begin()->first + tolerance_ < key(node)) {
      const NodeId lowest = open_.begin()->second;
      if (!may_be_unprinted(lowest)) return lowest;
      close(lowest);
    }
    return std::nullopt;
  }

  const GridGraph& graph_;
  const Ordering& ordering_;
  const CellTrace& trace_;
  Heuristic heuristic_;
  Cost tolerance_;
  bool reopens_;
  std::unordered_map<NodeId, Node> nodes_;
  std::set<std::pair<Cost, NodeId>> open_;
  bool has_arrived_ = false;
};

std::optional<Sign> follow(const PreparedMap& planner, const Run& run, bool reopens,
                           Progress* progress) {
  const CellTrace& trace = *run.scene.pane().trace.of_cells;
  Follower follower(planner, run, reopens);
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
  auto sign = follow(planner, run, false, progress);
  // Textbooks differ on reopening, and either will do.
  return sign && planner.algorithm().uses("reopen") && !follow(planner, run, true, progress)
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
               sign->cell,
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
