// Finds a graph in what Python prints, or among the values of a program, which is never run.
#pragma once

#include "io/graphs/graph_file.hpp"

namespace pathscope {

bool has_printed_graph(std::string_view text);

// Throws InputError for a program with several graphs, or one that builds its graph by calls.
GraphFile read_printed_graph(std::string_view text, TableReading& table);

// Whether the text is a JSON list of edges as pandas writes it. That can look like a trace.
bool looks_like_edge_records(std::string_view text);

}  // namespace pathscope
