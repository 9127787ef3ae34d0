// Turns what a program hands to motion.hpp into a scene. All of these throw InputError.
#pragma once

#include "pathscope/motion.hpp"
#include "world/scene.hpp"

namespace pathscope {

// Applies the keys of `--set`, and "algorithm", "heuristic" and "partition".
MapScene with_motion_settings(Scene scene, const Settings& settings);

MapScene scene_from_setup(const Map& map, const FieldSetup& setup);
MapScene scene_from_setup(const Map& map, const CrowdSetup& setup);

// `name` is what the error calls it.
Point point_on_map(const Grid& grid, Waypoint point, const char* name);

}  // namespace pathscope
