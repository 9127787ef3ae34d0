// The formats whose file needs another one beside it.
#pragma once

#include "io/formats/file_source.hpp"

namespace pathscope {

// Opens the scenario's map too, and takes the endpoints of its longest query.
Loaded open_scenario(const FileSource& source);
// Reads the picture that the YAML file names.
Loaded open_ros_map(const FileSource& source);
// Adds a note if a ROS map beside the picture uses it.
Loaded open_picture(const FileSource& source);
// Reads the nodes' positions from the .co file, if there is one.
Loaded open_dimacs(const FileSource& source);

}  // namespace pathscope
