// Helpers for the files that declare actions.
#pragma once

#include <utility>

#include "shell/actions/actions.hpp"
#include "shell/model.hpp"

namespace pathscope {

// Collects rows, and remembers the group and the section that they go in.
class ActionTable {
 public:
  std::vector<Action> rows;

  void group(const char* name) { group_ = name; }
  void section() { new_section_ = true; }

  Action& add(std::string id, std::string label, std::string shortcut, Action::WhyNot why_not,
              Action::Work run) {
    return rows.emplace_back(Action{std::move(id), group_, std::move(label), std::move(shortcut),
                                    std::move(run), std::move(why_not),
                                    std::exchange(new_section_, false)});
  }
  Action& add(std::string id, std::string label, std::string shortcut, Action::Work run) {
    return add(std::move(id), std::move(label), std::move(shortcut), nullptr, std::move(run));
  }
  Action& add(std::string id, std::string label, std::string shortcut, Takes takes,
              Action::Work run) {
    Action& action = add(std::move(id), std::move(label), std::move(shortcut), std::move(run));
    action.takes = takes;
    return action;
  }

  Action& add_dialog(std::string id, std::string label, std::string shortcut, Dialog dialog,
                     Action::WhyNot why_not = {}) {
    return add(std::move(id), std::move(label), std::move(shortcut), std::move(why_not),
               [dialog](Model& model) { model.dialogs.open(dialog); });
  }

 private:
  std::string group_;
  bool new_section_ = false;
};

inline std::string needs_search_view(Model& model) {
  return model.workbench.shows_search() ? "" : "This belongs to the search view.";
}

void add_sharing_actions(ActionTable& table);
void add_clipboard_actions(ActionTable& table);
void add_selection_actions(ActionTable& table);
void add_graph_edit_actions(ActionTable& table);
void add_exhibit_actions(ActionTable& table);
void add_compare_actions(ActionTable& table);
void add_trace_comparison(ActionTable& table);
void add_program_actions(ActionTable& table);
void add_breakpoint_actions(ActionTable& table);
void add_teaching_actions(ActionTable& table);
void add_homework_actions(ActionTable& table);

}  // namespace pathscope
