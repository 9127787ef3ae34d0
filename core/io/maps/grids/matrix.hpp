// Matrices as spreadsheets and people write them: a line for each row, with separators between the
// cells.
#pragma once

#include "io/maps/grids/field_rows.hpp"

namespace pathscope {

bool looks_like_matrix(std::string_view text);

// Each line that is not blank, cut into its fields.
void each_matrix_row(std::string_view text, const FieldRowSink& sink);

// Whether its first row is only the columns' numbers, as pandas writes them. Throws FileQuestion if
// it could as well be a row of cells.
bool numbers_its_columns(std::string_view text, bool has_costs);

SymbolTable read_matrix(std::string_view text, bool has_numbering);

// From 0 or 1, as pandas and spreadsheets number columns and rows.
bool counts_up(std::span<const std::string_view> fields);

}  // namespace pathscope
