#include "draw/strokes.hpp"

#include <array>

#include <glm/geometric.hpp>

#include "base/text.hpp"

namespace pathscope {

void draw_line(Canvas& canvas, Vec from, Vec to, Colour colour, float width) {
  canvas.polyline(std::array{from, to}, colour, width);
}

void draw_outline(Canvas& canvas, const Box& box, Colour colour, float width) {
  canvas.polyline(
      std::array{box.min, Vec(box.max.x, box.min.y), box.max, Vec(box.min.x, box.max.y)}, colour,
      width, true);
}

void draw_diamond(Canvas& canvas, Vec middle, float radius, Colour colour) {
  const Vec across(radius, 0);
  const Vec down(0, radius);
  canvas.polygon(std::array{middle - down, middle + across, middle + down, middle - across},
                 colour);
}

void draw_cross(Canvas& canvas, Vec middle, float radius, Colour colour, float width) {
  for (const Vec arm : {Vec(radius, radius), Vec(radius, -radius)})
    draw_line(canvas, middle - arm, middle + arm, colour, width);
}

void draw_arrow(Canvas& canvas, Vec from, Vec to, Colour colour, float width, float head) {
  const float length = glm::distance(from, to);
  if (length < 1) return;
  const Vec back = (from - to) / length * std::min(head, length);
  const Vec side = Vec(back.y, -back.x) * 0.5F;
  if (length > head) draw_line(canvas, from, to + back, colour, width);
  canvas.polygon(std::array{to, to + back + side, to + back - side}, colour);
}

void draw_dashes(Canvas& canvas, std::span<const Vec> points, Colour colour, float width,
                 const Box& visible) {
  const float period = std::max(8.0F, 4.5F * width);
  const float reach = glm::length(visible.size()) / 2 + period;
  float phase = 0;
  for (std::size_t index = 1; index < points.size(); ++index) {
    const Vec from = points[index - 1];
    const float length = glm::distance(from, points[index]);
    if (length == 0) continue;
    const Vec direction = (points[index] - from) / length;
    const float nearest = glm::dot(visible.middle() - from, direction);
    const auto first = static_cast<int>(std::max(0.0F, nearest - reach) / period);
    for (int dash = first;
         static_cast<float>(dash) * period - phase < std::min(length, nearest + reach); ++dash) {
      const float start = static_cast<float>(dash) * period - phase;
      const float end = std::min(length, start + 0.6F * period);
      if (end > 0)
        draw_line(canvas, from + direction * std::max(0.0F, start), from + direction * end, colour,
                  width);
    }
    phase = std::fmod(phase + length, period);
  }
}

void draw_text(Canvas& canvas, Vec at, Vec anchor, std::string_view text, const Type& type) {
  canvas.text(at - anchor * Vec(canvas.text_width(text, type), type.size), text, type);
}

Type fitted_type(Canvas& canvas, std::string_view text, Type type, float width, float least) {
  while (type.size - 1 >= std::max(least, 4.0F) && canvas.text_width(text, type) > width)
    type.size -= 1;
  return type;
}

std::string shortened_to(Canvas& canvas, std::string_view text, const Type& type, float width) {
  std::string shown(text);
  // No letter is narrower than a fifth of its height.
  for (auto letters = static_cast<int>(5 * width / type.size);
       letters > 0 && canvas.text_width(shown, type) > width; --letters)
    shown = shortened(text, letters);
  return shown;
}

void draw_tag(Canvas& canvas, Vec at, Vec anchor, std::string_view text, const Type& type,
              Colour plate) {
  const Vec padding = Vec(0.4F, 0.16F) * type.size;
  const Vec size = Vec(canvas.text_width(text, type), type.size) + 2.0F * padding;
  const Vec corner = at - anchor * size;
  canvas.fill({corner, corner + size}, plate, type.size * 0.3F);
  canvas.text(corner + padding, text, type);
}

bool may_break_at(std::string_view text, std::size_t at) {
  if (text[at] != ' ' || (at > 0 && text[at - 1] == '=') || text.substr(at + 1).starts_with('='))
    return false;
  return at < 2 || text[at - 1] != ',' ||
         text.find(')', at) >= std::min(text.find('(', at), at + 10);
}

std::vector<std::string_view> wrap_text(Canvas& canvas, std::string_view text, const Type& type,
                                        float width) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    const auto fits = [&](std::size_t length) {
      return canvas.text_width(text.substr(0, length), type) <= width;
    };
    const std::size_t line_end = std::min(text.find('\n'), text.size());
    std::size_t end = fits(line_end) ? line_end : 0;
    for (std::size_t at = end + 1; at < line_end; ++at) {
      if (!may_break_at(text, at)) continue;
      if (!fits(at)) break;
      end = at;
    }
    if (end == 0 && line_end > 0) {
      const auto continues_letter = [&](std::size_t at) { return (text[at] & 0xc0) == 0x80; };
      for (end = 1; end < line_end && (continues_letter(end) || fits(end + 1));) ++end;
    }
    lines.push_back(text.substr(0, end));
    text.remove_prefix(end + (end < text.size() && (text[end] == ' ' || text[end] == '\n')));
  }
  return lines;
}

void draw_fitted(Canvas& canvas, const Raster& raster, const Box& box) {
  const Vec size(raster.width, raster.height);
  const float zoom = std::min(box.size().x / size.x, box.size().y / size.y);
  canvas.image(raster,
               {glm::round(box.middle() - size * zoom / 2.0F),
                glm::round(box.middle() + size * zoom / 2.0F)},
               zoom < 2);
}

}  // namespace pathscope
