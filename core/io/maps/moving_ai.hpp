// The .map and .scen files of Sturtevant's grid benchmarks.
#pragma once

#include <string>
#include <vector>

#include "world/maps/conversion/symbol_table.hpp"
#include "world/maps/grid.hpp"
#include "world/maps/query.hpp"

namespace pathscope {

Grid read_moving_ai_map(std::string_view text);
// Reads the map as symbols, so that the user can give its letters other meanings.
SymbolTable moving_ai_symbols(std::string_view text);

// The format has no terrain costs.
std::string to_moving_ai_map(const Grid& grid);

struct Scenario {
  std::string map_name;      // without its folders, which are seldom right
  std::optional<Cell> size;  // old files give none
  std::vector<Query> queries;
};

Scenario read_scenario(std::string_view text);

// Throws InputError if the scenario was made for a map of another size.
void check_scenario_size(const Scenario& scenario, const Grid& grid);

// These take the first line that is not blank.
bool looks_like_moving_ai_map(std::string_view first_line);
bool looks_like_scenario(std::string_view first_line);

}  // namespace pathscope
