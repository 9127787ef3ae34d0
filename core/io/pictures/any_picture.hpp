// A picture in any of the formats that are read.
#pragma once

#include <string_view>

#include "world/maps/conversion/picture.hpp"

namespace pathscope {

bool is_picture(std::string_view bytes);

// Throws InputError for what is none.
Picture read_picture(std::string_view bytes);

}  // namespace pathscope
