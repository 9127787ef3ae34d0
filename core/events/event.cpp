#include "events/event.hpp"

#include "base/text.hpp"

namespace pathscope {

int line_of(const Pseudocode& code, EventKind kind, bool late) {
  int found = -1;
  for (int line = 0; line < std::ssize(code); ++line) {
    if (contains(code[line].kinds, kind) && (found < 0 || late)) found = line;
  }
  return found;
}

}  // namespace pathscope
