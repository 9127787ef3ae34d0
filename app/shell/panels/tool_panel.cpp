#include <fmt/format.h>

#include "document/document.hpp"
#include "document/editor.hpp"
#include "shell/panels/panels.hpp"
#include "widgets/parameter_widgets.hpp"

namespace pathscope {
namespace {

void tool_buttons(const Ui& ui, Editor& editor, const World& world) {
  constexpr int kAcross = 6;
  const float gap = ui.px(4);
  const Vec size(std::floor((room_across() + gap) / kAcross - gap), ui.px(30));
  std::vector<std::string> ids;
  for (const ToolInfo& tool : tools()) {
    if (tool.serves(editor.mode, world) && !only_points(tool.tool))
      ids.push_back(std::string("tool-") + tool.id);
  }
  ids.insert(ids.end(), {"undo", "redo"});
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, Vec(gap));
  for (std::size_t index = 0; index < ids.size(); ++index) {
    if (index % kAcross != 0) ImGui::SameLine();
    action_icon(ui, ids[index], size);
  }
  ImGui::PopStyleVar();
  ImGui::Spacing();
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

void tool_panel(const Ui& ui, View& view, Document& document, Editor& editor) {
  tool_buttons(ui, editor, document.scene().world());
  if (editor.uses_brush()) {
    row_label(ui, "Brush");
    double size = editor.brush_size;
    slider(ui, "Brush", size, 1, Editor::kLargestBrush, "%.0f",
           ImGuiSliderFlags_NoInput | ImGuiSliderFlags_Logarithmic);
    editor.brush_size = static_cast<int>(size);
    tooltip(ui, "The brush's width in cells", "[ and ]");
  }
  if (editor.has_choice_of_paint()) {
    int choice = editor.shapes_paint_terrain;
    row_label(ui, "Paint");
    segments(ui, {"Wall", "Terrain"}, choice);
    tooltip(ui, "What this tool puts down");
    editor.shapes_paint_terrain = choice != 0;
  }
  if (editor.tool == Tool::Terrain || (editor.has_choice_of_paint() && editor.shapes_paint_terrain))
    terrain_panel(ui, document, editor.terrain);
  // It has a row only while it is on, so that the first screen stays bare.
  if (editor.paints_cells() && editor.symmetry != Symmetry::None)
    symmetry_choice(ui, editor.symmetry);
  if (editor.cells.exists()) selection_panel(ui, editor.cells);
  if (editor.chosen && exists(document.scene(), *editor.chosen))
    item_panel(ui, view, document, editor);
}

}  // namespace pathscope
