// Marks a list of expansions, with whatever values were written beside them.
#pragma once

#include "course/files/filled_table.hpp"
#include "course/marking/grade.hpp"

namespace pathscope {

// The first row is the worksheet's example, so it earns nothing and may be left out.
Grade mark_table(const Exercise& exercise, std::vector<FilledRow> rows);

// What a program has printed, and what other checks have found in it.
struct Expansions {
  std::vector<FilledRow> rows;
  std::optional<WrongStep> departure = {};  // the first wrong expansion; `rows` end before it
  std::optional<WrongStep> slip = {};       // an illegal move or wrong g; the marking goes on
};

// Marks a program's expansions. The first row counts too, and stale entries of a heap are skipped.
Grade mark_expansions(const Exercise& exercise, const Expansions& printed);

}  // namespace pathscope
