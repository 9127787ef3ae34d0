// Matrices as spreadsheets and people write them: a line for each row, with separators between the
// cells.
#pragma once

#include "io/maps/grids/field_rows.hpp"

namespace pathscope {

bool looks_like_matrix(std::string_view text);

// Calls `sink` with the fields of each line that is not blank.
void each_matrix_row(std::string_view text, const FieldRowSink& sink);

// Whether its first row is only the columns' numbers, as pandas writes them. Throws FileQuestion if
// it could as well be a row of cells.
bool numbers_its_columns(std::string_view text, bool has_costs);

SymbolTable read_matrix(std::string_view text, bool has_numbering);

// Whether the fields are 0, 1, 2, ... or 1, 2, 3, ..., as in the numbering of columns or rows.
bool counts_up(std::span<const std::string_view> fields);

}  // namespace pathscope
