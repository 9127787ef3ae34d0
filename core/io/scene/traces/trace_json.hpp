// The trace that a pane holds, as JSON.
#pragma once

#include "io/scene/graphs/graph_json.hpp"
#include "io/scene/maps/map_json.hpp"

namespace pathscope {

inline void add_trace(Json& pane, const Trace& trace) {
  if (trace.of_names) pane.add("graph_trace", graph_trace_to_json(*trace.of_names));
  if (trace.of_cells) pane.add("trace", cell_trace_to_json(*trace.of_cells));
}

inline void read_trace(const Json& pane, Trace& trace) {
  if (const Json* json = pane.find("graph_trace"))
    trace.of_names = share(graph_trace_from_json(*json));
  if (const Json* json = pane.find("trace")) trace.of_cells = share(cell_trace_from_json(*json));
}

}  // namespace pathscope
