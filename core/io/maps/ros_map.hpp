// The maps of ROS and Nav2: a few lines of YAML, and a picture.
#pragma once

#include "io/json/json.hpp"
#include "world/maps/conversion/floor_plan.hpp"
#include "world/scene.hpp"

namespace pathscope {

struct RosMap {
  enum class Reading { Trinary, Scale, Raw };

  std::string image;  // relative to the YAML file
  double resolution = 0;
  Point origin = {0, 0};
  double yaw = 0;
  bool negate = false;
  double occupied = 0;
  double free = 0;
  Reading mode = Reading::Trinary;
};

RosMap ros_map_from(const Json& yaml);

// Occupancies between free and wall become the terrain costs 1 to 9.
MapScene scene_of_ros_map(const RosMap& map, const Picture& picture);

// Warnings about results that the map's owner may not expect, such as unknown grey read as free.
std::vector<std::string> notes_on_ros_map(const RosMap& map, const Picture& picture);

}  // namespace pathscope
