// Graphs as tables: a row for each edge, a matrix, or a row for each node with its neighbours.
#pragma once

#include "io/graphs/graph_file.hpp"

namespace pathscope {

// These throw FileQuestion where the table can be read in two ways.
GraphFile read_edge_list(std::string_view text, TableReading& table);
GraphFile read_adjacency_matrix(std::string_view text, TableReading& table);
GraphFile read_neighbour_lists(std::string_view text, TableReading& table);

// The cost in an adjacency matrix's entry, as text. Nothing if the entry means "no edge".
std::optional<std::string_view> cost_in_entry(std::string_view field);

// Splits a field such as "B", "B,5", "B:5" or "B(5)". The cost may be empty.
std::pair<std::string_view, std::string_view> neighbour_and_cost(std::string_view field);
// Recognises the comments that NetworkX's write_adjlist puts at the top.
bool is_adjlist_of_networkx(std::string_view text);

// How well a table's shape fits a reading.
enum class Likeness {
  None,
  Readable,  // it can be read this way, but only if the user asks
  Possible,  // it could equally well be a map
  Sure
};
Likeness likeness_to_adjacency_matrix(std::string_view text);

}  // namespace pathscope
