// Sets homework from the scene on show: asks for the names and the folder, and says what was made.
#pragma once

#include "platform/jobs/job.hpp"
#include "shell/dialogs/file_dialog.hpp"
#include "teaching/homework/homework_folder.hpp"

namespace pathscope {

class Model;

class SetHomeworkDialog {
 public:
  explicit SetHomeworkDialog(Executor& executor) : job_(executor, OnFailure::OwnerShows) {}

  // `scene_file` suggests where the folder goes.
  void show(const Ui& ui, Model& model, bool opening, const std::filesystem::path& scene_file);

  // Where homework was last set.
  const std::optional<std::filesystem::path>& last_folder() const { return last_folder_; }

 private:
  enum class Page { Form, RosterFile, Columns, Folder, Done };

  void form(const Ui& ui, Model& model);
  void roster_field(const Ui& ui);
  void folder_field(const Ui& ui);
  void choose_roster(const Ui& ui);
  void choose_columns(const Ui& ui);
  void choose_folder(const Ui& ui);
  void outcome(const Ui& ui, Model& model);
  void read_names(TableChoices choices);

  Page page_ = Page::Form;
  std::string names_;   // as typed, and kept when the dialog closes
  TableReading table_;  // how `names_` was read as a table
  std::optional<FileQuestion> question_;
  std::optional<Roster> roster_;
  std::string folder_;
  int seed_ = 1;
  HandoutExtras extras_;
  std::string problem_;
  FileDialog files_;
  FirstFocus focus_;
  Job<HomeworkReport> job_;
  HomeworkReport report_;
  std::optional<std::filesystem::path> last_folder_;
};

}  // namespace pathscope
