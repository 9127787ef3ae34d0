#pragma once

#include "base/table.hpp"

namespace pathscope {

// The byte-order mark. Without it in front, Excel misreads all letters beyond ASCII.
inline constexpr const char* kUtf8Mark = "\xef\xbb\xbf";

// Text stays text: what a spreadsheet would take for a formula gets an apostrophe in front.
std::string to_csv(const Table& table);

// The text as one field. It is quoted if it holds a separator, a quote, an open bracket or outer
// spaces.
std::string csv_field(std::string_view text);
// The fields of one line that csv_field() has written. Empty ones at its end are dropped.
std::vector<std::string> csv_fields(std::string_view line);
// A field as it was before to_csv() guarded it with an apostrophe.
std::string_view without_formula_guard(std::string_view field);
// One row as a line of CSV, for a table that is too long to be held whole.
std::string csv_line(const Table::Row& row);

}  // namespace pathscope
