// Windows bitmaps. They are read here because stb_image neither takes the run-length form, which
// ROS saves, nor notices a file that is cut short, and the library must not need SDL.
#pragma once

#include <string_view>

#include "world/maps/conversion/picture.hpp"

namespace pathscope {

bool looks_like_bmp(std::string_view bytes);
Picture read_bmp(std::string_view bytes);

}  // namespace pathscope
