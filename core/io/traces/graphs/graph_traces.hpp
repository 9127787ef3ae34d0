// Traces whose nodes are not cells: those of roads, meshes and puzzles.
#pragma once

#include "io/traces/trace_reader.hpp"

namespace pathscope {

// Whether a trace with whole coordinates is of a graph even so: none of its steps is to a
// neighbouring cell, and most keep to no row, column or diagonal.
bool is_of_a_graph(const CellTrace& search);

// The trace that `scene` plays, over its whole graph or its puzzle. Throws InputError if that lacks
// one of its nodes.
Scene over_graph(const Scene& scene, Scene graph);

// A scene that plays what a reader of ids has read, over the scene `over` if that is no map.
// Otherwise the graph is as much as the trace shows. `route` is its path, if it tells that apart.
Scene playing_graph_trace(const TraceReader& reader, const Scene* over,
                          std::vector<std::string> route, std::vector<std::string>& notes);

}  // namespace pathscope
