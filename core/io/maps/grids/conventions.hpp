// What the symbols of a text or a matrix usually mean.
#pragma once

#include "world/maps/conversion/symbol_table.hpp"

namespace pathscope {

// Letters stand side by side, and there the digits 1 to 9 are costs. Fields are set apart.
enum class Spelling { Letters, Fields };

// Gives the symbols the meanings of the convention that they follow, as far as one is known.
void follow_conventions(SymbolTable& table, Spelling spelling);

bool is_wall_letter(std::string_view letter);

// Whether it has a word, as a title has and a row of cells has not.
bool is_prose(std::string_view line);

// For numbers that stand above the rows.
std::string note_on_sizes(const std::vector<int>& numbers, const Grid& cells);

std::string note_on_caption(std::string_view text, int line);

}  // namespace pathscope
