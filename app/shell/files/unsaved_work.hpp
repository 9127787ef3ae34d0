// All that would be lost in a crash, and the file that holds a copy of it.
#pragma once

#include "document/typed_text.hpp"
#include "teaching/lessons/lesson_player.hpp"
#include "teaching/quiz_state.hpp"

namespace pathscope {

// The defaults are what a file of version 1 means.
struct UnsavedWork {
  std::string name;
  std::string source;
  bool is_own_file = false;
  Scene scene;  // the scene in the window
  Fingerprint fingerprint = {};
  bool scene_is_unsaved = true;

  std::optional<Lesson> lesson = {};
  LessonFile lesson_file = {};
  bool lesson_is_unsaved = true;
  std::size_t page = 0;
  bool on_page = false;  // whether `scene` is that page's
  Experiments experiments = {};

  TypedTexts typed = {};
  std::vector<QuizProgress> quizzes = {};
  std::size_t pane = 0;
  std::optional<double> kept_at = {};  // in seconds since 1970
};

Json unsaved_to_json(const UnsavedWork& work);

// Throws InputError.
UnsavedWork unsaved_from_json(const Json& json);

}  // namespace pathscope
