#include "views/search/tree/frontier_painter.hpp"

#include <fmt/format.h>

#include "draw/strokes.hpp"

namespace pathscope {

std::vector<NodeSpot> paint_frontier_table(const PaintContext& context, const Box& box,
                                           const OpenListInfo& list,
                                           std::span<const FrontierRow> rows,
                                           const Attention& attention) {
  Canvas& canvas = context.canvas;
  const Theme& theme = context.theme;
  const float height = kFrontierRow * context.scale;
  const Type plain = context.type(14);
  const Type bold = context.type(14, true);
  const Type heading = {plain.size, theme.muted, true};
  float widest = std::min(110 * context.scale, box.size().x / 6);
  for (const FrontierRow& row : rows)
    widest = std::max(widest, canvas.text_width(row.expanded_text(), bold));
  const float second =
      box.min.x +
      std::max(40 * context.scale,
               rows.empty() ? 0 : canvas.text_width(with_commas(rows.back().step) + "0", plain));
  const float third = second + std::min(widest, box.size().x / 2) + 16 * context.scale;
  float y = box.min.y + height / 2;
  draw_text(canvas, {box.min.x, y}, {0, 0.5F}, "Step", heading);
  draw_text(canvas, {second, y}, {0, 0.5F}, "Expand", heading);
  const std::string whole =
      fmt::format("Frontier after the step, with {} (next node first, new or cheaper nodes bold)",
                  frontier_value_name(list));
  const bool fits = canvas.text_width(whole, heading) <= box.max.x - third;
  draw_text(canvas, {third, y}, {0, 0.5F}, fits ? whole : "Frontier", heading);
  std::vector<NodeSpot> spots;
  const auto write = [&](const FrontierRow::Entry& entry, float x, Type type) {
    spots.push_back(
        {{{x, y - height / 2}, {x + canvas.text_width(entry.text(), type), y + height / 2}},
         entry.key});
    if (attention.is_on(entry.key))
      canvas.fill({spots.back().box.min - Vec(3, 0), spots.back().box.max + Vec(3, 0)},
                  faded(theme.accent, 0.25), 3 * context.scale);
    if (entry.lane == kBackward) type.colour = theme.good;
    draw_text(canvas, {x, y}, {0, 0.5F}, entry.text(), type);
    return spots.back().box.max.x;
  };
  for (const FrontierRow& row : rows) {
    y += height;
    canvas.fill({{box.min.x, y - height / 2}, {box.max.x, y - height / 2 + 1}}, theme.border);
    if (&row == &rows.back())
      canvas.fill({{box.min.x - 4, y - height / 2}, {box.max.x + 4, y + height / 2}},
                  faded(theme.open, 0.25));
    draw_text(canvas, {box.min.x, y}, {0, 0.5F}, with_commas(row.step), plain);
    row.expanded ? static_cast<void>(write(*row.expanded, second, plain))
                 : draw_text(canvas, {second, y}, {0, 0.5F}, row.phase, heading);
    float x = third;
    std::size_t left = row.open.size() + row.left_out;
    for (const FrontierRow::Entry& entry : row.open) {
      const Type& type = entry.is_new ? bold : plain;
      if (x + canvas.text_width(entry.text() + (left > 1 ? ", 000 more" : ""), type) > box.max.x)
        break;
      x = write(entry, x, type);
      if (--left > 0) draw_text(canvas, {x, y}, {0, 0.5F}, ",", plain);
      x += 11 * context.scale;
    }
    if (left > 0 || row.open.empty())
      draw_text(canvas, {x, y}, {0, 0.5F}, left > 0 ? with_commas(left) + " more" : "empty",
                {plain.size, theme.muted});
    if (!row.open.empty() && row.open.back().lane == kBackward)
      context.legend.add(Swatch::Square, theme.good, "Backward frontier");
  }
  return spots;
}

}  // namespace pathscope
