// A field sampled over the part of the map that is in view, ready to be drawn.
#pragma once

#include "base/progress.hpp"
#include "draw/canvas.hpp"
#include "draw/theme.hpp"
#include "geometry/isolines.hpp"
#include "motion/fields/field.hpp"

namespace pathscope {

struct FieldSurvey {
  Bounds area;
  Raster shading;
  double lowest = 0;  // the potentials at the two ends of the shading
  double highest = 0;
  std::vector<Segment> contours;
  std::vector<Segment> ranges;
  double arrow_spacing = 1;
  std::vector<std::pair<Point, Point>> arrows;  // places and forces
  std::vector<Path> streamlines;
};

// `pixel` is the size of one pixel, in cells.
FieldSurvey survey_field(const Field& field, const Bounds& area, double pixel, const Theme& theme,
                         Progress* progress);

}  // namespace pathscope
