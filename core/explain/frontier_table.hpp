// The frontier as it is written on a blackboard: a row for each step.
#pragma once

#include "analysis/runs/run.hpp"
#include "base/table.hpp"

namespace pathscope {

struct FrontierRow {
  struct Entry {
    NodeKey key;
    std::string name;
    std::string value;  // the number that the frontier is ordered by
    Lane lane = kForward;
    bool is_new = false;  // opened or changed in this step

    std::string text() const { return name + " " + value; }
  };

  int step = 0;
  std::optional<Entry> expanded;
  std::string phase;        // set if the step begins a round, and expands nothing
  std::vector<Entry> open;  // the frontier after the step, the next node first
  std::size_t left_out = 0;

  std::vector<std::string> open_texts() const;
  std::string expanded_text() const { return expanded ? expanded->text() : phase; }
};

// The name of FrontierRow::Entry::value: "f", "g", "h" or "depth".
const char* frontier_value_name(const OpenListInfo& list);

// The headings of frontier_table(), and the table: a row for each step. Throws InputError for a run
// that has no frontier, or too many steps.
Table frontier_columns();
Table frontier_table(const Run& run);

// The cursor must be within `step`, or at its end. At most `most` open nodes are listed.
FrontierRow frontier_row(const Run& run, const Cursor& cursor, int step, std::size_t most);

}  // namespace pathscope
