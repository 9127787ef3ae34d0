// Rows of `.` (free), `#` (wall), `S`, `G` and `1` to `9` (terrain cost).
#pragma once

#include "world/scene.hpp"

namespace pathscope {

bool fits_text_map(const Grid& grid);

// These throw InputError for terrain that has no digit. After the rows, to_text_map() adds a line
// such as "S costs 9" if the S or the G hides terrain.
std::string text_map_rows(const MapScene& scene);
std::string to_text_map(const MapScene& scene);

struct EndTerrains {
  std::optional<Terrain> start;
  std::optional<Terrain> goal;
};
// Takes lines such as "S costs 9" off the end of the text. Throws InputError for a bad cost.
EndTerrains take_end_terrains(std::string_view& text);

// The map with a path drawn over it in `*`, for a terminal. The costs 0.1 to 0.9 show as `=`,
// and others that have no digit as `+`.
std::string text_picture(const MapScene& scene, const Path& path);

inline bool tells_end_terrains(std::string_view text) {
  const EndTerrains ends = take_end_terrains(text);
  return ends.start || ends.goal;
}

}  // namespace pathscope
