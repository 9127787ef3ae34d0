// A scene's graph, and a trace on one, as JSON.
#pragma once

#include "io/json/json.hpp"
#include "world/scene.hpp"

namespace pathscope {

Json graph_to_json(const NamedGraph& graph, const GraphEnds& ends);
void read_scene_graph(const Json& json, Scene& scene);

Json graph_trace_to_json(const GraphTrace& trace);
GraphTrace graph_trace_from_json(const Json& json);

}  // namespace pathscope
