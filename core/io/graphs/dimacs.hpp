// The shortest-path files of the 9th DIMACS challenge: arcs in NAME.gr, and positions in NAME.co.
#pragma once

#include <functional>

#include "io/graphs/graph_file.hpp"

namespace pathscope {

bool looks_like_dimacs(std::string_view text);

// `coordinates` takes the number of nodes, and returns their positions or an empty list.
GraphFile read_dimacs(std::string_view text, TableReading& table,
                      const std::function<Path(std::size_t)>& coordinates);
Path read_dimacs_coordinates(std::string_view text, std::size_t nodes);

}  // namespace pathscope
