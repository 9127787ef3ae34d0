// A worksheet's table, as text.
#pragma once

#include "analysis/runs/run.hpp"

namespace pathscope {

// The headings come first. A row of one text stands between two rounds.
using WorksheetTable = std::vector<std::vector<std::string>>;

WorksheetTable answered_table(const Run& run);

// The first step, and numbered rows for more than `steps`, so that their count tells nothing.
WorksheetTable blank_table(const WorksheetTable& answered, int steps);

}  // namespace pathscope
