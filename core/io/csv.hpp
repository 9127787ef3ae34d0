#pragma once

#include "base/sheet.hpp"

namespace pathscope {

// Text stays text: what a spreadsheet would take for a formula gets an apostrophe in front.
std::string to_csv(const Sheet& sheet);

}  // namespace pathscope
