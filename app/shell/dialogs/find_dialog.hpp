// One box that finds any command, setting, algorithm, example or lesson.
#pragma once

#include "shell/dialogs/findable.hpp"
#include "widgets/dialog_parts.hpp"

namespace pathscope {

class FindDialog {
 public:
  void show(const Ui& ui, Model& model, bool opening);

 private:
  // True when the user has chosen the lit entry with a click.
  bool show_matches(const Ui& ui, bool follows_keys);

  std::vector<Findable> all_;
  std::vector<std::size_t> matches_;
  std::string typed_;
  int lit_ = 0;
  FirstFocus focus_;
};

}  // namespace pathscope
