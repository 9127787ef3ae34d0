// A worksheet's table, as text.
#pragma once

#include "analysis/runs/run.hpp"

namespace pathscope {

// Rows of cells, with the headings first. A row with one cell is a caption between two rounds.
using WorksheetTable = std::vector<std::vector<std::string>>;

WorksheetTable answered_table(const Run& run);

// The headings and the first step of `answered`, then empty numbered rows. There are more rows than
// `steps`, so that their count does not give the answer away.
WorksheetTable blank_table(const WorksheetTable& answered, int steps);

}  // namespace pathscope
