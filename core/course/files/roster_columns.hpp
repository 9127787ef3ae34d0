// Which of a roster's columns hold the names and the ids, and which of its rows the headings.
#pragma once

#include "course/files/sheet_rows.hpp"
#include "io/tables/columns.hpp"

namespace pathscope {

struct RosterColumns {
  std::optional<std::size_t> headings;  // the index of the row of headings
  std::vector<std::size_t> name = {};   // the name's columns, in order; empty if lines are names
  std::vector<std::size_t> ids = {};
};

// Whether one of the first rows has known headings, and exactly `width` fields.
bool has_known_headings(std::span<const SheetRow> rows, std::size_t width);

// `rows` must not be empty. Throws FileQuestion if the user must decide.
RosterColumns roster_columns(std::span<const SheetRow> rows, TableReading& table);

}  // namespace pathscope
