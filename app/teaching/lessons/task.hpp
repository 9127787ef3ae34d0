// Whether a student has solved a page's task.
#pragma once

#include "teaching/lessons/lesson.hpp"

namespace pathscope {

struct TaskStatus {
  enum class Kind { Untried, NotYet, Solved };

  Kind kind = Kind::Untried;
  std::string reason = {};  // why not yet
};

// A sentence, if `attempt` changes something that the solution leaves alone.
std::string why_against_rules(const Page& page, const Scene& attempt);

// A sentence about the first goal that these results miss, or nothing.
std::string why_unsolved(const PageTask& task, const Json& results);

// Where a graph's nodes are drawn makes no difference to a search, unless `judged` estimates by the
// straight line. Costs that follow the drawn lengths count as edges.
void drop_idle_places(Scene& scene, const Scene& judged);

}  // namespace pathscope
