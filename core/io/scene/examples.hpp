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

// The lessons of assets/lessons, in teaching order. Do not call scene() on them.
inline constexpr std::string_view kLessonPrefix = "lesson:";
std::span<const Example> lessons();

// The prefix of a sliding-tile puzzle's name, as in "tiles:BOARD".
inline constexpr std::string_view kTilesPrefix = "tiles:";

inline bool is_built_in(std::string_view name) {
  return name.starts_with(kExamplePrefix) || name.starts_with(kLessonPrefix) ||
         name.starts_with(kTilesPrefix);
}

}  // namespace pathscope
