// Marks a list of expansions, with whatever values were written beside them.
#include <fmt/format.h>

#include "base/text.hpp"
#include "course/marking/markers.hpp"
#include "course/marking/row_numbers.hpp"

namespace pathscope {
namespace {

// A step's node earns as much as its numbers together, of which there are up to three.
constexpr int kPointsForNumbers = 6;
constexpr int kPointsForStep = 2 * kPointsForNumbers;

// Follows the rows up to the first wrong node. A wrong number does not change what comes next.
class RowMarker {
 public:
  RowMarker(const Exercise& exercise, bool is_trace)
      : exercise_(exercise), search_(exercise), is_trace_(is_trace) {}

  Grade mark(const Expansions& work) {
    first_wrong_ = work.slip;
    for (const FilledRow& row : work.rows) {
      if (!departure_) follow(as_meant(exercise_, search_, row));
    }
    if (!departure_) departure_ = work.departure;
    if (departure_ && (!first_wrong_ || departure_->step <= first_wrong_->step))
      first_wrong_ = departure_;
    return first_wrong_ ? wrong_grade() : faultless_grade();
  }

 private:
  // The worksheet's example earns nothing.
  int given() const { return is_trace_ ? 0 : 1; }

  void follow(const FilledRow& row) {
    const NodeId node = exercise_.find(row.node);
    const int step = row.step_in_trace.value_or(search_.steps() + 1);
    std::string objection = search_.objection_to(row.node);
    if (objection.empty()) return take(row, node, step);
    const bool is_remark = node == kNoNode && search_.may_stop() && !row.is_numbered;
    const bool is_stale = is_trace_ && node != kNoNode && search_.is_closed(node);
    if (is_remark || is_stale) return;
    const auto& cell = row.node.cell;
    if (cell && search_.steps() < 2 && search_.objection_to(Cell{cell->y, cell->x}).empty())
      objection += " (write a cell as (x, y), with its column first)";
    departure_ = WrongStep{step, objection};
  }

  void take(const FilledRow& row, NodeId node, int step) {
    RowNumbers numbers = (is_trace_ ? numbers_in_trace : numbers_in_table)(exercise_, search_, row);
    // The rows of the start and the goal may be left out altogether.
    if (node == exercise_.start || exercise_.nodes[node].is_goal) numbers.missing = 0;
    if (numbers.wrong > 0 && (!first_wrong_ || step < first_wrong_->step))
      first_wrong_ = WrongStep{step, numbers.objection};
    slipped_rows_ += numbers.wrong > 0;
    bare_rows_ += numbers.missing > 0;
    if (search_.steps() >= given())
      points_ += kPointsForStep -
                 kPointsForNumbers * (numbers.wrong + numbers.missing) / std::max(1, numbers.asked);
    search_.expand(node);
  }

  int score() const {
    const int steps = search_.may_stop() && !departure_ ? search_.steps() : search_.steps_in_all();
    const int total = (steps - given()) * kPointsForStep;
    // A mistake that lies beside the steps that count still costs something.
    return partial_score(points_, points_ < total ? total : total + kPointsForNumbers);
  }

  Grade wrong_grade() const {
    Grade grade = wrong_at(first_wrong_->step, first_wrong_->why, score());
    if (slipped_rows_ > 1)
      grade.feedback += fmt::format(" {} steps have a wrong number.", slipped_rows_);
    if (departure_ && departure_->step > first_wrong_->step)
      grade.feedback +=
          fmt::format(" The marking ends at step {}: {}.", departure_->step, departure_->why);
    if (!departure_)
      grade.feedback +=
          search_.may_stop() ? " The order is right." : " The search is not finished.";
    return with_bare_rows(std::move(grade));
  }

  Grade faultless_grade() const {
    if (!search_.may_stop())
      return with_bare_rows(
          {Grade::Status::Unfinished,
           fmt::format("Step {} is missing: the steps before it are right, but {} is still in the "
                       "frontier and the search is not over.",
                       search_.steps() + 1, exercise_.name(search_.next())),
           score(), search_.steps() + 1});
    if (bare_rows_ > 0)
      return with_bare_rows({Grade::Status::Unfinished, "The order is right.", score()});
    return {Grade::Status::Right,
            is_trace_ ? "Every step of the trace is right."
                      : fmt::format("All {} are right.", counted(search_.steps(), "step")),
            100};
  }

  Grade with_bare_rows(Grade grade) const {
    if (bare_rows_ > 0)
      grade.feedback +=
          fmt::format(" Numbers are missing or unreadable in {}.", counted(bare_rows_, "step"));
    return grade;
  }

  const Exercise& exercise_;
  HandSearch search_;
  bool is_trace_;
  int points_ = 0;
  int slipped_rows_ = 0;
  int bare_rows_ = 0;
  std::optional<WrongStep> first_wrong_;
  std::optional<WrongStep> departure_;
};

}  // namespace

Grade mark_table(const Exercise& exercise, std::vector<FilledRow> rows) {
  if (rows.empty() || exercise.find(rows.front().node) != exercise.start) {
    HandSearch after_example(exercise);
    after_example.expand(exercise.start);
    if (rows.empty() || after_example.objection_to(rows.front().node).empty())
      rows.insert(rows.begin(), FilledRow{exercise.nodes[exercise.start].key});
  }
  if (rows.size() == 1 && exercise.find(rows.front().node) == exercise.start)
    return {Grade::Status::Empty, "The table is not filled in."};
  return RowMarker(exercise, false).mark({std::move(rows)});
}

Grade mark_expansions(const Exercise& exercise, const Expansions& printed) {
  return RowMarker(exercise, true).mark(printed);
}

}  // namespace pathscope
