// Marks what a student's program has printed. The program itself is never run.
#include <map>

#include "analysis/maps/programs/expectation.hpp"
#include "course/marking/hand_search.hpp"
#include "course/marking/markers.hpp"
#include "io/load.hpp"

namespace pathscope {
namespace {

// Programs that ignore costs print all sorts of things as g.
bool is_ordered_by_cost(const Exercise& exercise) {
  return exercise.by == Ordering::By::F || exercise.by == Ordering::By::G;
}

// A program may print a node's numbers only when it generates it.
class TraceRows {
 public:
  void add(CellEvent::Type type, FilledRow row) {
    FilledRow& offer = offered_.try_emplace(row.node.text(), row).first->second;
    if (type != CellEvent::Type::Expanded) {
      if (type == CellEvent::Type::Updated || !offer.g || (row.g && *row.g < *offer.g)) offer = row;
      return;
    }
    // Many programs print an f of 0 where they have none at hand.
    if (row.f == 0.0) row.f.reset();
    if (!row.g) row.g = offer.g;
    if (!row.f && offer.f != 0.0) row.f = offer.f;
    row.step_in_trace = static_cast<int>(rows.size()) + 1;
    rows.push_back(std::move(row));
  }

  std::vector<FilledRow> rows;

 private:
  std::map<std::string, FilledRow> offered_;
};

std::vector<FilledRow> rows_of_names(const GraphTrace& trace) {
  TraceRows read;
  for (const GraphTrace::Step& step : trace.steps)
    read.add(step.type, {trace.names[step.node], step.g, {}, step.f});
  return read.rows;
}

// Greedy search has no use for g, so its unit shows only in how its f compares with h.
double unit_of_trace(const Exercise& exercise, const Run& run) {
  if (exercise.by != Ordering::By::H) return run.check.fit.unit;
  for (const CellEvent& event : run.scene.pane().trace.of_cells->events) {
    const NodeId node = exercise.find(event.cell);
    if (node == kNoNode || exercise.nodes[node].h[0] == 0 || event.f.value_or(0) <= 0) continue;
    const double ratio = *event.f / exercise.nodes[node].h[0];
    if (std::abs(ratio / run.check.fit.unit - 1) < 0.05) return run.check.fit.unit;
    return std::pow(10, std::max(0.0, std::floor(std::log10(ratio * 1.1))));
  }
  return 1;
}

std::vector<FilledRow> rows_of_cells(const CellTrace& trace, double unit) {
  const auto ours = [&](std::optional<double> value) {
    return value ? std::optional(*value / unit) : std::nullopt;
  };
  TraceRows read;
  for (const CellEvent& event : trace.events)
    read.add(event.type, {event.cell, ours(event.g), {}, ours(event.f)});
  return read.rows;
}

// Adds the expansions that a program may leave out of an order that `--expect` accepts: those that
// open nothing, and the rest of a breadth-first search that stops at the sight of the goal.
std::vector<FilledRow> with_unprinted_rows(const Exercise& exercise, const Expansions& printed) {
  HandSearch search(exercise);
  std::vector<FilledRow> rows;
  const auto fill_in = [&] {
    const NodeId node = search.next();
    if (node == kNoNode || exercise.nodes[node].is_goal) return false;
    const HandSearch::Range key = exercise.by == Ordering::By::H ? search.h(node) : search.f(node);
    rows.push_back({exercise.nodes[node].key, search.g(node).exact, {}, key.exact});
    search.expand(node);
    return true;
  };
  for (const FilledRow& row : printed.rows) {
    const NodeId node = exercise.find(row.node);
    const auto is_next = [&] { return search.objection_to(row.node).empty(); };
    while (node != kNoNode && !search.is_closed(node) && !is_next() && fill_in()) continue;
    if (is_next()) search.expand(node);
    rows.push_back(row);
  }
  while (!printed.departure && !search.may_stop() && fill_in()) continue;
  return rows;
}

// The exercise's rules hold. Only the program's rounding of √2 is its own.
std::shared_ptr<const Run> run_of_answer(const Exercise& exercise, const CellTrace& trace,
                                         Progress* progress) {
  MapScene played =
      playing_answer(map_scene(exercise.scene), {share(trace)}, {true, false, true, true});
  const double diagonal = exercise.scene.pane().diagonal;
  if (diagonal != kRootTwo || std::abs(played.settings.diagonal - kRootTwo) > 0.015)
    played.settings.diagonal = diagonal;
  return record_run(played, progress);
}

// A sentence of the check, as the end of one of ours.
std::string as_clause(std::string sentence) {
  if (sentence.starts_with("It")) sentence[0] = 'i';
  if (sentence.ends_with('.')) sentence.pop_back();
  return sentence;
}

std::optional<WrongStep> first_slip_in(const Exercise& exercise, const Run& run) {
  for (const TraceFault& fault : run.check.faults) {
    if (fault.type == TraceFault::Type::IllegalMove ||
        (fault.type == TraceFault::Type::WrongG && is_ordered_by_cost(exercise)))
      return WrongStep{std::max(fault.step, 1), as_clause(fault.sentence)};
  }
  return std::nullopt;
}

Grade mark_accepted_order(const Exercise& exercise, Expansions printed) {
  printed.rows = with_unprinted_rows(exercise, printed);
  return mark_expansions(exercise, printed);
}

Grade mark_run_on_map(const Exercise& exercise, const Run& run, Progress* progress) {
  const PaneSettings& settings = exercise.scene.pane();
  Expansions printed = {
      rows_of_cells(*run.scene.pane().trace.of_cells, unit_of_trace(exercise, run)),
      {},
      first_slip_in(exercise, run)};
  // `--expect` knows no stack, and no test for the goal on generating.
  if (exercise.is_stack || settings.goal_test != GoalTest::OnExpanding)
    return mark_expansions(exercise, printed);
  if (const auto departure = first_departure(run, settings, kAllStated, progress)) {
    const int step = std::max(departure->step, 1);
    printed.departure = WrongStep{step, as_clause(departure->evidence)};
    std::erase_if(printed.rows, [&](const FilledRow& row) { return *row.step_in_trace >= step; });
  }
  Grade grade = mark_accepted_order(exercise, printed);
  if (exercise.by != Ordering::By::F) return grade;
  // `--expect` takes a run with or without reopening, and the two differ in their g.
  Exercise other = exercise;
  other.scene.pane().reopen = !settings.reopen;
  return std::ranges::max(grade, mark_accepted_order(other, printed), {}, &Grade::score);
}

}  // namespace

Grade mark_trace(const Exercise& exercise, std::string text, Progress* progress) {
  // Without a path, a trace can name no other file.
  const PaneSettings played = load_trace(std::move(text), "", exercise.scene).scene.pane();
  if (played.trace.of_names)
    return mark_expansions(exercise, {rows_of_names(*played.trace.of_names)});
  const CellTrace& trace = *played.trace.of_cells;
  if (trace.is_bare_path())
    return {Grade::Status::Wrong,
            "The file holds only a path: print an event for each node that is expanded."};
  if (trace.is_swapped)
    return wrong_at(1, "x and y are exchanged (x is the column, and y is the row)", 0);
  return mark_run_on_map(exercise, *run_of_answer(exercise, trace, progress), progress);
}

std::vector<FilledRow> expansions_in_trace(std::string text, const Exercise& exercise) {
  // On an open map with no ends, nothing is refused or turned round to make it fit.
  const Scene world = exercise.has_cells()
                          ? Scene(GridWorld(Grid(kLongestPaperSide, kLongestPaperSide)))
                          : exercise.scene;
  const PaneSettings played = load_trace(std::move(text), "", world).scene.pane();
  return played.trace.of_names ? rows_of_names(*played.trace.of_names)
                               : rows_of_cells(*played.trace.of_cells, 1);
}

}  // namespace pathscope
