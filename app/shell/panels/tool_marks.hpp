// What the tools and the quiz draw over the panes.
#pragma once

#include "draw/paint_context.hpp"
#include "widgets/ui.hpp"

namespace pathscope {

class Model;

void paint_tool_marks(const Ui& ui, Model& model, const PaintContext& context, bool shows_brush);

// Marks the mouse, large enough for a lecture hall, and labels the cell under it.
void paint_pointer(const Ui& ui, const Viewport& viewport, std::optional<Cell> pointed);

}  // namespace pathscope
