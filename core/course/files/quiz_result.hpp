// A student's first guesses in a quiz. It holds no score, as that is worked out in marking.
#pragma once

#include "base/node_key.hpp"
#include "io/json/json.hpp"

namespace pathscope {

inline constexpr const char* kQuizResultFormat = "pathscope-quiz-result";

struct QuizResult {
  struct Step {
    NodeKey expanded;                   // the node that the search took; it breaks ties itself
    std::optional<NodeKey> guess = {};  // none where the student stepped past the question
    friend bool operator==(const Step&, const Step&) = default;
  };

  std::string name;
  std::vector<Step> steps;  // up to the last that was answered

  friend bool operator==(const QuizResult&, const QuizResult&) = default;
};

// A cell as [x, y], or a name.
Json guess_to_json(const NodeKey& key);
NodeKey guess_from_json(const Json& json);

Json quiz_result_to_json(const QuizResult& result);
QuizResult quiz_result_from_json(const Json& json);

}  // namespace pathscope
