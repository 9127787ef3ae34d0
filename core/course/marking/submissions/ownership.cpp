#include "course/marking/submissions/ownership.hpp"

#include <algorithm>

namespace pathscope {
namespace {

std::vector<FilledRow> with_axes_exchanged(std::vector<FilledRow> rows) {
  for (FilledRow& row : rows) {
    if (const auto cell = row.node.cell) row.node = Cell{cell->y, cell->x};
  }
  return rows;
}

bool has_student(const std::vector<std::size_t>& students, std::size_t student) {
  return std::ranges::find(students, student) != students.end();
}

}  // namespace

OwnerFinder::OwnerFinder(const std::vector<Student>& students) : names_(students) {
  exercises_.reserve(students.size());
  for (const Student& student : students) exercises_.emplace_back(student.exercise);
}

std::vector<OwnerFinder::Match> OwnerFinder::matches(const std::vector<std::size_t>& students,
                                                     const Submission& submission) const {
  std::vector<Match> found;
  for (const std::size_t student : students) {
    const Exercise& own = exercises_[student];
    const std::vector<FilledRow> rows = expansions_in(submission, own);
    const Fit fit = fit_of(own, rows);
    // To write (row, column) is a mistake on one's own exercise, and no sign of another's.
    const Fit exchanged = fit_of(own, with_axes_exchanged(rows));
    found.push_back({student, fits_only(exchanged, fit) ? exchanged : fit});
  }
  std::ranges::stable_sort(found, std::greater(),
                           [](const Match& match) { return match.fit.points(); });
  return found;
}

// The exercise of the whole class that the work fits best, if it surely fits none of `own`.
std::optional<OwnerFinder::Match> OwnerFinder::closer_match(const std::vector<Match>& own,
                                                            const Submission& submission) const {
  const Match best_own = own.empty() ? Match{0, {}} : own.front();
  if (best_own.fit.is_finished || exercises_.empty()) return std::nullopt;
  const std::vector<FilledRow> rows = expansions_in(submission, exercises_[best_own.student]);
  std::optional<Match> best;
  for (std::size_t student = 0; student < exercises_.size() && !rows.empty(); ++student) {
    const Fit fit = fit_of(exercises_[student], rows);
    if (fits_only(fit, best_own.fit) && (!best || fit.points() > best->fit.points()))
      best = Match{student, fit};
  }
  return best;
}

Ownership OwnerFinder::ownership(const std::string& path, const Submission& submission) const {
  const StudentFinder::Candidates names =
      names_.candidates(path, submission.name_inside, submission.first_line);
  const std::vector<Match> likely = matches(names.likely, submission);
  Ownership result = {{}, names.likely, {}, names.is_by_part_of_name};
  if (const auto closer = closer_match(likely, submission)) {
    (has_student(names.possible, closer->student) ? result.owner : result.done_for) =
        closer->student;
    return result;
  }
  if (likely.empty()) return result;
  const Fit& best = likely.front().fit;
  const bool is_ahead = likely.size() == 1 || best.points() > likely[1].fit.points();
  // A stranger may share a part of a name, so then the work must bear the name out.
  const bool is_sure = likely.size() == 1 && !names.is_by_part_of_name;
  if (!is_ahead || !(is_sure || best.begins_right || best.is_half_done)) return result;
  // The name inside does not outweigh the path, under which the file was handed in.
  const std::size_t first = likely.front().student;
  if (has_student(names.possible, first)) {
    result.owner = first;
  } else if (fits_only(best, likely[1].fit)) {
    result.done_for = first;
  }
  return result;
}

}  // namespace pathscope
