// The actions of setting homework, handing it in and marking it.
#include "platform/web_page.hpp"
#include "shell/actions/action_table.hpp"

namespace pathscope {
namespace {

std::string needs_folders(Model& /*model*/) {
  return is_in_browser()
             ? "Homework is kept in a folder, and a browser has none. Use Pathscope for "
               "Windows or Linux."
             : "";
}

}  // namespace

void add_homework_actions(ActionTable& table) {
  table.group("Teach");
  table.section();
  table.add_dialog("set-homework", "Set homework…", "", Dialog::SetHomework).why_not =
      [](Model& model) {
        return is_in_browser() ? needs_folders(model) : needs_search_view(model);
      };
  table.add_dialog("mark-homework", "Mark homework…", "", Dialog::MarkHomework, needs_folders);
  table.add_dialog("save-quiz", "Save the quiz result…", "", Dialog::SaveQuiz).why_not =
      [](Model& model) -> std::string {
    return !model.quiz                ? "Start the quiz first."
           : model.quiz->asked() == 0 ? "Answer a question of the quiz first."
                                      : "";
  };
}

}  // namespace pathscope
