// What one piece of work is worth, and why.
#pragma once

#include <optional>
#include <string>

namespace pathscope {

struct Grade {
  enum class Status {
    Right,
    Wrong,
    Unfinished,
    Empty,
    Unreadable,
    Missing,
    Unmatched,
    Ambiguous,
    Flagged
  };

  Status status;
  std::string feedback;
  int score = 0;  // out of 100
  std::optional<int> wrong_step = {};
};

// As the table of marks spells it.
const char* status_word(Grade::Status status);

// Of work that is not all right, so it never rounds up to 100.
int partial_score(int right, int total);

// `why` is a clause.
Grade wrong_at(int step, const std::string& why, int score);

}  // namespace pathscope
