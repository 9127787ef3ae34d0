// The part of a scene file that holds flocks, herds and crowds.
#pragma once

#include "io/json/json.hpp"
#include "world/maps/motion/crowd_scene.hpp"

namespace pathscope {

Json crowd_to_json(const CrowdScene& crowd);
CrowdScene crowd_from_json(const Json& json);

}  // namespace pathscope
