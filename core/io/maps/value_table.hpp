// A table of h for every cell, written like a matrix.
#pragma once

#include <string>
#include <vector>

#include "world/maps/grid.hpp"
#include "world/maps/heuristic_table.hpp"

namespace pathscope {

// Throws InputError unless it fits the map and has a value for every free cell.
HeuristicTable read_heuristic_table(std::string_view text, const Grid& grid);
HeuristicTable load_heuristic_table(const std::string& path, const Grid& grid);

// Each row as text, with spaces between its numbers.
std::vector<std::string> table_rows(const HeuristicTable& table);

}  // namespace pathscope
