// How well a piece of work fits an exercise. Exercises differ, so this tells whose work it is.
#pragma once

#include <span>

#include "course/files/filled_table.hpp"

namespace pathscope {

struct Fit {
  int steps = 0;          // how many steps follow the exercise's search, from the first on
  int right_numbers = 0;  // how many of those steps have numbers, and no wrong one
  bool begins_right = false;
  bool is_finished = false;  // the steps end the search, and no step is left over
  bool is_half_done = false;

  int points() const { return steps + right_numbers; }
};

Fit fit_of(const Exercise& exercise, std::span<const FilledRow> rows);

// Whether the work was surely done on the exercise of `other`, and not on that of `own`. In a large
// class, a wrong answer often follows some other exercise for a few steps by chance.
bool fits_only(const Fit& other, const Fit& own);

}  // namespace pathscope
