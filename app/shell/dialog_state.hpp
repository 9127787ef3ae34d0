// Which dialog is open, and what waits for its answer.
#pragma once

#include <functional>
#include <utility>

namespace pathscope {

enum class Dialog {
  None,
  Open,
  OpenMap,
  OpenTable,
  OpenUnderlay,
  Grid,
  Columns,
  Recover,
  Save,
  Figure,
  Export,
  New,
  Resize,
  Generate,
  Describe,
  Unsaved,
  Gallery,
  Find,
  AddPage,
  EditPage,
  SaveLesson,
  SetHomework,
  MarkHomework,
  SaveQuiz,
  UnsavedLesson,
  UnsavedPages,
  UnsavedText,
  ChangedOnDisk,
  LessonChangedOnDisk,
  Shortcuts,
  About
};

class DialogState {
 public:
  Dialog shown() const { return shown_; }
  void open(Dialog dialog) { shown_ = dialog; }

  // If `needed`, opens the dialog `question` and keeps `next` for go_on(). Otherwise calls `next`.
  void ask_before(Dialog question, bool needed, std::function<void()> next) {
    if (!needed) return next();
    waiting_ = std::move(next);
    shown_ = question;
  }
  // Closes the dialog, and calls the `next` that ask_before() kept.
  void go_on() {
    shown_ = Dialog::None;
    if (const auto next = std::exchange(waiting_, nullptr)) next();
  }
  // Closes the dialog, and drops the `next` that ask_before() kept.
  void close() {
    shown_ = Dialog::None;
    waiting_ = nullptr;
  }

 private:
  Dialog shown_ = Dialog::None;
  std::function<void()> waiting_;
};

}  // namespace pathscope
