#include "shell/dialogs/homework/save_quiz_dialog.hpp"

#include "base/text.hpp"
#include "course/names.hpp"
#include "shell/model.hpp"
#include "widgets/widgets.hpp"

namespace pathscope {

void SaveQuizDialog::show(const Ui& ui, Model& model, bool opening) {
  if (!model.quiz) return model.dialogs.close();
  if (opening) focus_.ask();
  title(ui, "Save the quiz result", ui.theme.text);
  note(ui, "The file holds your first answer to each question. Hand it in as it is.");
  if (model.quiz->question())
    text(ui, "The quiz is not finished. Questions without an answer count as wrong.",
         ui.theme.warning);
  row_label(ui, "Your name");
  focus_.give_to_next_item();
  text_field(ui, "Your name", name_, "As on the class list");
  const std::string name(trim(name_));
  const Reply pressed =
      dialog_buttons(ui, {{Reply::Cancel, "Cancel"}, {Reply::Accept, "Save…"}}, !name.empty());
  if (pressed == Reply::Cancel) model.dialogs.close();
  if (pressed != Reply::Accept) return;
  model.files.offer_file(file_name_for(name) + "-quiz.json",
                         [result = model.quiz->result(name)](Progress&) {
                           return Contents(quiz_result_to_json(result).dump());
                         });
}

}  // namespace pathscope
