// The scenes of assets/examples, which are compiled in.
#pragma once

#include <span>

#include "world/scene.hpp"

namespace pathscope {

struct Example {
  const char* id;
  const char* json;

  Scene scene() const;
};

inline constexpr std::string_view kExamplePrefix = "example:";

std::span<const Example> examples();

}  // namespace pathscope
