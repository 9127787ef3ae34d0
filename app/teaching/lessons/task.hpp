// Whether a student has solved a page's task.
#pragma once

#include "teaching/lessons/lesson.hpp"

namespace pathscope {

struct TaskStatus {
  enum class Kind { Untried, NotYet, Solved };

  Kind kind = Kind::Untried;
  std::string reason = {};  // set when the kind is NotYet
};

// A sentence if `attempt` changes a part of the scene that the solution does not, or else "".
std::string why_against_rules(const Page& page, const Scene& attempt);

// A sentence about the first goal that these results miss, or "".
std::string why_unsolved(const PageTask& task, const Json& results);

// Drops the positions of a graph's nodes, so that moving a node does not count as a change. They
// are kept if `judged` uses the straight-line heuristic. A cost that follows an edge's drawn length
// still counts, as a change to that edge.
void drop_idle_places(Scene& scene, const Scene& judged);

}  // namespace pathscope
