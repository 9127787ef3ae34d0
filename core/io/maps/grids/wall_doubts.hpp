// Signs of whether a file means 1 for a wall or for a free cell. A doubt takes the usual meanings
// from 0 and 1, so that the user is asked.
#pragma once

#include "world/maps/conversion/symbol_table.hpp"

namespace pathscope {

// But for a way in and a way out. Then its walls were surely read right.
bool is_walled_in(const Grid& grid);

// A comment in the text says that 1 is free.
void doubt_walls_by_comments(std::string_view text, SymbolTable& table);

// The 1s make a way from the start to the goal, and the 0s a border round it.
void doubt_walls_by_shape(SymbolTable& table);

}  // namespace pathscope
