// What the symbols of a text or a matrix usually mean.
#pragma once

#include "world/maps/conversion/symbol_table.hpp"

namespace pathscope {

// With Letters, cells stand side by side and the digits 1 to 9 are costs. With Fields, separators
// stand between the cells.
enum class Spelling { Letters, Fields };

// Gives the symbols the meanings of the convention that they follow, as far as one is known.
void follow_conventions(SymbolTable& table, Spelling spelling);

bool is_wall_letter(std::string_view letter);

// Whether the line contains a word, which marks it as a title and not a row of cells.
bool is_prose(std::string_view line);

// Notes for the user about numbers above the rows, and about a title that was skipped.
std::string note_on_sizes(const std::vector<int>& numbers, const Grid& cells);

std::string note_on_caption(std::string_view text, int line);

}  // namespace pathscope
