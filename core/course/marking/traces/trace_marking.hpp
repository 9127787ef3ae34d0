// Marks what a student's program has printed. The program itself is never run.
#pragma once

#include "base/progress.hpp"
#include "course/files/filled_table.hpp"
#include "course/marking/grade.hpp"

namespace pathscope {

// Throws InputError if the text is no trace.
Grade mark_trace(const Exercise& exercise, std::string text, Progress* progress);

// The trace's expansions as they were printed. The exercise only tells if they are cells or names.
std::vector<FilledRow> expansions_in_trace(std::string text, const Exercise& exercise);

}  // namespace pathscope
