// "Which node is expanded next?"
#pragma once

#include <variant>

#include "analysis/runs/replay.hpp"

namespace pathscope {

// Why the run can have no quiz; empty if its order can be worked out from what is on screen.
std::string why_no_quiz(const Run& run);

struct Question {
  int step;  // of the next expansion
  Event expansion;
  std::vector<Event> open;   // in that expansion's lane, in reading order
  std::vector<Event> right;  // the node that is expanded, and all that tie with it
};

// The open nodes of the lane that expands next, in reading order.
std::vector<Event> candidates_at(const Replay& replay);

// Moves the replay to just before the next expansion, and asks about it. Empty if none is left.
std::optional<Question> next_question(Replay& replay);

struct Answer {
  bool right;
  std::string sentence;
};
// A node by its place on a map, by its cell or name, or as one of the question's open nodes.
using Guess = std::variant<Point, NodeKey, NodeId>;

Answer judge_guess(const Replay& replay, const Question& question, const Guess& guess);

}  // namespace pathscope
