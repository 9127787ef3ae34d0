// Signs of whether 1 means a wall or a free cell in a file. In doubt, 0 and 1 lose their usual
// meanings, so that the user is asked.
#pragma once

#include "world/maps/conversion/symbol_table.hpp"

namespace pathscope {

// Whether the border is all wall except for at most two gaps. If so, the walls were read correctly.
bool is_walled_in(const Grid& grid);

// Raises the doubt if a comment in the text says that 1 is free.
void doubt_walls_by_comments(std::string_view text, SymbolTable& table);

// Raises the doubt if 1s join the start to the goal, and no 1 lies on the border.
void doubt_walls_by_shape(SymbolTable& table);

}  // namespace pathscope
