#include "course/marking/grade.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

namespace pathscope {

const char* status_word(Grade::Status status) {
  constexpr std::array kWords = {"right",   "wrong",     "unfinished", "empty",  "unreadable",
                                 "missing", "unmatched", "ambiguous",  "flagged"};
  return kWords.at(static_cast<std::size_t>(status));
}

int partial_score(int right, int total) {
  return right <= 0 ? 0 : 100 * right / std::max(total, right + 1);
}

Grade wrong_at(int step, const std::string& why, int score) {
  return {Grade::Status::Wrong, fmt::format("Step {} is the first wrong one: {}.", step, why),
          score, step};
}

}  // namespace pathscope
