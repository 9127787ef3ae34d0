#pragma once

// Light on a slope, which shows a hollow where colour alone does not.

#include <algorithm>

#include <glm/geometric.hpp>
#include <glm/vec3.hpp>

#include "draw/canvas.hpp"

namespace pathscope {

// From -1 (shadow) to 1 (full light), and 0 on level ground. `rise` is the gradient of the height
// along the screen's axes. The light is at the top left.
inline float brightness_of(Vec rise) {
  const glm::vec3 light = glm::normalize(glm::vec3(-0.55F, -0.45F, 0.7F));
  const float lit = glm::dot(glm::normalize(glm::vec3(-rise, 1)), light) - light.z;
  return std::max(-1.0F, lit / (lit > 0 ? 1 - light.z : 1));
}

inline Colour lit(Colour colour, float brightness) {
  return brightness > 0 ? mix(colour, rgb(0xffffff), 0.3 * brightness)
                        : mix(colour, rgb(0x10142a), -0.5 * brightness);
}

}  // namespace pathscope
