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
    float gap = 0;     // to the nearest obstacle, in spacings; below 0 within one
  };

  Bounds area;
  Cell count = {};  // of samples, the outermost of which lie on the border
  std::vector<Sample> samples = {};

  Point spacing() const { return (area.max - area.min) / centre(count - Cell{1, 1}); }
  Point place(Cell cell) const { return area.min + centre(cell) * spacing(); }
  // Beyond the border, that of the border.
  const Sample& at(Cell cell) const;
  double height_at(Point point) const;
};

// The map, without the margins that a robot never saw and may not enter.
Bounds landscape_area(const GridWorld& map);

// Repulsion soars at every surface, so it is cut off. Below that, height is in proportion to the
// potential.
Relief relief_of(const Field& field, const Bounds& area, Progress* progress = nullptr);

}  // namespace pathscope
