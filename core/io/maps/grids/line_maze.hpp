// Mazes whose walls are lines between rooms. Each room, wall and corner becomes a cell.
#pragma once

#include <span>

#include "io/text/lines.hpp"
#include "world/maps/conversion/symbol_table.hpp"

namespace pathscope {

// Reads a maze drawn with +--+, o---o or |_|. Nothing if the rows are not such a maze.
std::optional<SymbolTable> read_line_maze(std::span<const Line> rows);

// pyamaze's CSV, which lists the open sides of each room.
bool looks_like_pyamaze(std::string_view text);
SymbolTable read_pyamaze(std::string_view text);

}  // namespace pathscope
