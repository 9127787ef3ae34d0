// Pastes text from the clipboard. Text that cannot be read throws InputError.
#pragma once

#include "io/load.hpp"

namespace pathscope {

class Model;

// Cells become a selection that can be dragged, and a trace or a path is placed on the open map.
// Anything else replaces the scene, as an edit that can be undone.
void paste_text(Model& model, const std::string& text);
void paste_loaded(Model& model, Loaded pasted);

// Opens the text as a new scene, as if it were a file.
void open_pasted_text(Model& model, const std::string& text, Ask ask = Ask::IfNeeded);

// Pastes cells under the mouse, or else in the middle of the view. Returns false if the open scene
// has no cells to edit.
bool paste_cells(Model& model, const Scene& scene_pasted);

}  // namespace pathscope
