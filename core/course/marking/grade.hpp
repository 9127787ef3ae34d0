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

struct WrongStep {
  int step;
  std::string why;  // a clause
};

// The status as the table of marks spells it.
const char* status_word(Grade::Status status);

// 100 × right / total, rounded down. It is for work with a mistake, so it is at most 99.
int partial_score(int right, int total);

// The grade of work whose first mistake is at `step`. `why` is a clause, without a full stop.
Grade wrong_at(int step, const std::string& why, int score);

}  // namespace pathscope
