// The parts of the window that every view has, one file each.
#pragma once

#include "views/common/view.hpp"
#include "widgets/widgets.hpp"

namespace pathscope {

class Model;
class Workbench;

// Returns the bar's height.
float menu_bar(const Ui& ui, Model& model);
// The scene's note, and then the quiz or the view's result and step.
void result_panel(const Ui& ui, Model& model);

// The brush's size, and what a shape of cells is filled with.
void brush_options(const Ui& ui, Editor& editor);
// The terrains, the symmetry, the selected cells and the chosen item, as far as they apply.
bool has_tool_options(const Editor& editor, const Scene& scene);
void tool_options(const Ui& ui, Workbench& workbench);
void terrain_panel(const Ui& ui, Document& document, Terrain& brush);
void item_panel(const Ui& ui, View& view, Document& document, Editor& editor);
void transport_bar(const Ui& ui, View& view, float width);
// If the view has a clock, this shows a second such bar for it, at the foot of `body`, and takes
// that room off `body`. `aside` is the width that it leaves free at the right.
void clock_bar(const Ui& ui, View& view, Box& body, float aside = 0);

// What is under the mouse and what a click would do, in the rest of the bar.
void hint_lines(const Ui& ui, Model& model, const std::string& mouse_hint);
// A job's progress or the news, at the foot of `map`.
void show_notice(const Ui& ui, Model& model, const Box& map);

}  // namespace pathscope
