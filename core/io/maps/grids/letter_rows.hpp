// Text maps and mazes: rows with a letter for each cell.
#pragma once

#include <span>

#include "io/text/lines.hpp"
#include "world/maps/conversion/symbol_table.hpp"

namespace pathscope {

// A whole text, perhaps with a title, a line of sizes, or walls that are drawn as lines.
SymbolTable read_letter_grid(std::string_view text);

// Rows in which every letter counts, spaces too.
SymbolTable read_letter_rows(std::span<const Line> rows);

// Only the symbols, without meanings. Every `stride`-th letter is a cell. Short rows are filled up
// with spaces.
SymbolTable table_of_letters(std::span<const Line> rows, int stride = 1);

}  // namespace pathscope
