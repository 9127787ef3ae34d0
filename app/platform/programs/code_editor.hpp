// The editor for Python that one of the web pages has beside the window. Elsewhere there is none.
#pragma once

#include <optional>
#include <string>

namespace pathscope {

bool has_code_editor();

// Unfolds the editor, with this program in it. Undo in the editor brings the former text back.
void show_in_code_editor(const std::string& name, const std::string& text);

struct EditedCode {
  std::string name;
  std::string text;
};
// The editor's program, once each time that the user has asked to run it.
std::optional<EditedCode> take_code_to_run();

// Marks the line of the present event, and the line of a cause. Lines count from 1, and 0 is none.
// Nothing is marked unless the editor's text is `text`.
void mark_code_lines(const std::string& text, int lit, int blamed);

}  // namespace pathscope
