// The layers of a potential field over the map.
#include <fmt/format.h>

#include "base/text.hpp"
#include "views/maps/fields/field_painters.hpp"

namespace pathscope {
namespace {

void paint_segments(const PaintContext& context, const std::vector<Segment>& segments,
                    Colour colour, float width) {
  for (const auto& [from, to] : segments)
    draw_line(context.canvas, context.viewport.to_screen(from), context.viewport.to_screen(to),
              colour, width * context.scale);
}

void paint_field_arrows(const PaintContext& context, const FieldSurvey& survey) {
  const Colour ink = faded(context.theme.text, 0.42);
  const float room = static_cast<float>(survey.arrow_spacing) * context.viewport.zoom();
  for (const auto& [at, force] : survey.arrows) {
    const auto strength =
        static_cast<float>(std::clamp(std::log1p(glm::length(force)) / 5, 0.2, 1.0));
    const Vec half =
        Vec(direction_of(force)) * std::min(0.42F * room, 13 * context.scale) * strength;
    draw_arrow(context.canvas, context.viewport.to_screen(at) - half,
               context.viewport.to_screen(at) + half, ink, 1.1F * context.scale, 5 * context.scale);
  }
  context.legend.add(&Layers::field_arrows, Swatch::Arrow, ink, "Force");
}

void paint_streamlines(const PaintContext& context, const FieldSurvey& survey, double flow) {
  constexpr int kComet = 5;
  std::vector<Vec> points;
  for (const Path& line : survey.streamlines) {
    points.clear();
    for (const Point point : line) points.push_back(context.viewport.to_screen(point));
    context.canvas.polyline(points, faded(context.theme.scan, 0.22), context.scale);
    // Each line has a phase of its own, which its first point fixes.
    const int head = static_cast<int>(
        std::fmod(flow * 14 + std::abs(line[0].x * 37 + line[0].y * 91), 14 + kComet));
    const int first = std::max(0, head - kComet);
    const int last = std::min<int>(head, std::ssize(points) - 1);
    if (first >= last) continue;
    context.canvas.polyline(std::span(points).subspan(first, last - first + 1),
                            faded(context.theme.scan, 0.6), 1.5F * context.scale);
    context.canvas.disc(points[last], 1.7F * context.scale, context.theme.scan);
  }
  context.legend.add(&Layers::streamlines, Swatch::Line, faded(context.theme.scan, 0.6),
                     "Streamline");
}

}  // namespace

void paint_survey(const PaintContext& context, const FieldSurvey& survey, double flow) {
  if (context.layers.potential) {
    const Legend::WithLayer layer(context.legend, &Layers::potential);
    context.canvas.image(
        survey.shading,
        {context.viewport.to_screen(survey.area.min), context.viewport.to_screen(survey.area.max)},
        true);
    paint_segments(context, survey.contours, faded(context.theme.text, 0.16), 1);
    context.legend.add_ramp(
        context.theme.potential,
        fmt::format("Potential, {:.0f} to {:.0f}", survey.lowest + 0.0, survey.highest));
  }
  if (context.layers.ranges && !survey.ranges.empty()) {
    paint_segments(context, survey.ranges, faded(context.theme.goal, 0.6), 1.3F);
    context.legend.add(&Layers::ranges, Swatch::Line, faded(context.theme.goal, 0.6), "Range");
  }
  if (context.layers.streamlines) paint_streamlines(context, survey, flow);
  if (context.layers.field_arrows) paint_field_arrows(context, survey);
}

void paint_trapped_starts(const PaintContext& context, const TrapMap& traps,
                          std::string_view label) {
  const Colour colour = faded(context.theme.bad, 0.3);
  const Legend::WithLayer layer(context.legend, &Layers::trap_map);
  for (const Cell start : traps.trapped) {
    const Cell first = start - Cell{1, 1} * (traps.stride / 2);
    context.canvas.fill(context.viewport.box_of(first, first + Cell{1, 1} * (traps.stride - 1)),
                        colour);
  }
  context.legend.add(
      Swatch::Square, colour,
      fmt::format("{}: {:.1f}% of {}", label,
                  100.0 * static_cast<double>(traps.trapped.size()) / std::max(1, traps.starts),
                  counted(traps.starts, traps.stride > 1 ? "sampled start" : "start")));
}

void paint_minima(const PaintContext& context, const Path& minima) {
  // Hundreds at full size would hide the map.
  const float size = context.scale * (minima.size() > 20 ? 0.5F : 1);
  for (const Point minimum : minima) {
    const Vec at = context.viewport.to_screen(minimum);
    if (context.viewport.hides(minimum)) {
      context.canvas.ring(at, 5 * size, faded(context.theme.bad, 0.7), 1.5F * size);
      context.legend.add(Swatch::Ring, faded(context.theme.bad, 0.7),
                         "An agent gets stuck here, behind a hill");
      continue;
    }
    draw_cross(context.canvas, at, 7 * size, context.theme.ground, 6 * size);
    draw_cross(context.canvas, at, 6 * size, context.theme.bad, 3 * size);
    context.legend.add(Swatch::Cross, context.theme.bad, "An agent gets stuck here");
  }
}

}  // namespace pathscope
