// PNG pictures, through libpng.
#pragma once

#include <span>
#include <string>

#include "world/maps/conversion/picture.hpp"
#include "world/maps/grid.hpp"

namespace pathscope {

bool looks_like_png(std::string_view bytes);

// A pixel's grey is the mean of its colours as they are stored, which is how ROS reads them.
Picture read_png(std::string_view bytes);

// `samples` are in reading order: one a pixel for grey, or four for red, green, blue and opacity.
std::string to_png(int width, int height, std::span<const std::uint8_t> samples);

std::string to_png(const Picture& picture);

// A pixel for each cell: black for a wall, and white for the rest.
std::string to_png(const Grid& grid);

}  // namespace pathscope
