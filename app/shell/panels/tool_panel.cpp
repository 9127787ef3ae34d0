#include <fmt/format.h>

#include "document/document.hpp"
#include "document/editor.hpp"
#include "shell/panels/panels.hpp"
#include "views/workbench.hpp"
#include "widgets/parameter_widgets.hpp"
#include "widgets/slider.hpp"

namespace pathscope {
namespace {

bool shows_terrains(const Editor& editor) {
  return editor.tool == Tool::Terrain ||
         (editor.has_choice_of_paint() && editor.shapes_paint_terrain);
}

bool shows_symmetry(const Editor& editor) {
  return editor.paints_cells() && editor.symmetry != Symmetry::None;
}

void symmetry_choice(const Ui& ui, Symmetry& symmetry) {
  const ParameterInfo info = {.key = "mirror",
                              .label = "Mirror",
                              .help = "Paints the mirror image too, about the middle of the map.",
                              .choices = {{"none", "Off"},
                                          {"left-right", "Left and right"},
                                          {"top-bottom", "Top and bottom"},
                                          {"both", "All four ways"}},
                              .type = ParameterInfo::Type::Choice};
  double value = static_cast<int>(symmetry);
  if (edit_value(ui, info, value)) symmetry = static_cast<Symmetry>(static_cast<int>(value));
}

void selection_panel(const Ui& ui, const CellSelection& cells) {
  heading(ui, fmt::format("{} × {} cells selected", cells.size().x, cells.size().y));
  for (const char* action : {"mirror-left-right", "mirror-top-bottom", "rotate"})
    action_button(ui, action);
}

}  // namespace

void brush_options(const Ui& ui, Editor& editor) {
  if (editor.uses_brush()) {
    row_label(ui, "Brush");
    slider(ui, "Brush", editor.brush_size, {1, Editor::kLargestBrush, 0, true},
           std::to_string(editor.brush_size));
    tooltip(ui, "The brush's width in cells", "[ and ]");
  }
  if (editor.has_choice_of_paint()) {
    int choice = editor.shapes_paint_terrain;
    row_label(ui, "Paint");
    segments(ui, {"Wall", "Terrain"}, choice);
    tooltip(ui, "What this tool puts down");
    editor.shapes_paint_terrain = choice != 0;
  }
}

bool has_tool_options(const Editor& editor, const Scene& scene) {
  return shows_terrains(editor) || shows_symmetry(editor) || editor.cells.exists() ||
         (editor.chosen && exists(scene, *editor.chosen));
}

void tool_options(const Ui& ui, Workbench& workbench) {
  Editor& editor = workbench.editor;
  Document& document = workbench.document;
  if (shows_terrains(editor)) {
    // The room for a few names is kept, so that the cost's field stays where it is.
    at_least(ui.px(ui.is_compact ? 0 : 160), [&] {
      heading(ui, "Terrain");
      terrain_panel(ui, document, editor.terrain);
    });
  }
  if (shows_symmetry(editor)) symmetry_choice(ui, editor.symmetry);
  if (editor.cells.exists()) selection_panel(ui, editor.cells);
  if (editor.chosen && exists(document.scene(), *editor.chosen))
    item_panel(ui, workbench.view(), document, editor);
}

}  // namespace pathscope
