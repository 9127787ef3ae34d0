#include "course/marking/row_numbers.hpp"

#include <fmt/format.h>

#include "base/text.hpp"

namespace pathscope {
namespace {

// Whether a written number fits the range. Its last digit may be rounded either way, and a
// spreadsheet shows 7.0 as 7.
bool may_stand_for(double written, const HandSearch::Range& range) {
  const bool has_one_decimal = std::abs(written * 10 - std::round(written * 10)) < 1e-6;
  const double last_digit = has_one_decimal ? 0.099 : 0.0101;
  return written > range.low - last_digit && written < range.high + last_digit;
}

struct NumberCheck {
  const Exercise& exercise;
  const HandSearch& search;
  NodeId node;
  RowNumbers found = {};

  void ask(const char* name, std::optional<double> written, const HandSearch::Range& range) {
    ++found.asked;
    found.missing += !written;
    if (!written || may_stand_for(*written, range)) return;
    if (found.wrong++ == 0)
      found.objection =
          fmt::format("{} may be expanded, but its {} is {}, not {:g}", exercise.name(node), name,
                      number_text(range.exact), std::round(*written * 1000) / 1000);
  }

  // h may be written with or without its weight.
  void ask_h(std::optional<double> written) {
    const HandSearch::Range weighted = search.h(node, exercise.scene.pane().weight);
    ask("h", written, written && may_stand_for(*written, weighted) ? weighted : search.h(node));
  }
};

}  // namespace

RowNumbers numbers_in_table(const Exercise& exercise, const HandSearch& search,
                            const FilledRow& row) {
  const NodeId node = exercise.find(row.node);
  NumberCheck check = {exercise, search, node};
  check.ask(exercise.by == Ordering::By::Steps ? "depth" : "g", row.g, search.g(node));
  if (exercise.by == Ordering::By::F || exercise.by == Ordering::By::H) check.ask_h(row.h);
  if (exercise.by == Ordering::By::F) check.ask("f", row.f, search.f(node));
  return check.found;
}

RowNumbers numbers_in_trace(const Exercise& exercise, const HandSearch& search,
                            const FilledRow& row) {
  const NodeId node = exercise.find(row.node);
  NumberCheck check = {exercise, search, node};
  const auto rest = row.f && row.g ? std::optional(*row.f - *row.g) : std::nullopt;
  if (exercise.by == Ordering::By::H) {
    // A greedy program prints either h or g + h as its f.
    check.ask_h(rest && may_stand_for(*rest, search.h(node)) ? rest : row.f);
  } else if (exercise.by != Ordering::By::Steps) {
    check.ask("g", row.g, search.g(node));
  }
  if (exercise.by != Ordering::By::F) return check.found;
  check.ask("f", row.f, search.f(node));
  // The difference of two rounded numbers may be further off than either.
  check.ask_h(row.f && may_stand_for(*row.f, search.f(node)) ? search.h(node).exact : rest);
  return check.found;
}

FilledRow as_meant(const Exercise& exercise, const HandSearch& search, FilledRow row) {
  if (!row.or_else || !search.objection_to(*row.or_else).empty()) return row;
  FilledRow other = row;
  other.node = *row.or_else;
  const auto wrong = [&](const FilledRow& any) {
    return numbers_in_table(exercise, search, any).wrong;
  };
  return !search.objection_to(row.node).empty() || wrong(other) < wrong(row) ? other : row;
}

}  // namespace pathscope
