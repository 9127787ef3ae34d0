// The table of expansions that a student hands in.
#pragma once

#include "course/exercise.hpp"

namespace pathscope {

struct FilledRow {
  NodeKey node;  // text that is not a cell is kept as a name
  // None where nothing was written, or nothing that is a number.
  std::optional<double> g = {};
  std::optional<double> h = {};
  std::optional<double> f = {};
  bool is_numbered = true;                // if false, the row may be a remark under the table
  std::optional<int> step_in_trace = {};  // counting the stale entries of a heap too
  std::optional<Cell> or_else = {};  // the cell meant if a spreadsheet dropped a zero: 2,10 for 2,1
  std::string date = {};             // a field that a spreadsheet has turned into a date
};

// Throws InputError if the text has neither the headings nor a row for the start.
std::vector<FilledRow> read_filled_table(std::string_view text, const Exercise& exercise);

// The text after "Name" on a line above the table; empty if there is none.
std::string name_above_table(std::string_view text);

// The CSV text of a table to fill in, under a line "Name". `rows` begin with the headings.
std::string table_to_fill(const std::string& name,
                          const std::vector<std::vector<std::string>>& rows);

}  // namespace pathscope
