#include "shell/dialogs/homework/mark_dialog.hpp"

#include <boost/algorithm/string/replace.hpp>

#include "base/error.hpp"
#include "io/files.hpp"
#include "io/text/csv.hpp"
#include "shell/dialogs/homework/job_progress.hpp"
#include "widgets/table_widget.hpp"

namespace pathscope {

void MarkHomeworkDialog::show(const Ui& ui, Model& model, bool opening,
                              const std::filesystem::path& suggestion) {
  if (opening) {
    page_ = Page::Folder;
    files_.reset_for_folder(suggestion);
  }
  if (auto rows = job_.take()) {
    rows_ = std::move(*rows);
    page_ = Page::Marks;
  }
  if (job_.busy()) return show_job_progress(ui, model, job_, "Marking…");
  switch (page_) {
    case Page::Folder: return choose_folder(ui, model);
    case Page::Marks: return marks(ui, model);
    case Page::Save: return save(ui, model);
  }
}

void MarkHomeworkDialog::start(Model& model) {
  saved_as_.clear();
  job_.start([folder = folder_](Progress& progress) { return mark_folder(folder, &progress); });
  model.keep_drawing();
}

void MarkHomeworkDialog::choose_folder(const Ui& ui, Model& model) {
  const auto path = files_.show(ui, "Choose the homework's folder, which holds assignment.json");
  if (!path) return;
  if (path->empty()) return model.dialogs.close();
  folder_ = *path;
  start(model);
}

void MarkHomeworkDialog::marks(const Ui& ui, Model& model) {
  title(ui, "Marks", ui.theme.text);
  text(ui, marks_summary(rows_));
  {
    TableWidget table(ui, "marks",
                      {{"Name", 3, false, 100},
                       {"Score", 1},
                       {"Status", 1.7F, false, 80},
                       {"Feedback", 8, false, 240},
                       {"File", 4.5F, false, 140}},
                      std::min({ui.px(420), ui.px(40) * static_cast<float>(rows_.size() + 1),
                                ui.display.size().y - ui.px(220)}));
    table.wrapped_rows(static_cast<int>(rows_.size()), [&](int index) {
      const auto& [name, file, grade] = rows_[index];
      const bool needs_a_look = name.empty() || grade.status == Grade::Status::Unreadable ||
                                grade.status == Grade::Status::Flagged;
      ImGui::PushStyleColor(ImGuiCol_Text, needs_a_look ? ui.theme.warning : ui.theme.text);
      // A path has few spaces, and would be broken within the file's name.
      table.cells({name, name.empty() ? "" : std::to_string(grade.score), status_word(grade.status),
                   grade.feedback, boost::replace_all_copy(file, "/", "/\n")});
      ImGui::PopStyleColor();
    });
  }
  if (!saved_as_.empty()) note(ui, "Saved " + saved_as_);
  const Reply pressed = dialog_buttons(
      ui, {{Reply::Cancel, "Close"}, {Reply::Replace, "Mark again"}, {Reply::Accept, "Save CSV…"}});
  if (pressed == Reply::Cancel) model.dialogs.close();
  if (pressed == Reply::Replace) start(model);
  if (pressed != Reply::Accept) return;
  files_.reset(folder_ / "marks", ".csv");
  page_ = Page::Save;
}

void MarkHomeworkDialog::save(const Ui& ui, Model& model) {
  const auto path = files_.show(ui, "Save the marks");
  if (!path) return;
  page_ = Page::Marks;
  if (path->empty()) return;
  model.messages.attempt([&] {
    naming_file(*path, [&] { save_file(*path, kUtf8Mark + to_csv(marks_table(rows_))); });
    saved_as_ = *path;
  });
}

}  // namespace pathscope
