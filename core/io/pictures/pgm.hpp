// Netpbm's grey and colour pictures: P2, P3, P5 and P6, of any depth.
#pragma once

#include <string_view>

#include "world/maps/conversion/picture.hpp"

namespace pathscope {

bool looks_like_pgm(std::string_view bytes);
Picture read_pgm(std::string_view bytes);

}  // namespace pathscope
