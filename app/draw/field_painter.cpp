#include "draw/field_painter.hpp"

#include <fmt/format.h>

#include "base/text.hpp"

namespace pathscope {
namespace {

void paint_segments(const Easel& easel, const std::vector<Segment>& segments, Colour colour,
                    float width) {
  for (const auto& [from, to] : segments)
    draw_line(easel.canvas, easel.lens.to_screen(from), easel.lens.to_screen(to), colour,
              width * easel.scale);
}

void paint_field_arrows(const Easel& easel, const FieldSurvey& survey) {
  const Colour ink = faded(easel.theme.text, 0.42);
  const float room = static_cast<float>(survey.arrow_spacing) * easel.lens.zoom();
  for (const auto& [at, force] : survey.arrows) {
    const auto strength =
        static_cast<float>(std::clamp(std::log1p(glm::length(force)) / 5, 0.2, 1.0));
    const Vec half = Vec(direction_of(force)) * std::min(0.42F * room, 13 * easel.scale) * strength;
    draw_arrow(easel.canvas, easel.lens.to_screen(at) - half, easel.lens.to_screen(at) + half, ink,
               1.1F * easel.scale, 5 * easel.scale);
  }
  easel.legend.add(Swatch::Arrow, ink, "Field");
}

void paint_streamlines(const Easel& easel, const FieldSurvey& survey, double flow) {
  constexpr int kComet = 5;
  std::vector<Vec> points;
  for (const Path& line : survey.streamlines) {
    points.clear();
    for (const Point point : line) points.push_back(easel.lens.to_screen(point));
    easel.canvas.polyline(points, faded(easel.theme.scan, 0.22), easel.scale);
    // Each line has a phase of its own, which its first point fixes.
    const int head = static_cast<int>(
        std::fmod(flow * 14 + std::abs(line[0].x * 37 + line[0].y * 91), 14 + kComet));
    const int first = std::max(0, head - kComet);
    const int last = std::min<int>(head, std::ssize(points) - 1);
    if (first >= last) continue;
    easel.canvas.polyline(std::span(points).subspan(first, last - first + 1),
                          faded(easel.theme.scan, 0.6), 1.5F * easel.scale);
    easel.canvas.disc(points[last], 1.7F * easel.scale, easel.theme.scan);
  }
  easel.legend.add(Swatch::Line, faded(easel.theme.scan, 0.6), "Streamline");
}

}  // namespace

void paint_survey(const Easel& easel, const FieldSurvey& survey, double flow) {
  if (easel.layers.potential) {
    easel.canvas.image(
        survey.shading,
        {easel.lens.to_screen(survey.area.min), easel.lens.to_screen(survey.area.max)}, true);
    paint_segments(easel, survey.contours, faded(easel.theme.text, 0.16), 1);
    easel.legend.add_ramp(easel.theme.potential, fmt::format("Potential, {:.0f} to {:.0f}",
                                                             survey.lowest + 0.0, survey.highest));
  }
  if (easel.layers.ranges && !survey.ranges.empty()) {
    paint_segments(easel, survey.ranges, faded(easel.theme.goal, 0.6), 1.3F);
    easel.legend.add(Swatch::Line, faded(easel.theme.goal, 0.6), "Range");
  }
  if (easel.layers.streamlines) paint_streamlines(easel, survey, flow);
  if (easel.layers.field_arrows) paint_field_arrows(easel, survey);
}

void paint_trapped_starts(const Easel& easel, const TrapMap& traps) {
  const Colour colour = faded(easel.theme.bad, 0.3);
  for (const Cell start : traps.trapped) {
    const Cell first = start - Cell{1, 1} * (traps.stride / 2);
    easel.canvas.fill(easel.lens.box_of(first, first + Cell{1, 1} * (traps.stride - 1)), colour);
  }
  easel.legend.add(
      Swatch::Square, colour,
      fmt::format("Never arrives: {:.1f}% of {}",
                  100.0 * static_cast<double>(traps.trapped.size()) / std::max(1, traps.starts),
                  counted(traps.starts, traps.stride > 1 ? "sampled start" : "start")));
}

void paint_minimum(const Easel& easel, Point at) {
  draw_cross(easel.canvas, easel.lens.to_screen(at), 7 * easel.scale, easel.theme.ground,
             6 * easel.scale);
  draw_cross(easel.canvas, easel.lens.to_screen(at), 6 * easel.scale, easel.theme.bad,
             3 * easel.scale);
  easel.legend.add(Swatch::Cross, easel.theme.bad, "Minimum");
}

}  // namespace pathscope
