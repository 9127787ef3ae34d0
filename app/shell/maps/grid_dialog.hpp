// Asks what the symbols of a grid or the greys of a picture mean, and previews the map.
#pragma once

#include "draw/maps/cell_image.hpp"
#include "io/load.hpp"
#include "platform/jobs/async_value.hpp"
#include "widgets/ui.hpp"

namespace pathscope {

class Model;

struct GridPreview {
  SymbolTable table;
  Meanings meanings;
  MapScene scene;  // symbols without a meaning are unknown cells
  std::string question;
};

class GridDialog {
 public:
  explicit GridDialog(Executor& executor);

  void show(const Ui& ui, Model& model, bool opening);

 private:
  using Request = std::pair<std::shared_ptr<const GridFile>, GridChoices>;

  void show_map(const Ui& ui, Model& model, Loaded& loaded);
  void show_choices(const Ui& ui, Loaded& loaded);
  void finish(const Ui& ui, Model& model);

  AsyncValue<Request, GridPreview> made_;
  Raster original_;
  CellImage image_;
  std::optional<std::size_t> lit_;  // the symbol under the mouse, on the map or in the list
};

}  // namespace pathscope
