// Traces whose nodes are not cells: those of roads, meshes and puzzles.
#pragma once

#include "io/traces/trace_reader.hpp"

namespace pathscope {

// Whether a trace with whole coordinates is really of a graph: hardly any of its steps go to a
// neighbouring cell, and most follow no row, column or diagonal.
bool is_of_a_graph(const CellTrace& search);

// Puts the trace that `scene` plays onto `graph`, a whole graph or a puzzle. Throws InputError if
// one of the trace's nodes is not there.
Scene over_graph(const Scene& scene, Scene graph);

// The path in the last of these lines that lists only nodes of the graph. It is empty if a later
// line says that there is none.
std::optional<std::vector<std::string>> printed_route(const std::deque<std::string>& lines,
                                                      const Scene& over);

// The graph of `over`, playing a trace that is only a path, or no path if `route` is empty.
Scene playing_route(std::vector<std::string> route, Scene over);

// A scene that plays the events of a reader with Nodes::GoByIds. It uses the world of `over` if
// that is a graph or a puzzle. Otherwise the graph is built from the nodes and edges in the trace.
// `route` is the path, if the file lists it apart from the events.
Scene playing_graph_trace(const TraceReader& reader, const Scene* over,
                          std::vector<std::string> route, std::vector<std::string>& notes);

}  // namespace pathscope
