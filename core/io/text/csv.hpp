#pragma once

#include "base/table.hpp"

namespace pathscope {

// Without this in front, Excel misreads all letters beyond ASCII.
inline constexpr const char* kUtf8Mark = "\xef\xbb\xbf";

// Text stays text: what a spreadsheet would take for a formula gets an apostrophe in front.
std::string to_csv(const Table& table);

// Text in quotes, if a separator or a space at its end makes them necessary.
std::string csv_field(std::string_view text);
// The fields of one line that csv_field() has written. Empty ones at its end are dropped.
std::vector<std::string> csv_fields(std::string_view line);
// A field as it was before to_csv() guarded it with an apostrophe.
std::string_view without_formula_guard(std::string_view field);
// One more row, for a table that is too long to be held whole.
std::string csv_line(const Table::Row& row);

}  // namespace pathscope
