// Checks the g, h and f that are written beside a node which may be expanded.
#pragma once

#include "course/files/filled_table.hpp"
#include "course/marking/hand_search.hpp"

namespace pathscope {

struct RowNumbers {
  int asked = 0;
  int wrong = 0;
  int missing = 0;
  std::string objection = {};  // a clause about the first wrong number
};

// The row's node must be open.
RowNumbers numbers_in_table(const Exercise& exercise, const HandSearch& search,
                            const FilledRow& row);

// A trace has only g and f, and is asked only for what its order rests on.
RowNumbers numbers_in_trace(const Exercise& exercise, const HandSearch& search,
                            const FilledRow& row);

// The row, with FilledRow::or_else as its node if that suits the search better.
FilledRow as_meant(const Exercise& exercise, const HandSearch& search, FilledRow row);

}  // namespace pathscope
