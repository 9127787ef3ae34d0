// Shows the dialog that the model asks for, and any error over it.
#pragma once

#include "ui/file_dialog.hpp"
#include "ui/map_dialogs.hpp"

namespace pathscope {

class Dialogs {
 public:
  void show(const Ui& ui);

 private:
  void contents(const Ui& ui, bool opening);
  void open_or_save(const Ui& ui, bool opening);
  void save_offered(const Ui& ui, bool opening);

  Dialog shown_ = Dialog::None;
  FileDialog files_;
  MapDialogs maps_;
};

}  // namespace pathscope
