#pragma once

#include "base/table.hpp"
#include "widgets/widgets.hpp"

namespace pathscope {

// A value as a table shows it, or a dash if there is none.
std::string table_number(std::optional<double> value, int decimals);

// Fills the rest of the panel, and sorts by the column whose heading is clicked. Returns the index
// in table.rows of the row that was clicked. The row `lit` is highlighted.
std::optional<std::size_t> results_table(const Ui& ui, const Table& table, const char* row_hint,
                                         std::optional<std::size_t> lit = {},
                                         float first_width = 190);

void save_csv_button(const Ui& ui, const Table* table, const char* file_name);

}  // namespace pathscope
