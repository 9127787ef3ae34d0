// A quiz on the active pane's search: the question, the last answer and the score.
#pragma once

#include "course/files/quiz_result.hpp"
#include "explain/quiz.hpp"
#include "world/scene.hpp"

namespace pathscope {

class SearchView;

// All that a student has done in one quiz. It outlasts the run, a page turn and a restart.
struct QuizProgress {
  struct FirstGuess {
    NodeKey node;
    bool is_right;

    friend bool operator==(const FirstGuess&, const FirstGuess&) = default;
  };

  Scene scene;                             // as quizzed_scene() gives it
  std::map<int, FirstGuess> guesses = {};  // by step
  int step = 0;                            // the step that is shown

  friend bool operator==(const QuizProgress&, const QuizProgress&) = default;
};

// The scene that identifies a quiz: that pane alone, without what does not affect the search.
Scene quizzed_scene(const Scene& scene, std::size_t pane);

class Quiz {
 public:
  explicit Quiz(QuizProgress progress) : progress_(std::move(progress)) {}

  // Updates the question for the view's run and step. A finished quiz restarts at step 0.
  void follow(SearchView& view);
  // A right guess advances the search. After a miss, the right nodes are shown.
  void guess(SearchView& view, const Guess& at);

  const std::optional<Question>& question() const { return question_; }
  const std::optional<Answer>& answer() const { return answer_; }
  bool missed() const { return answer_ && !answer_->right; }
  const QuizProgress& progress() const { return progress_; }
  // Only the very first guess at each step counts, which stepping back does not change.
  int asked() const { return static_cast<int>(progress_.guesses.size()); }
  int right() const;
  QuizResult result(std::string name) const;

 private:
  QuizProgress progress_;
  std::weak_ptr<const Run> run_;
  bool is_done_ = false;
  std::optional<Question> question_;
  std::optional<Answer> answer_;
};

}  // namespace pathscope
