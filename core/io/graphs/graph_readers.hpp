// The readers of the formats of graph that are not tables.
#pragma once

#include <functional>

#include "io/graphs/graph_file.hpp"
#include "io/json/json.hpp"

namespace pathscope {

// The shortest-path files of the 9th DIMACS challenge: arcs in NAME.gr, and positions in NAME.co.
bool looks_like_dimacs(std::string_view text);

// `coordinates` takes the number of nodes, and returns their positions or an empty list.
GraphFile read_dimacs(std::string_view text, TableReading& table,
                      const std::function<Path(std::size_t)>& coordinates);
Path read_dimacs_coordinates(std::string_view text, std::size_t nodes);

// Graphviz's DOT language. Besides `pos` and `label`, a node may have `h`, `start` and `goal`.
bool looks_like_dot(std::string_view text);
GraphFile read_dot(std::string_view text, TableReading& table);

// Graphs as Python and NetworkX print them: a list of edges, a dictionary of neighbours, or
// node-link data, which may also be JSON.
bool is_node_link_data(const Json& tree);

// `is_one_way` is for a list of edges, which does not say so itself.
GraphFile read_networkx(const Json& tree, TableReading& table, bool is_one_way = false);

// Finds a graph in what Python prints, or among the values of a program, which is never run.
bool has_printed_graph(std::string_view text);

// Throws InputError for a program with several graphs, or one that builds its graph by calls.
GraphFile read_printed_graph(std::string_view text, TableReading& table);

// Whether the text is a JSON list of edges as pandas writes it. That can look like a trace.
bool looks_like_edge_records(std::string_view text);

class Xml;

// GraphML, and the files of AIspace's search applet.
GraphFile read_graphml(const Xml& xml, TableReading& table);
GraphFile read_aispace(const Xml& xml, TableReading& table);

}  // namespace pathscope
