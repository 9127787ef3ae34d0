// The parts of a scene file that hold shapes and what moves.
#pragma once

#include "io/json/json.hpp"
#include "world/scene.hpp"

namespace pathscope {

Json shape_to_json(const Shape& shape);
Shape shape_from_json(const Json& json);

Json field_to_json(const FieldScene& field);
FieldScene field_from_json(const Json& json);

}  // namespace pathscope
