// A scene's graph, and a trace on one, as JSON.
#pragma once

#include "io/json/json.hpp"
#include "world/scene.hpp"

namespace pathscope {

void add_scene_graph(Json& scene_json, const Scene& scene);
Scene read_scene_graph(const Json& scene_json);

Json graph_trace_to_json(const GraphTrace& trace);
GraphTrace graph_trace_from_json(const Json& json);

}  // namespace pathscope
