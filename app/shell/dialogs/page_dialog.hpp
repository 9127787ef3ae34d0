// Edits the open page of a lesson, or makes a new page from the current view.
#pragma once

#include <set>

#include "io/json/json.hpp"
#include "shell/dialogs/text_form.hpp"
#include "teaching/lessons/lesson_player.hpp"

namespace pathscope {

class Model;

class PageDialog {
 public:
  void show(const Ui& ui, Model& model, bool opening, bool adding);

 private:
  void begin(Model& model, bool adding);
  void show_tab(const Ui& ui, Model& model);
  void text_tab(const Ui& ui, Model& model);
  void question_tab(const Ui& ui, Model& model);
  void task_tab(const Ui& ui, Model& model);
  void results_tab(const Ui& ui);
  void preview(const Ui& ui, const Page& page);
  std::vector<std::string> choices() const;
  Json stated_results() const;
  Page finished() const;

  // The reason why the page cannot be accepted yet, or "".
  std::string why_unfinished(const Page& page) const;
  std::string warning() const;

  TextForm form_;
  Page original_;
  ViewState view_state_;          // the window's view when the dialog opened
  Json results_;                  // the results of that view
  std::set<std::string> stated_;  // the keys of the results that are ticked
  int tab_ = 0;
  std::size_t answer_ = 0;
  Json goal_ = Json::object();
  bool has_changes_ = false;         // the user has changed the scene of `original_`
  bool changes_solve_task_ = false;  // if so, the page keeps the view of `original_`
  PageProgress tried_;               // the answer that was clicked in the preview
  bool sure_of_removing_ = false;
  bool is_led_crowd_ = false;  // the user steered or edited a crowd while it ran
};

}  // namespace pathscope
