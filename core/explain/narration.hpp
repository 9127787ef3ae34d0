// Sentences, with the real numbers, about what a search has just done.
#pragma once

#include "analysis/runs/replay.hpp"
#include "base/formulas/shown_sum.hpp"
#include "events/node_text.hpp"

namespace pathscope {

struct Narration {
  std::string sentence;
  const Pseudocode* code = nullptr;
  int line = -1;
};

Narration narrate(Replay& replay);

// One change in a node's history, as "Opened from (3, 4), g = 5.41".
std::string describe_change(const Run& run, EventId id);

// " This path is 4.25 m long." on a map that has a frame, and otherwise nothing.
std::string metres_sentence(const World& world, const Path& path);

// A finished run's verdict, as the window and figures show it. Where costs are lengths on a map
// with a scale, they are in metres.
struct VerdictWords {
  std::string headline;
  std::string explanation;
  std::string amount;  // the path's cost, as "20.15 m" or "403"; empty without one
};
VerdictWords verdict_words(const Run& run);

// What a node of this run is ranked by, as "f = 3.00 + 4.41 = 7.41".
std::string score_text(const Run& run, const Event& event);

// A node's g, h and key for a table, rounded so that they add up.
ShownSum shown_score(const Run& run, const Event& event);

}  // namespace pathscope
