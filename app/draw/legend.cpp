#include "draw/legend.hpp"

#include <utility>

#include <fmt/format.h>

#include "draw/strokes.hpp"

namespace pathscope {
namespace {

constexpr float kLegendType = 14;
constexpr float kLegendRow = 20;
constexpr float kLegendGap = 14;

float swatch_width(Swatch swatch) {
  if (swatch == Swatch::None) return 0;
  if (swatch == Swatch::Ramp) return 36;
  return swatch == Swatch::Line || swatch == Swatch::Dashes || swatch == Swatch::Arrow ? 22 : 12;
}

// An entry that is wider than the whole legend gets a smaller font.
Type entry_type(Canvas& canvas, const Legend::Entry& entry, float room, float scale) {
  return fitted_type(canvas, entry.text(), {kLegendType * scale, {}},
                     room - (swatch_width(entry.swatch) + 5 + kLegendGap) * scale);
}

float entry_width(Canvas& canvas, const Legend::Entry& entry, float room, float scale) {
  return (swatch_width(entry.swatch) + 5 + kLegendGap) * scale +
         canvas.text_width(entry.text(), entry_type(canvas, entry, room, scale));
}

void draw_swatch(Canvas& canvas, const Legend::Entry& entry, const Box& box, const Theme& theme,
                 float scale) {
  const Colour colour = entry.colours.front();
  const std::array<Vec, 2> ends = {Vec(box.min.x, box.middle().y), Vec(box.max.x, box.middle().y)};
  constexpr int kSlices = 12;
  switch (entry.swatch) {
    case Swatch::Square: canvas.fill(box, over(theme.ground, colour), 2 * scale); break;
    case Swatch::Hatched:
      canvas.fill(box, colour, 2 * scale);
      for (const float reach : {0.7F, -0.7F}) {
        const Vec corner = reach > 0 ? box.min : box.max;
        draw_line(canvas, corner + box.size() * Vec(reach, 0), corner + box.size() * Vec(0, reach),
                  theme.hatching(), scale);
      }
      break;
    case Swatch::Framed:
      canvas.fill(box, colour, 2 * scale);
      draw_outline(canvas, box.grown(-2.5F * scale), faded(theme.text, 0.35), scale);
      break;
    case Swatch::Barred:
      draw_outline(canvas, box, colour, 1.5F * scale);
      draw_line(canvas, {box.min.x, box.max.y}, {box.max.x, box.min.y}, colour, 1.5F * scale);
      break;
    case Swatch::Ramp:
      for (int slice = 0; slice < kSlices; ++slice) {
        const float left = box.min.x + box.size().x * static_cast<float>(slice) / kSlices;
        canvas.fill({{left, box.min.y}, box.max},
                    over(theme.ground, along(entry.colours, slice / (kSlices - 1.0))));
      }
      break;
    case Swatch::Line: canvas.polyline(ends, colour, 3 * scale); break;
    case Swatch::Dashes: draw_dashes(canvas, ends, colour, 2 * scale, box); break;
    case Swatch::Arrow: draw_arrow(canvas, ends[0], ends[1], colour, 2 * scale, 8 * scale); break;
    case Swatch::Disc: canvas.disc(box.middle(), 6 * scale, colour); break;
    case Swatch::Ring: canvas.ring(box.middle(), 5 * scale, colour, 2 * scale); break;
    case Swatch::Diamond: draw_diamond(canvas, box.middle(), 7 * scale, colour); break;
    case Swatch::Cross: draw_cross(canvas, box.middle(), 4.5F * scale, colour, 2 * scale); break;
    case Swatch::None: break;
  }
}

}  // namespace

std::string Legend::Entry::text() const {
  if (figures.empty()) return label;
  const auto is_first = [&](const auto& figure) { return figure.second == figures.front().second; };
  if (std::ranges::all_of(figures, is_first))
    return fmt::format("{} {}", label, figures.front().second);
  std::string whole = label;
  for (const char* joint = ""; const auto& [pane, figure] : figures)
    whole += fmt::format("{} {} (pane {})", std::exchange(joint, ","), figure, pane + 1);
  return whole;
}

void Legend::add(Entry entry, std::string figure) {
  auto known = std::ranges::find(entries_, entry.label, &Entry::label);
  entry.layer = layer_;
  if (known == entries_.end()) known = entries_.insert(known, std::move(entry));
  if (!figure.empty()) known->figures.emplace_back(pane, std::move(figure));
}

void Legend::add(Swatch swatch, Colour colour, std::string label, std::string figure) {
  // Painters call this for every cell that they mark.
  if (figure.empty() && std::ranges::count(entries_, label, &Entry::label) > 0) return;
  add({swatch, {colour}, std::move(label)}, std::move(figure));
}

void Legend::add(bool Layers::* layer, Swatch swatch, Colour colour, std::string label) {
  const WithLayer own(*this, layer);
  add(swatch, colour, std::move(label));
}

void Legend::insert_hidden(std::size_t index, Entry entry) {
  entry.is_hidden = true;
  entries_.insert(entries_.begin() + static_cast<std::ptrdiff_t>(std::min(index, entries_.size())),
                  std::move(entry));
}

void Legend::add_ramp(std::span<const Colour> stops, std::string label, std::string figure) {
  add({Swatch::Ramp, {stops.begin(), stops.end()}, std::move(label)}, std::move(figure));
}

void Legend::add(const Legend& more) {
  for (const Entry& entry : more.entries_)
    add({entry.swatch, entry.colours, entry.label},
        entry.figures.empty() ? "" : entry.figures.front().second);
}

std::vector<Legend::Row> Legend::rows(Canvas& canvas, float width, float scale) const {
  std::vector<Row> rows;
  for (const Entry& entry : entries_) {
    const float needed = entry_width(canvas, entry, width, scale);
    if (rows.empty() || rows.back().width + needed > width) rows.push_back({{&entry, 0}, 0});
    rows.back() = {{rows.back().entries.data(), &entry + 1}, rows.back().width + needed};
  }
  return rows;
}

float Legend::height(Canvas& canvas, float width, float scale) const {
  if (entries_.empty()) return 0;
  return (static_cast<float>(rows(canvas, width, scale).size()) * kLegendRow + 8) * scale;
}

std::vector<Box> Legend::draw(Canvas& canvas, const Box& box, const Theme& theme,
                              float scale) const {
  std::vector<Box> boxes;
  float top = box.max.y - height(canvas, box.size().x, scale);
  canvas.fill({{box.min.x, top}, box.max}, faded(theme.backdrop, 0.94));
  top += 4 * scale;
  for (const Row& row : rows(canvas, box.size().x, scale)) {
    Vec at = glm::round(
        Vec(box.middle().x - (row.width - kLegendGap * scale) / 2, top + kLegendRow * scale / 2));
    for (const Entry& entry : row.entries) {
      const float swatch = swatch_width(entry.swatch) * scale;
      const float width = std::round(entry_width(canvas, entry, box.size().x, scale));
      const Vec corner = at - Vec(kLegendGap, kLegendRow) * scale / 2.0F;
      boxes.push_back({corner, corner + Vec(width, kLegendRow * scale)});
      Type type = entry_type(canvas, entry, box.size().x, scale);
      type.colour = entry.is_hidden ? theme.muted : theme.text;
      draw_swatch(canvas, entry, {at - Vec(0, 6 * scale), at + Vec(swatch, 6 * scale)}, theme,
                  scale);
      draw_text(canvas, at + Vec(swatch + 5 * scale, 0), {0, 0.5F}, entry.text(), type);
      if (entry.is_hidden)
        draw_line(canvas, at, at + Vec(width - kLegendGap * scale, 0), theme.muted, scale);
      at.x += width;
    }
    top += kLegendRow * scale;
  }
  return boxes;
}

}  // namespace pathscope
