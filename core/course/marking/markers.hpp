// Marks each kind of work: a table, a quiz, or the trace of a program, which is never run.
#pragma once

#include "base/progress.hpp"
#include "course/exercise.hpp"
#include "course/files/filled_table.hpp"
#include "course/files/quiz_result.hpp"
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

// The quiz corrects a wrong guess before it goes on, so right guesses after it still count.
Grade mark_quiz(const Exercise& exercise, const QuizResult& result);

// Throws InputError if the text is no trace.
Grade mark_trace(const Exercise& exercise, std::string text, Progress* progress);

// The trace's expansions as they were printed. The exercise only tells if they are cells or names.
std::vector<FilledRow> expansions_in_trace(std::string text, const Exercise& exercise);

}  // namespace pathscope
