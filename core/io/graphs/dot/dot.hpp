// Graphviz's DOT language. Besides `pos` and `label`, a node may have `h`, `start` and `goal`.
#pragma once

#include "io/graphs/graph_file.hpp"

namespace pathscope {

bool looks_like_dot(std::string_view text);
GraphFile read_dot(std::string_view text, TableReading& table);

}  // namespace pathscope
