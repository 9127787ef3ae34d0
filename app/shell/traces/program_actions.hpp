// How a user's Python program comes into the window.
#pragma once

#include "views/search/traces/program.hpp"

namespace pathscope {

class Model;

// Replaces the document by an empty one that waits for the program, unless a saved scene is waiting
// for one. Nothing is run.
void open_script(Model& model, Script script);

// Once a frame: runs what the user has asked to run in the page's editor.
void follow_code_editor(Model& model);

}  // namespace pathscope
