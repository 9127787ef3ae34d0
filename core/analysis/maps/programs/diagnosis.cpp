#include "analysis/maps/programs/diagnosis.hpp"

#include <fmt/format.h>

#include "analysis/maps/prepared_query.hpp"
#include "analysis/maps/programs/advice.hpp"
#include "analysis/maps/programs/fitted_heuristic.hpp"
#include "analysis/runs/run.hpp"
#include "base/text.hpp"
#include "catalog/maps/heuristics.hpp"
#include "search/heuristics/flood.hpp"

namespace pathscope {
namespace {

using Finding = Verdict::Finding;

bool misses_the_endpoints(const CellTrace& trace) {
  const auto runs = [&](Cell from, Cell to) {
    return from == trace.map_start && to == trace.map_goal;
  };
  return trace.was_asked && !runs(trace.start, trace.goal) && !runs(trace.goal, trace.start);
}

bool has_wrong_result(const Run& run) {
  const Verdict& verdict = run.verdict;
  if (misses_the_endpoints(*run.scene.pane().trace.of_cells)) return true;
  if (verdict.finding != Finding::Longer)
    return verdict.finding == Finding::Illegal || verdict.finding == Finding::Missed ||
           verdict.finding == Finding::Stopped;
  // A program that rounds the cost of each move may prefer a path that is longer by less than that.
  const double slack =
      run.check.fit.is_coarse()
          ? run.check.fit.print_step * static_cast<double>(run.outcome.path.size()) / 2
          : 1e-4;
  return !verdict.any_angle && *verdict.cost > *verdict.shortest + slack;
}

// Goes through the possible bugs, from those that explain the most.
class Diagnoser {
 public:
  Diagnoser(const Run& run, Progress* progress)
      : run_(run),
        graph_(prepared_map(run).graph()),
        settings_(run.prepared->settings()),
        trace_(*settings_.trace.of_cells),
        check_(run.check),
        signs_(check_.signs),
        is_wrong_(has_wrong_result(run)),
        progress_(progress) {}

  std::vector<Cause> faults() {
    find_misread_places();
    find_illegal_moves();
    // If g is wrong, faults in the order of expansions are only symptoms of that.
    if (find_wrong_g()) return causes_;
    find_neglect();
    find_overestimate();
    if (causes_.empty() && is_wrong_) explain_result();
    return causes_;
  }

 private:
  void add(const char* id, const Sign& sign, std::string headline, std::string remedy) {
    causes_.push_back(
        {id, true, sign.step, sign.cell, std::move(headline), sign.sentence, std::move(remedy)});
  }
  // A sign that a correct program could show too counts only beside a wrong result.
  bool holds(const std::optional<Sign>& sign) const { return sign && (sign->is_sure || is_wrong_); }

  Sign first_fault(TraceFault::Type type) const {
    const TraceFault& fault = *std::ranges::find(check_.faults, type, &TraceFault::type);
    return {fault.step, fault.cell, fault.sentence};
  }
  Sign at_the_end(std::string sentence) const {
    return {run_.log.last_step(), trace_.goal, std::move(sentence)};
  }

  void find_misread_places() {
    if (trace_.is_swapped)
      add("axes_swapped",
          {0, trace_.start,
           "It fits the map only with x and y exchanged, and is shown and checked that way round."},
          "It prints (row, column)", "Print the column as x and the row as y.");
    if (misses_the_endpoints(trace_))
      add("wrong_start",
          {0, trace_.start,
           fmt::format("It runs from {} to {}, but S is at {} and G at {}.", to_text(trace_.start),
                       to_text(trace_.goal), to_text(*trace_.map_start),
                       to_text(*trace_.map_goal))},
          "It solves another query", "Take the start and the goal from the map's S and G.");
  }

  // The strictest looser corner rule that makes the path legal. For a bare path, without events.
  std::optional<Corners> corners_that_path_keeps() const {
    Movement looser = settings_;
    for (const Corners rule : {Corners::Touch, Corners::Squeeze}) {
      looser.corners = rule;
      if (measure_moves(graph_.grid(), looser, run_.outcome.path, trace_.start, trace_.goal)
              .valid())
        return rule;
    }
    return std::nullopt;
  }

  void find_illegal_moves() {
    const bool in_events = check_.count(TraceFault::Type::IllegalMove) > 0;
    if (!in_events && (run_.verdict.finding != Finding::Illegal || !trace_.is_bare_path())) return;
    const Sign sign = in_events ? first_fault(TraceFault::Type::IllegalMove)
                                : at_the_end(run_.verdict.explanation());
    const std::optional<Corners> rule = in_events ? check_.corners_kept : corners_that_path_keeps();
    if (!rule)
      return add("illegal_move", sign,
                 in_events ? "It makes an illegal move" : "Its path is illegal",
                 "A path runs from the start to the goal, by moves to neighbours that are on the "
                 "map and free.");
    const char* name = *rule == Corners::Touch ? "touch" : "squeeze";
    add("cuts_corners", sign, "It cuts corners",
        fmt::format("Allow a diagonal move only if {} beside it {} free. If this is meant, set the "
                    "corner rule to {} (command line: --corners {}).",
                    settings_.corners == Corners::Avoid ? "both cells" : "a cell",
                    settings_.corners == Corners::Avoid ? "are" : "is", name, name));
  }

  bool find_wrong_g() {
    if (check_.count(TraceFault::Type::WrongG) == 0) return false;
    const Sign sign = first_fault(TraceFault::Type::WrongG);
    if (!check_.fit.accumulates) {
      add("g_not_accumulated", sign, "Its g is the cost of the last move alone",
          "Add the parent's g to the cost of the move.");
    } else {
      add("wrong_g", sign, "Its g does not add up", remedy_for_wrong_g());
    }
    return true;
  }

  std::string remedy_for_wrong_g() const {
    const Grid& grid = graph_.grid();
    const Movement inferred = infer_costs(grid, settings_, trace_);
    if (fit_costs(grid, inferred, trace_).misfits == 0 && inferred != settings_.movement())
      return fmt::format(
          "It would add up if {}. Change the program, or the rules that it is checked against.",
          costs_in_words(inferred, run_.verdict.on_terrain));
    const Grid plain(grid.width(), grid.height());
    if (run_.verdict.on_terrain &&
        fit_costs(plain, infer_costs(plain, settings_, trace_), trace_).misfits == 0)
      return "It ignores the terrain: multiply a move's length by the cell's cost.";
    return "A node's g is its parent's g plus the cost of the move between them. Whenever one of "
           "the two changes, set the other too.";
  }

  void find_neglect() {
    if (holds(signs_.skipped_direction))
      add("neighbour_skipped", *signs_.skipped_direction, "One direction is missing",
          "Look at its list of moves, and at its tests for the edges of the map.");
    // Searches that are not ordered by g + h may rightly keep the first way that they find.
    const bool must_improve =
        trace_.order == Ordering::By::F && why_order_is_unjudged(trace_).empty();
    if (holds(signs_.ignored_route) &&
        (must_improve || (is_wrong_ && trace_.order != Ordering::By::H && !trace_.declared))) {
      add("cheaper_route_ignored", *signs_.ignored_route,
          "It ignores a cheaper way to an open node",
          "When a neighbour is already open, compare the new g with its old one, and take the "
          "lower with its parent. Close a node when it is expanded, and not when it is generated.");
    } else if (holds(signs_.stale_priority)) {
      add("stale_priority", *signs_.stale_priority,
          "An improved node keeps its old place in the queue",
          "When a node's g falls, push a new entry with its new f. Never change an entry that is "
          "in the heap, and take entries out only with the heap's own pop.");
    } else if (check_.count(TraceFault::Type::OutOfOrder) > (signs_.stopped_early ? 1 : 0)) {
      return add("out_of_order", first_fault(TraceFault::Type::OutOfOrder),
                 "It does not take the lowest f",
                 "Order the open list by f = g + h, lowest first. If you do already, check that no "
                 "entry changes while it is in the heap.");
    }
    if (holds(signs_.stopped_early) && run_.outcome.found())
      add("stops_early", *signs_.stopped_early, "It stops as soon as it sees the goal",
          "Test for the goal when a node is taken from the open list, and not when it is put "
          "there.");
  }

  // For each node: whether it is on a shortest path but was never expanded, in a wrong result.
  std::vector<bool> left_waiting() const {
    std::vector<bool> waits(graph_.node_count());
    for (const Point point : run_.verdict.best)
      waits[graph_.node(cell_within(graph_.grid(), point))] = is_wrong_;
    for (const CellEvent& event : trace_.events) {
      if (event.type == CellEvent::Type::Expanded) waits[graph_.node(event.cell)] = false;
    }
    return waits;
  }

  // Of the nodes whose h is too high, the first that was left waiting, or else the worst.
  std::optional<Sign> worst_overestimate() const {
    const std::vector<Cost> truth = costs_to(graph_, trace_.goal, progress_);
    const std::vector<bool> waits = left_waiting();
    // An h of true lengths beside diagonals of 1.4 is 1% too high, which seldom does harm.
    const double allowed = is_wrong_ ? 1 : 1.015;
    std::optional<std::tuple<bool, double, NodeId>> worst;
    for (const auto& [node, told] : check_.estimates) {
      if (!check_.fit.exceeds(told.h - check_.fit.print_step, allowed * to_real(truth[node])))
        continue;
      worst = std::max(
          worst, std::optional(std::tuple<bool, double, NodeId>(
                     waits[node], waits[node] ? -told.step : told.h - to_real(truth[node]), node)));
    }
    if (!worst) return std::nullopt;
    const auto [is_passed_over, rank, node] = *worst;
    const ToldEstimate& told = check_.estimates.at(node);
    return Sign{
        told.step, graph_.cell(node),
        fmt::format("At {}{} its h = f − g is {:.2f}, but the true cost to the goal is {:.2f}.",
                    to_text(graph_.cell(node)),
                    is_passed_over ? ", an open node on a shortest path," : "", told.h,
                    to_real(truth[node]))};
  }

  Sign with_formula(Sign sign) const {
    if (const auto fitted = fit_heuristic(run_, settings_))
      sign.sentence += fmt::format(" Its h is {}.", fitted->name);
    return sign;
  }

  void find_overestimate() {
    const bool is_best_first = !trace_.declared || trace_.declared->takes_lowest_key;
    if (trace_.order != Ordering::By::F || !trace_.has_map || !is_best_first) return;
    if (const auto sign = worst_overestimate()) {
      add("overestimates", with_formula(*sign), "Its heuristic overestimates",
          fmt::format(
              "For a shortest path, h may never exceed the true cost. Under these rules, "
              "use the {} distance{}.",
              heuristic_of({settings_.movement(), trace_.any_angle ? "theta" : "astar"}).label,
              graph_.cheapest() < kPlain ? " times the lowest cost of a cell" : ""));
    } else if (causes_.size() == std::size_t{trace_.is_swapped} && is_wrong_ &&
               signs_.kept_closed && why_order_is_unjudged(trace_).empty()) {
      add("needs_reopening", with_formula(*signs_.kept_closed),
          "A closed node became cheaper, and stayed closed",
          "Its h is not consistent: it falls by more than a move costs. Reopen a closed node when "
          "its g falls, or use a consistent h.");
    }
  }

  // Explains a wrong result when no single step shows a bug.
  void explain_result() {
    const Verdict& verdict = run_.verdict;
    if (verdict.finding == Finding::Illegal)
      return add("broken_path", at_the_end(verdict.explanation()), "Its parents give no legal path",
                 "Set a node's parent whenever its g is set, and follow the parents from the goal "
                 "back to the start.");
    // Our own algorithms say what they promise, so such a result is no bug in them.
    if (trace_.declared)
      return causes_.push_back({"not_promised",
                                false,
                                run_.log.last_step(),
                                {},
                                verdict.headline(),
                                verdict.explanation(),
                                "The algorithm that made it does not promise more here."});
    if (verdict.finding == Finding::Stopped)
      return add("unfinished", at_the_end("Nodes are still open, and the goal is not reached."),
                 "The trace breaks off",
                 "Let the program run to its end, and flush what it prints.");
    if (signs_.other_parent && verdict.finding == Finding::Longer)
      return add("wrong_parent", *signs_.other_parent,
                 "A node's parent is not the one that gave it its g",
                 "Change a node's parent only when its g falls.");
    if (signs_.missed_neighbour)
      return add(
          "neighbour_missed", *signs_.missed_neighbour, "It leaves out a neighbour",
          "Look at its tests for the edge of the map, for walls and for nodes that it has seen.");
    if (verdict.finding == Finding::Missed)
      return add("path_missed", at_the_end(verdict.explanation()),
                 "It finds no path, but there is one",
                 trace_.is_bare_path()
                     ? "If it has found one, print it as [(0, 0), (1, 1)], or print its events."
                     : "Go on until the open list is empty.");
    add("not_shortest", at_the_end(verdict.explanation()), "Its path is not the shortest",
        remedy_for_long_path());
  }

  std::string remedy_for_long_path() const {
    if (trace_.order == Ordering::By::H)
      return "It orders its nodes by h alone, as greedy search does. For a shortest path, use f = "
             "g + h.";
    if (!trace_.is_bare_path() && trace_.is_first_in_first_out)
      return "It takes the oldest node, as breadth-first search does, which gives the fewest "
             "steps. For the lowest cost, order the list by g + h.";
    const Grid& grid = graph_.grid();
    Movement cautious = settings_;
    cautious.corners = Corners::Avoid;
    if (settings_.cuts_corners() && is_shortest_under(grid, cautious, run_.outcome.path))
      return "It is the shortest that cuts no corner. If that is meant, set the corner rule to "
             "avoid.";
    if (trace_.has_two_directions)
      return "The first meeting of two searches need not be the best. Keep the cheapest, and go on "
             "until no open node could lead to a cheaper one.";
    if (!trace_.is_bare_path())
      return trace_.tells_generating && !check_.estimates.empty()
                 ? "No single step shows why. Compare it with our A*, to find the first difference."
                 : "To learn why, print an event with g and f for every node that is generated or "
                   "expanded.";
    for (const Movement& other : usual_conventions(settings_)) {
      if (is_shortest_under(grid, other, run_.outcome.path))
        return fmt::format("It would be if {}. To learn more, print its events.",
                           costs_in_words(other, run_.verdict.on_terrain));
    }
    return "To learn why, print its events.";
  }

  const Run& run_;
  const GridGraph& graph_;
  const PaneSettings& settings_;
  const CellTrace& trace_;
  const TraceCheck& check_;
  const Signs& signs_;
  const bool is_wrong_;
  Progress* progress_;
  std::vector<Cause> causes_;
};

std::string conventions_of(const Run& run) {
  const PaneSettings& settings = run.prepared->settings();
  const CellTrace& trace = *settings.trace.of_cells;
  const Movement inferred =
      infer_costs(prepared_map(run).graph().grid(),
                  {trace.has_diagonals ? Moves::Eight : Moves::Four, settings.corners}, trace);
  const bool has_g = run.check.fit.edges > 0;
  const char* source = trace.declared                    ? "By its own scene"
                       : inferred != settings.movement() ? "As set"
                       : has_g                           ? "Inferred from its g"
                                                         : "Assumed, as it prints no g";
  const std::string unit =
      run.check.fit.unit == 1
          ? ""
          : fmt::format("a straight move counts {:.6g} (shown as 1), ", run.check.fit.unit);
  return fmt::format("{}: {}{}.", source, unit,
                     trace.any_angle && run.verdict.on_terrain ? "a leg costs what it crosses"
                     : trace.any_angle                         ? "a leg costs its true length"
                                       : costs_in_words(settings, run.verdict.on_terrain));
}

}  // namespace

std::string Cause::message() const {
  return fmt::format("{}. {}{}{}", headline, evidence, remedy.empty() ? "" : " ", remedy);
}

Diagnosis diagnose(const Run& run, Progress* progress) {
  const CellTrace& trace = *run.scene.pane().trace.of_cells;
  Diagnosis diagnosis = {Diagnoser(run, progress).faults(), conventions_of(run),
                         trace.reading_notes(), has_wrong_result(run)};
  if (diagnosis.causes.size() == std::size_t{trace.is_swapped})
    std::ranges::move(advice_for(run, progress), std::back_inserter(diagnosis.causes));
  if (std::string why = why_order_is_unjudged(trace); !why.empty())
    diagnosis.notes.push_back(std::move(why));
  if (!trace.has_map)
    diagnosis.notes.emplace_back(
        "Without its map, walls, costs and the heuristic are not checked.");
  return diagnosis;
}

}  // namespace pathscope
