// The formats whose file needs another one beside it.
#pragma once

#include "io/formats/file_source.hpp"

namespace pathscope {

// With its map, on its longest query.
Loaded open_scenario(const FileSource& source);
// With its picture.
Loaded open_ros_map(const FileSource& source);
// With a note if it belongs to a ROS map.
Loaded open_picture(const FileSource& source);
// With its positions, if they are there.
Loaded open_dimacs(const FileSource& source);

}  // namespace pathscope
