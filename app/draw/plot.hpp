// Small charts: lines and dots over two axes.
#pragma once

#include <optional>
#include <string>

#include "draw/canvas.hpp"
#include "draw/theme.hpp"
#include "geometry/shape.hpp"

namespace pathscope {

struct Series {
  Path points;
  Colour colour;
  bool joined = true;
  float dot = 0;  // the radius of each point's dot; 0 for none
  std::string label = {};
  std::vector<std::string> point_labels = {};  // one for each point, drawn where there is room
};

struct Plot {
  std::string title;
  std::string x_label = {};
  std::vector<Series> series = {};
  std::optional<double> cursor = {};  // a vertical line at this x
  bool from_zero = true;
  bool is_logarithmic = false;  // each y is then the log10 of its value
  bool is_x_logarithmic = false;
  bool is_count = false;  // y has whole numbers only
};

// Maps a drawn plot's values to pixels, and back.
struct PlotFrame {
  Box box;
  Bounds values;

  Vec to_screen(Point point) const;
  Point to_value(Vec pixel) const;
};

PlotFrame draw_plot(Canvas& canvas, const Box& box, const Plot& plot, const Theme& theme,
                    float scale);

// The points (step, value), thinned to as many as a plot can show.
Path over_steps(std::span<const float> values);

}  // namespace pathscope
