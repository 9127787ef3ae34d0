// The table of expansions that a student hands in.
#pragma once

#include "course/exercise.hpp"

namespace pathscope {

struct FilledRow {
  NodeKey node;  // what is no cell stays as it was written
  // None where nothing was written, or nothing that is a number.
  std::optional<double> g = {};
  std::optional<double> h = {};
  std::optional<double> f = {};
  bool is_numbered = true;                // otherwise it may be a remark under the table
  std::optional<int> step_in_trace = {};  // which counts the stale entries of a heap too
  std::optional<Cell> or_else = {};  // what was typed, if a spreadsheet has dropped a last zero
  std::string date = {};             // a field that a spreadsheet has turned into one
};

// Throws InputError if the text has neither the headings nor a row for the start.
std::vector<FilledRow> read_filled_table(std::string_view text, const Exercise& exercise);

// From a line "Name" above the table; empty if there is none.
std::string name_above_table(std::string_view text);

// With that line. `rows` begin with the headings.
std::string table_to_fill(const std::string& name,
                          const std::vector<std::vector<std::string>>& rows);

}  // namespace pathscope
