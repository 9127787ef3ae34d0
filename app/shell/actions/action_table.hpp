// For the files that declare actions.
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

  Action& add(std::string id, std::string label, std::string shortcut,
              std::function<void(Model&)> run) {
    rows.push_back({std::move(id),
                    group_,
                    std::move(label),
                    std::move(shortcut),
                    std::move(run),
                    {},
                    {},
                    std::exchange(new_section_, false)});
    return rows.back();
  }
  Action& add_dialog(std::string id, std::string label, std::string shortcut, Dialog dialog) {
    return add(std::move(id), std::move(label), std::move(shortcut),
               [dialog](Model& model) { model.dialogs.open(dialog); });
  }
  Action& add_edit(std::string id, std::string label, std::string shortcut,
                   void (*change)(Scene&)) {
    return add(std::move(id), std::move(label), std::move(shortcut),
               [change](Model& model) { model.workbench.document.edit(change); });
  }

 private:
  std::string group_;
  bool new_section_ = false;
};

inline std::string needs_search_view(Model& model) {
  return model.workbench.shows_search() ? "" : "This belongs to the search view.";
}

// For an action's `why_not`.
inline auto needs(Takes takes) {
  return [takes](Model& model) {
    const std::string reason = why_refused("This", takes, model.scene().world());
    return reason.empty() ? reason : reason + ".";
  };
}

void add_sharing_actions(ActionTable& table);
void add_clipboard_actions(ActionTable& table);
void add_selection_actions(ActionTable& table);
void add_graph_edit_actions(ActionTable& table);
void add_exhibit_actions(ActionTable& table);
void add_compare_actions(ActionTable& table);
void add_trace_comparison(ActionTable& table);
void add_breakpoint_actions(ActionTable& table);
void add_teaching_actions(ActionTable& table);
void add_homework_actions(ActionTable& table);

}  // namespace pathscope
