// The page's side of these calls is in python/panel.js.
#include "platform/programs/code_editor.hpp"

#include "platform/web/call_page.hpp"

namespace pathscope {

bool has_code_editor() {
  static const bool has_editor = call_page<bool>("hasPython");
  return has_editor;
}

void show_in_code_editor(const std::string& name, const std::string& text) {
  if (has_code_editor()) call_page("showCode", name, text);
}

std::optional<EditedCode> take_code_to_run() {
  if (!has_code_editor()) return std::nullopt;
  const auto code = call_page<emscripten::val>("takeCodeToRun");
  if (code.isNull()) return std::nullopt;
  return EditedCode{code["name"].as<std::string>(), code["text"].as<std::string>()};
}

void mark_code_lines(const std::string& text, int lit, int blamed) {
  if (has_code_editor()) call_page("markCodeLines", text, lit, blamed);
}

}  // namespace pathscope
