// Asks for an assignment's folder, marks it, and shows the marks.
#pragma once

#include "course/marking/class_marks.hpp"
#include "platform/jobs/job.hpp"
#include "shell/dialogs/file_dialog.hpp"

namespace pathscope {

class Model;

class MarkHomeworkDialog {
 public:
  explicit MarkHomeworkDialog(Executor& executor) : job_(executor) {}

  void show(const Ui& ui, Model& model, bool opening, const std::filesystem::path& suggestion);

 private:
  enum class Page { Folder, Marks, Save };

  void start(Model& model);
  void choose_folder(const Ui& ui, Model& model);
  void marks(const Ui& ui, Model& model);
  void save(const Ui& ui, Model& model);

  Page page_ = Page::Folder;
  std::filesystem::path folder_;
  FileDialog files_;
  Job<std::vector<MarkRow>> job_;
  std::vector<MarkRow> rows_;
  std::string saved_as_;
};

}  // namespace pathscope
