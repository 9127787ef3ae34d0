// A picture in any of the formats that are read.
#pragma once

#include <string_view>

#include "world/maps/conversion/picture.hpp"

namespace pathscope {

bool is_picture(std::string_view bytes);

// Throws InputError unless the bytes are a PNG, PGM, BMP or JPEG picture.
Picture read_picture(std::string_view bytes);

}  // namespace pathscope
