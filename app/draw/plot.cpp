#include "draw/plot.hpp"

#include <fmt/format.h>

#include "draw/label_placer.hpp"
#include "draw/strokes.hpp"

namespace pathscope {
namespace {

// Round numbers, about `count` of them.
std::vector<double> axis_ticks(double low, double high, int count) {
  const double rough = (high - low) / count;
  const double power = std::pow(10, std::floor(std::log10(rough)));
  const int multiple = rough > 5 * power ? 10 : rough > 2 * power ? 5 : rough > power ? 2 : 1;
  const double gap = power * multiple;
  std::vector<double> ticks;
  for (int index = 0; (std::ceil(low / gap) + index) * gap <= high && index < 20; ++index)
    ticks.push_back((std::ceil(low / gap) + index) * gap + 0.0);
  return ticks;
}

std::string tick_text(double value) {
  if (std::abs(value) >= 1e6) return fmt::format("{:.4g}M", value / 1e6);
  return std::abs(value) >= 1e4 ? fmt::format("{:.4g}k", value / 1e3)
                                : fmt::format("{:.5g}", value);
}

Bounds range_of(const Plot& plot) {
  Bounds range = {Point(1e300), Point(-1e300)};
  for (const Series& series : plot.series) {
    for (const Point point : series.points)
      range = {glm::min(range.min, point), glm::max(range.max, point)};
  }
  if (range.min.x > range.max.x) return {{0, 0}, {1, 1}};
  if (plot.from_zero) range.min = glm::min(range.min, Point(0));
  // An axis without a spread spans 1, and not a tiny fraction.
  for (const int axis : {0, 1}) {
    if (range.max[axis] - range.min[axis] < 1e-9) range.max[axis] = range.min[axis] + 1;
  }
  const Point margin = (range.max - range.min) * 0.04;
  return {range.min - (plot.from_zero ? Point(0) : margin), range.max + margin};
}

void draw_axes(Canvas& canvas, const PlotFrame& frame, const Theme& theme, const Type& type,
               const Plot& plot) {
  const auto [low, high] = frame.values;
  for (const double y : axis_ticks(low.y, high.y, frame.box.size().y > 8 * type.size ? 5 : 3)) {
    if ((plot.is_logarithmic || plot.is_count) && y != std::round(y)) continue;
    const Vec at = glm::round(frame.to_screen({low.x, y}));
    canvas.fill({at, {frame.box.max.x, at.y + 1}}, faded(theme.border, 0.7));
    draw_text(canvas, at - Vec(4, 0), {1, 0.5F},
              tick_text(plot.is_logarithmic ? std::pow(10, y) : y), type);
  }
  for (const double x : axis_ticks(low.x, high.x, frame.box.size().x > 16 * type.size ? 5 : 3)) {
    // Powers of ten are too far apart for a short axis.
    if (plot.is_x_logarithmic && x != std::round(x) && high.x - low.x >= 2) continue;
    const std::string words =
        plot.is_x_logarithmic ? fmt::format("{:.3g}", std::pow(10, x)) : tick_text(x);
    const Vec at = frame.to_screen({x, low.y}) + Vec(0, 3);
    if (at.x + canvas.text_width(words, type) / 2 <= frame.box.max.x + 0.6F * type.size)
      draw_text(canvas, at, {0.5F, 0}, words, type);
  }
}

void draw_series(Canvas& canvas, const PlotFrame& frame, const Series& series, const Type& type,
                 float scale) {
  std::vector<Vec> points;
  for (const Point point : series.points) points.push_back(frame.to_screen(point));
  if (series.joined) canvas.polyline(points, series.colour, 1.9F * scale);
  for (const Vec point : points) {
    if (series.dot > 2) canvas.disc(point, series.dot * scale, series.colour);
    if (series.dot > 0 && series.dot <= 2)
      canvas.fill(Box{point, point}.grown(series.dot * scale), series.colour);
  }
  LabelPlacer placer({frame.box.min - Vec(0, 4 * scale), frame.box.max + Vec(8 * scale, 0)});
  for (std::size_t index = 0; index < series.point_labels.size(); ++index) {
    placer.keep_clear(Box{points[index], points[index]}.grown(series.dot * scale));
    if (!series.joined) placer.add_rival(points[index]);
    if (index > 0 && series.joined) placer.avoid(points[index - 1], points[index]);
  }
  for (std::size_t index = 0; index < series.point_labels.size(); ++index) {
    const std::string& label = series.point_labels[index];
    const Vec size(canvas.text_width(label, type), type.size);
    if (const auto box = placer.place_beside(points[index], (series.dot + 2) * scale, size))
      canvas.text(box->min, label, type);
  }
}

// The names of the series, in their colours, under the title. Gives their height.
float draw_key(Canvas& canvas, const Box& box, const Plot& plot, float scale) {
  const float size = 12 * scale;
  Vec at = box.min;
  for (const Series& series : plot.series) {
    if (series.label.empty()) continue;
    const Type type = {size, series.colour, true};
    const float mark = series.points.empty() ? 0 : size;
    const float width = mark + canvas.text_width(series.label, type);
    if (at.x > box.min.x && at.x + width > box.max.x) at = {box.min.x, at.y + size};
    const Vec middle = at + Vec(0.4F, 0.5F) * size;
    if (mark > 0 && series.joined)
      draw_line(canvas, middle - Vec(0.4F * size, 0), middle + Vec(0.4F * size, 0), series.colour,
                2 * scale);
    if (mark > 0 && !series.joined) canvas.disc(middle, 0.25F * size, series.colour);
    canvas.text(at + Vec(mark, 0), series.label, type);
    at.x += width + 9 * scale;
  }
  return at == box.min ? 0 : at.y - box.min.y + size * 1.5F;
}

}  // namespace

Vec PlotFrame::to_screen(Point point) const {
  const Vec share((point - values.min) / (values.max - values.min));
  return box.min + Vec(share.x, 1 - share.y) * box.size();
}

Point PlotFrame::to_value(Vec pixel) const {
  const Vec share = (pixel - box.min) / box.size();
  return values.min + Point(share.x, 1 - share.y) * (values.max - values.min);
}

PlotFrame draw_plot(Canvas& canvas, const Box& box, const Plot& plot, const Theme& theme,
                    float scale) {
  const Type small = {12 * scale, theme.muted};
  const float key = draw_key(canvas, {box.min + Vec(0, 16 * scale), box.max}, plot, scale);
  const PlotFrame frame = {{box.min + Vec(34, 20) * scale + Vec(0, key),
                            box.max - Vec(8, plot.x_label.empty() ? 15 : 28) * scale},
                           range_of(plot)};
  canvas.text(box.min, plot.title,
              fitted_type(canvas, plot.title, {14 * scale, theme.muted, true}, box.size().x));
  draw_text(canvas, {frame.box.middle().x, box.max.y}, {0.5F, 1}, plot.x_label, small);
  draw_axes(canvas, frame, theme, small, plot);
  for (const Series& series : plot.series)
    draw_series(canvas, frame, series, {small.size, theme.text}, scale);
  if (plot.cursor) {
    const float x = frame.to_screen({*plot.cursor, 0}).x;
    draw_line(canvas, {x, frame.box.min.y}, {x, frame.box.max.y}, faded(theme.text, 0.6), scale);
  }
  return frame;
}

Path over_steps(std::span<const float> values) {
  // An odd stride keeps both sides of a zigzag in sight.
  const std::size_t stride = (values.size() / 600) | 1;
  Path points;
  for (std::size_t step = 0; step < values.size(); step += stride)
    points.emplace_back(step, values[step]);
  return points;
}

}  // namespace pathscope
