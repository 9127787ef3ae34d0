// The dialogs that make or change a whole map.
#pragma once

#include "draw/maps/cell_image.hpp"
#include "platform/jobs/async_value.hpp"
#include "shell/dialogs/text_form.hpp"
#include "world/maps/editing/generate.hpp"

namespace pathscope {

class Model;

class MapDialogs {
 public:
  explicit MapDialogs(Executor& executor);

  void new_scene(const Ui& ui, Model& model, bool opening);
  void resize(const Ui& ui, Model& model, bool opening);
  void generate(const Ui& ui, Model& model, bool opening);
  void describe(const Ui& ui, Model& model, bool opening);

 private:
  // False, with the reason on show, for a size beyond the limits.
  bool size_fields(const Ui& ui, Model& model, bool opening);

  Cell size_;
  Cell anchor_;    // of a resized map: 0, 1 or 2 each way
  int world_ = 0;  // of a new scene
  Recipe recipe_;
  AsyncValue<std::pair<Cell, Recipe>, Grid> made_;
  CellImage preview_;
  FirstFocus size_focus_;
  TextForm description_;
};

}  // namespace pathscope
