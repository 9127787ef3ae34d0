// The readers of BMP, JPEG and PGM, and the choice among all formats of picture.
#pragma once

#include <string_view>

#include "world/maps/conversion/picture.hpp"

namespace pathscope {

// Windows bitmaps. They are read here because stb_image neither takes the run-length form, which
// ROS saves, nor notices a file that is cut short, and the library must not need SDL.
bool looks_like_bmp(std::string_view bytes);
Picture read_bmp(std::string_view bytes);

// JPEG pictures, through libjpeg.
bool looks_like_jpeg(std::string_view bytes);
Picture read_jpeg(std::string_view bytes);

// Netpbm's grey and colour pictures: P2, P3, P5 and P6, of any depth.
bool looks_like_pgm(std::string_view bytes);
Picture read_pgm(std::string_view bytes);

// A picture in any of the formats that are read.
bool is_picture(std::string_view bytes);

// Throws InputError unless the bytes are a PNG, PGM, BMP or JPEG picture.
Picture read_picture(std::string_view bytes);

}  // namespace pathscope
