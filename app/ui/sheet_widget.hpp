#pragma once

#include "base/sheet.hpp"
#include "ui/widgets.hpp"

namespace pathscope {

// Fills the rest of the panel, and sorts by the column whose heading is clicked. Gives the row that
// was clicked, by its place in the sheet.
std::optional<std::size_t> sheet_widget(const Ui& ui, const Sheet& sheet, const char* row_hint,
                                        std::optional<std::size_t> lit = {});

void save_csv_button(const Ui& ui, const Sheet* sheet, const char* file_name);

}  // namespace pathscope
