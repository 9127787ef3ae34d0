#include "course/marking/fit.hpp"

#include <algorithm>

#include "course/marking/hand_search.hpp"
#include "course/marking/row_numbers.hpp"

namespace pathscope {
namespace {

// Most of a class's exercises begin elsewhere, and this rules those out quickly.
bool begins_near_start(const Exercise& exercise, std::span<const FilledRow> rows) {
  const std::vector<Exercise::Arc>& arcs = exercise.nodes[exercise.start].arcs;
  const auto is_near = [&](const FilledRow& row) {
    const NodeId node = exercise.find(row.node);
    return node == exercise.start || row.or_else ||
           std::ranges::count(arcs, node, &Exercise::Arc::to) > 0;
  };
  return std::ranges::any_of(rows.first(std::min<std::size_t>(rows.size(), 2)), is_near);
}

}  // namespace

Fit fit_of(const Exercise& exercise, std::span<const FilledRow> rows) {
  Fit fit;
  if (!begins_near_start(exercise, rows)) return fit;
  HandSearch search(exercise);
  // The worksheet's example row may be left out, or stand above rows that were copied.
  if (!rows.empty() && exercise.find(rows.front().node) != exercise.start) {
    search.expand(exercise.start);
    if (!search.objection_to(rows.front().node).empty()) rows = rows.subspan(1);
  }
  bool has_departed = false;
  for (const FilledRow& written : rows) {
    const FilledRow row = as_meant(exercise, search, written);
    const NodeId node = exercise.find(row.node);
    const bool is_stale = row.step_in_trace && node != kNoNode && search.is_closed(node);
    if (!search.objection_to(row.node).empty()) {
      if (is_stale || !row.is_numbered) continue;
      has_departed = true;
      break;
    }
    const RowNumbers numbers =
        (row.step_in_trace ? numbers_in_trace : numbers_in_table)(exercise, search, row);
    if (fit.steps++ == 0) fit.begins_right = numbers.wrong == 0;
    fit.right_numbers += numbers.wrong == 0 && numbers.missing < numbers.asked;
    search.expand(node);
  }
  fit.is_finished = fit.steps > 0 && !has_departed && search.may_stop();
  fit.is_half_done = fit.steps > 2 && 2 * search.steps() >= search.steps_in_all();
  return fit;
}

bool fits_only(const Fit& other, const Fit& own) {
  // Four steps with their numbers, or eight without.
  constexpr int kBeyondChance = 8;
  if (own.is_finished || other.points() < kBeyondChance || other.points() <= own.points())
    return false;
  return own.begins_right ? other.is_finished : other.is_half_done;
}

}  // namespace pathscope
