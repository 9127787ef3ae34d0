// Shows the dialog that the model asks for, and any error over it.
#pragma once

#include "shell/dialog_state.hpp"
#include "shell/dialogs/figure_dialog.hpp"
#include "shell/dialogs/file_dialog.hpp"
#include "shell/dialogs/find_dialog.hpp"
#include "shell/dialogs/gallery.hpp"
#include "shell/dialogs/homework/mark_dialog.hpp"
#include "shell/dialogs/homework/save_quiz_dialog.hpp"
#include "shell/dialogs/homework/set_dialog.hpp"
#include "shell/dialogs/page_dialog.hpp"
#include "shell/dialogs/recover_dialog.hpp"
#include "shell/graphs/table_dialog.hpp"
#include "shell/maps/grid_dialog.hpp"
#include "shell/maps/map_dialogs.hpp"

namespace pathscope {

class Dialogs {
 public:
  explicit Dialogs(Executor& executor)
      : maps_(executor),
        figure_(executor),
        gallery_(executor),
        grid_(executor),
        table_(executor),
        recover_(executor),
        set_homework_(executor),
        mark_homework_(executor) {}

  void show(const Ui& ui, Model& model, Autosave* autosave);

 private:
  void contents(const Ui& ui, Model& model, bool opening, Autosave* autosave);
  void open_or_save(const Ui& ui, Model& model, bool opening);
  void save_lesson(const Ui& ui, Model& model, bool opening);
  void save_offered(const Ui& ui, Model& model, bool opening);

  Dialog shown_ = Dialog::None;
  FileDialog files_;
  MapDialogs maps_;
  FigureDialog figure_;
  PageDialog page_;
  Gallery gallery_;
  FindDialog find_;
  GridDialog grid_;
  TableDialog table_;
  RecoverDialog recover_;
  SetHomeworkDialog set_homework_;
  MarkHomeworkDialog mark_homework_;
  SaveQuizDialog save_quiz_;
};

}  // namespace pathscope
