// The parts of a scene's file that belong to a map.
#pragma once

#include <array>

#include "io/json/json.hpp"
#include "world/maps/motion/crowd_scene.hpp"
#include "world/scene.hpp"
#include "world/traces/cell_trace.hpp"

namespace pathscope {

// A scene's map as JSON: its cells, and all that stands on them.
void add_scene_map(Json& json, const Scene& scene);
Scene read_scene_map(const Json& json);
void add_passages(Json& json, const GridWorld& world);
void read_passages(const Json& json, GridWorld& world);

// The parts of a scene file that hold shapes and what moves.
Json shape_to_json(const Shape& shape);
Shape shape_from_json(const Json& json);

Json field_to_json(const FieldScene& field);
FieldScene field_from_json(const Json& json);
Json fleet_to_json(const FleetScene& fleet);
FleetScene fleet_from_json(const Json& json);

// The part of a scene file that holds flocks, herds and crowds.
Json crowd_to_json(const CrowdScene& crowd);
CrowdScene crowd_from_json(const Json& json);

// The words for CellEvent::Type, in its order.
constexpr std::array<std::string_view, 3> kEventWords = {"generate", "update", "expand"};

Json cell_trace_to_json(const CellTrace& trace);
CellTrace cell_trace_from_json(const Json& json, const Grid& grid);

}  // namespace pathscope
