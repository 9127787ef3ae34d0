// What one piece of work is worth, and why.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string>

#include <fmt/format.h>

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
inline const char* status_word(Grade::Status status) {
  constexpr std::array kWords = {"right",   "wrong",     "unfinished", "empty",  "unreadable",
                                 "missing", "unmatched", "ambiguous",  "flagged"};
  return kWords.at(static_cast<std::size_t>(status));
}

// 100 × right / total, rounded down. It is for work with a mistake, so it is at most 99.
inline int partial_score(int right, int total) {
  return right <= 0 ? 0 : 100 * right / std::max(total, right + 1);
}

// The grade of work whose first mistake is at `step`. `why` is a clause, without a full stop.
inline Grade wrong_at(int step, const std::string& why, int score) {
  return {Grade::Status::Wrong, fmt::format("Step {} is the first wrong one: {}.", step, why),
          score, step};
}

}  // namespace pathscope
