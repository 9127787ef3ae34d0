// On a desktop, people edit their programs in an editor of their own.
#include "platform/programs/code_editor.hpp"

namespace pathscope {

bool has_code_editor() {
  return false;
}

void show_in_code_editor(const std::string& /*name*/, const std::string& /*text*/) {}

std::optional<EditedCode> take_code_to_run() {
  return std::nullopt;
}

void mark_code_lines(const std::string& /*text*/, int /*lit*/, int /*blamed*/) {}

}  // namespace pathscope
