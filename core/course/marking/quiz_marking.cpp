// Marks a quiz again from its first guesses.
#include <fmt/format.h>

#include "base/text.hpp"
#include "course/marking/hand_search.hpp"
#include "course/marking/markers.hpp"

namespace pathscope {

Grade mark_quiz(const Exercise& exercise, const QuizResult& result) {
  HandSearch search(exercise);
  int right = 0;
  std::optional<WrongStep> first_miss;
  for (const QuizResult::Step& step : result.steps) {
    if (!search.objection_to(step.expanded).empty())
      return {Grade::Status::Wrong,
              "This quiz was not taken on your own exercise, or its settings were changed."};
    const std::string objection =
        step.guess ? search.objection_to(*step.guess) : "it has no answer";
    right += objection.empty();
    if (!objection.empty() && !first_miss) first_miss = WrongStep{search.steps() + 1, objection};
    search.expand(exercise.find(step.expanded));
  }
  if (result.steps.empty()) return {Grade::Status::Empty, "The quiz has no answers."};
  if (!first_miss && search.may_stop())
    return {Grade::Status::Right, fmt::format("All {} are right.", counted(right, "first answer")),
            100};
  const int total = search.may_stop() ? search.steps() : search.steps_in_all();
  if (!first_miss)
    return {Grade::Status::Unfinished,
            fmt::format("Step {} is missing: the answers before it are right, but the quiz was "
                        "saved before its end.",
                        right + 1),
            partial_score(right, total), right + 1};
  return wrong_at(
      first_miss->step,
      fmt::format("{} ({} of {} first answers are right)", first_miss->why, right, total),
      partial_score(right, total));
}

}  // namespace pathscope
