#include "trace/event.hpp"

#include <algorithm>

namespace pathscope {

int line_of(const Pseudocode& code, Kind kind) {
  for (std::size_t line = 0; line < code.size(); ++line) {
    if (std::ranges::count(code[line].kinds, kind) > 0) return static_cast<int>(line);
  }
  return -1;
}

}  // namespace pathscope
