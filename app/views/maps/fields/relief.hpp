#pragma once

// A field's potential as heights over the map.

#include <vector>

#include "base/progress.hpp"
#include "motion/fields/field.hpp"
#include "world/scene.hpp"

namespace pathscope {

struct Relief {
  struct Sample {
    float height = 0;  // from 0 to 1
    float gap = 0;     // distance to the nearest obstacle, in spacings; negative inside it
  };

  Bounds area;
  Cell count = {};  // samples across and down; the outermost lie on the border
  std::vector<Sample> samples = {};

  Point spacing() const { return (area.max - area.min) / centre(count - Cell{1, 1}); }
  Point place(Cell cell) const { return area.min + centre(cell) * spacing(); }
  // A cell beyond the border gives the nearest sample on the border.
  const Sample& at(Cell cell) const;
  double height_at(Point point) const;
};

// The map, without the margins that a robot never saw and may not enter.
Bounds landscape_area(const GridWorld& map);

// Repulsion grows without limit at an obstacle, so it is capped. Below the cap, height is in
// proportion to the potential.
Relief relief_of(const Field& field, const Bounds& area, Progress* progress = nullptr);

}  // namespace pathscope
