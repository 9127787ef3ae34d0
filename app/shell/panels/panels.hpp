// The parts of the window that every view has, one file each.
#pragma once

#include "views/common/view.hpp"
#include "widgets/widgets.hpp"

namespace pathscope {

class Model;

// Returns the bar's height.
float menu_bar(const Ui& ui, Model& model);
void tool_panel(const Ui& ui, View& view, Document& document, Editor& editor);
void terrain_panel(const Ui& ui, Document& document, Terrain& brush);
void item_panel(const Ui& ui, View& view, Document& document, Editor& editor);
void transport_bar(const Ui& ui, View& view);
// Shows the cell under the mouse, then a job's progress, the news or `mouse_hint`, then the zoom.
void status_bar(const Ui& ui, Model& model, const std::string& mouse_hint);

}  // namespace pathscope
