// JPEG pictures, through libjpeg.
#pragma once

#include <string_view>

#include "world/maps/conversion/picture.hpp"

namespace pathscope {

bool looks_like_jpeg(std::string_view bytes);
Picture read_jpeg(std::string_view bytes);

}  // namespace pathscope
