// Marks a quiz again from its first guesses.
#pragma once

#include "course/exercise.hpp"
#include "course/files/quiz_result.hpp"
#include "course/marking/grade.hpp"

namespace pathscope {

// The quiz corrects a wrong guess before it goes on, so right guesses after it still count.
Grade mark_quiz(const Exercise& exercise, const QuizResult& result);

}  // namespace pathscope
