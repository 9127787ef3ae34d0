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

}  // namespace pathscope
