#include "draw/maps/force_painter.hpp"

#include <fmt/format.h>

namespace pathscope {

void paint_forces(const PaintContext& context, Point at, std::span<const ForceArrow> arrows) {
  double greatest = 1e-9;
  for (const ForceArrow& arrow : arrows) greatest = std::max(greatest, glm::length(arrow.force));
  const Vec from = context.viewport.to_screen(at);
  std::vector<Vec> labelled;
  for (const ForceArrow& arrow : arrows) {
    const double size = glm::length(arrow.force);
    if (size < greatest / 25) continue;
    const Vec direction = context.viewport.direction(arrow.force / size);
    const Vec tip = from + direction * static_cast<float>(size / greatest) * 78.0F * context.scale;
    const float width = (arrow.is_sum ? 2.0F : 3.0F) * context.scale;
    draw_arrow(context.canvas, from, tip, faded(context.theme.ground, 0.8),
               width + 2 * context.scale, 11 * context.scale);
    draw_arrow(context.canvas, from, tip, arrow.colour, width, 11 * context.scale);
    context.legend.add(Swatch::Arrow, arrow.colour, arrow.name);
    const Vec place = tip + direction * Vec(arrow.is_labelled ? 54 : 27, 14) * context.scale;
    const Vec room = Vec(arrow.is_labelled ? 99 : 44, 19) * context.scale;
    const auto overlaps = [&](Vec other) {
      return Box{other - room, other + room}.contains(place);
    };
    if (size < greatest / 6 || std::ranges::any_of(labelled, overlaps)) continue;
    labelled.push_back(place);
    const int decimals = size < 10 ? 2 : size < 100 ? 1 : 0;
    draw_tag(context.canvas, place, {0.5F, 0.5F},
             fmt::format("{}{:.{}f}", arrow.is_labelled ? arrow.name + " " : "", size, decimals),
             {14 * context.scale, context.theme.panel, true}, arrow.colour);
  }
}

}  // namespace pathscope
