// Writes a lesson's page: a new one from the present view, or the one on show.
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

  // What keeps the page from being accepted, or nothing.
  std::string why_unfinished(const Page& page) const;
  std::string warning() const;

  TextForm form_;
  Page original_;
  ViewState view_state_;  // the present one
  Json results_;          // likewise
  std::set<std::string> stated_;
  int tab_ = 0;
  std::size_t answer_ = 0;
  Json goal_ = Json::object();
  bool has_changes_ = false;         // to the original's scene
  bool changes_solve_task_ = false;  // then the page keeps the original's view
  PageProgress tried_;               // in the preview
  bool sure_of_removing_ = false;
  bool is_led_crowd_ = false;
};

}  // namespace pathscope
