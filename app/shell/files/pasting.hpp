// What becomes of text from the clipboard. All of these throw InputError.
#pragma once

#include "io/load.hpp"

namespace pathscope {

class Model;

// Cells become a floating piece, and a trace or a path goes over the open map. Anything else takes
// the scene's place, as an edit.
void paste_text(Model& model, const std::string& text);
void paste_loaded(Model& model, Loaded pasted);

// As if it were a file.
void open_pasted_text(Model& model, const std::string& text, Ask ask = Ask::IfNeeded);

// Under the mouse, or else in the middle of the view. False if the open scene has no cells to edit.
bool paste_cells(Model& model, const Scene& scene_pasted);

}  // namespace pathscope
