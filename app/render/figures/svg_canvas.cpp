#include "render/figures/svg_canvas.hpp"

#include <map>

#include <fmt/format.h>

#include "io/bytes.hpp"
#include "platform/letters.hpp"

namespace pathscope {
namespace {

double short_form(float value) {
  return std::round(value * 100.0) / 100 + 0.0;
}

std::string svg_paint(const char* what, Colour colour) {
  const std::string paint =
      fmt::format(R"({}="#{:02x}{:02x}{:02x}")", what, colour.r, colour.g, colour.b);
  return colour.a == 255 ? paint
                         : fmt::format(R"({} {}-opacity="{:.3f}")", paint, what, colour.a / 255.0);
}

std::string svg_stroke(Colour colour, float width) {
  return fmt::format(R"(fill="none" {} stroke-width="{}")", svg_paint("stroke", colour),
                     short_form(width));
}

std::string svg_box(const Box& box) {
  return fmt::format(R"(x="{}" y="{}" width="{}" height="{}")", short_form(box.min.x),
                     short_form(box.min.y), short_form(std::max(0.0F, box.size().x)),
                     short_form(std::max(0.0F, box.size().y)));
}

std::string svg_circle(Vec middle, float radius, const std::string& style) {
  return fmt::format("<circle cx=\"{}\" cy=\"{}\" r=\"{}\" {}/>\n", short_form(middle.x),
                     short_form(middle.y), short_form(radius), style);
}

std::string svg_points(std::span<const Vec> points) {
  std::string text;
  for (const Vec point : points)
    text +=
        fmt::format("{}{},{}", text.empty() ? "" : " ", short_form(point.x), short_form(point.y));
  return text;
}

// One path for each colour, of runs along the rows. Viewers would blur an enlarged picture.
std::string svg_cells(const Raster& raster, const Box& box) {
  std::map<std::string, std::string> runs;
  for (int y = 0; y < raster.height; ++y) {
    const Colour* row = &raster.pixels[y * raster.width];
    for (int first = 0, end = 0; first < raster.width; first = end) {
      while (end < raster.width && row[end] == row[first]) ++end;
      if (row[first].a > 0)
        runs[svg_paint("fill", row[first])] +=
            fmt::format("M{} {}h{}v1H{}z", first, y, end - first, first);
    }
  }
  const Vec scale = box.size() / Vec(raster.width, raster.height);
  std::string svg =
      fmt::format("<g shape-rendering=\"crispEdges\" transform=\"matrix({} 0 0 {} {} {})\">\n",
                  scale.x, scale.y, box.min.x, box.min.y);
  for (const auto& [paint, path] : runs) svg += fmt::format("<path {} d=\"{}\"/>\n", paint, path);
  return svg + "</g>\n";
}

}  // namespace

SvgCanvas::SvgCanvas(Vec size)
    : svg_(fmt::format(
          R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" )"
          R"(width="{0}" height="{1}" viewBox="0 0 {0} {1}" stroke-linejoin="round" )"
          R"(font-family="Inter, Helvetica, Arial, sans-serif">{2})",
          size.x, size.y, '\n')) {}

void SvgCanvas::fill(const Box& box, Colour colour, float rounding) {
  svg_ += fmt::format("<rect {}{} {}/>\n", svg_box(box),
                      rounding > 0 ? fmt::format(R"( rx="{}")", short_form(rounding)) : "",
                      svg_paint("fill", colour));
}

void SvgCanvas::polygon(std::span<const Vec> convex, Colour colour) {
  svg_ +=
      fmt::format("<polygon points=\"{}\" {}/>\n", svg_points(convex), svg_paint("fill", colour));
}

void SvgCanvas::polyline(std::span<const Vec> points, Colour colour, float width, bool closed) {
  if (points.size() < 2) return;
  // Contours come as thousands of pieces in one style, which can share an element.
  const std::string tail = fmt::format("\" {}/>\n", svg_stroke(colour, width));
  const bool continues = svg_.size() == path_end_ && svg_.ends_with(tail);
  if (continues) svg_.resize(svg_.size() - tail.size());
  svg_ += fmt::format("{}M{}{}{}", continues ? "" : "<path d=\"", svg_points(points),
                      closed ? "z" : "", tail);
  path_end_ = svg_.size();
}

void SvgCanvas::disc(Vec middle, float radius, Colour colour) {
  svg_ += svg_circle(middle, radius, svg_paint("fill", colour));
}

void SvgCanvas::ring(Vec middle, float radius, Colour colour, float width) {
  svg_ += svg_circle(middle, radius, svg_stroke(colour, width));
}

void SvgCanvas::image(const Raster& raster, const Box& box, bool smooth) {
  svg_ += smooth ? fmt::format(
                       "<image {} preserveAspectRatio=\"none\" "
                       "xlink:href=\"data:image/png;base64,{}\"/>\n",
                       svg_box(box), to_base64(to_png(raster)))
                 : svg_cells(raster, box);
}

void SvgCanvas::text(Vec top_left, std::string_view text, const Type& type) {
  const Vec font = Vec(line_shape(type.bold).ascent, line_shape(type.bold).em) * type.size;
  svg_ += fmt::format("<text x=\"{}\" y=\"{}\" font-size=\"{}\"{} {}>{}</text>\n",
                      short_form(top_left.x), short_form(top_left.y + font.x), short_form(font.y),
                      type.bold ? R"( font-weight="600")" : "", svg_paint("fill", type.colour),
                      xml_text(text));
}

void SvgCanvas::push_clip(const Box& box) {
  svg_ += fmt::format(
      "<clipPath id=\"clip{0}\"><rect {1}/></clipPath>\n<g clip-path=\"url(#clip{0})\">\n",
      ++clips_, svg_box(box));
}

std::string xml_text(std::string_view text) {
  std::string escaped;
  for (const char letter : printable(text))
    escaped += letter == '<'   ? "&lt;"
               : letter == '>' ? "&gt;"
               : letter == '&' ? "&amp;"
                               : std::string(1, letter);
  return escaped;
}

}  // namespace pathscope
