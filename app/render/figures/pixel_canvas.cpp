#include "render/figures/pixel_canvas.hpp"

#include <numbers>

#include <boost/locale/encoding_utf.hpp>
#include <cairo.h>

#include "io/pictures/png.hpp"
#include "platform/letters.hpp"

namespace pathscope {

struct PixelCanvas::Cairo {
  cairo_surface_t* surface;
  cairo_t* pen;

  Cairo(int width, int height)
      : surface(cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height)),
        pen(cairo_create(surface)) {}
  Cairo(const Cairo&) = delete;
  ~Cairo() {
    cairo_destroy(pen);
    cairo_surface_destroy(surface);
  }

  void use(Colour colour) const {
    cairo_set_source_rgba(pen, colour.r / 255.0, colour.g / 255.0, colour.b / 255.0,
                          colour.a / 255.0);
  }
  void follow(std::span<const Vec> points) const {
    for (const Vec point : points) cairo_line_to(pen, point.x, point.y);
  }
  void follow(const Box& box) const {
    cairo_rectangle(pen, box.min.x, box.min.y, box.size().x, box.size().y);
  }
  void fill(Colour colour) const {
    use(colour);
    cairo_fill(pen);
  }
  void stamp(const Letter& letter, glm::ivec2 origin) const {
    if (letter.coverage.empty()) return;
    cairo_surface_t* mask =
        cairo_image_surface_create(CAIRO_FORMAT_A8, letter.size.x, letter.size.y);
    unsigned char* rows = cairo_image_surface_get_data(mask);
    for (int y = 0; rows != nullptr && y < letter.size.y; ++y)
      std::copy_n(&letter.coverage[y * letter.size.x], letter.size.x,
                  rows + y * cairo_image_surface_get_stride(mask));
    cairo_surface_mark_dirty(mask);
    cairo_mask_surface(pen, mask, origin.x + letter.corner.x, origin.y + letter.corner.y);
    cairo_surface_destroy(mask);
  }

  void stroke(Colour colour, float width) const {
    use(colour);
    cairo_set_line_width(pen, width);
    cairo_stroke(pen);
  }
};

PixelCanvas::PixelCanvas(int width, int height) : cairo_(std::make_unique<Cairo>(width, height)) {
  if (cairo_status(cairo_->pen) != CAIRO_STATUS_SUCCESS) throw std::bad_alloc();

  cairo_set_line_join(cairo_->pen, CAIRO_LINE_JOIN_ROUND);
}

PixelCanvas::~PixelCanvas() = default;

Raster PixelCanvas::raster() const {
  cairo_surface_flush(cairo_->surface);
  Raster raster = {cairo_image_surface_get_width(cairo_->surface),
                   cairo_image_surface_get_height(cairo_->surface),
                   {}};
  const auto* words =
      reinterpret_cast<const std::uint32_t*>(cairo_image_surface_get_data(cairo_->surface));
  raster.pixels.resize(raster.width * raster.height);
  std::transform(words, words + raster.pixels.size(), raster.pixels.begin(), rgb);
  return raster;
}

void PixelCanvas::fill(const Box& box, Colour colour, float rounding) {
  const float radius = std::min({rounding, box.size().x / 2, box.size().y / 2});
  if (radius <= 0) cairo_->follow(box);
  const Box inner = box.grown(-radius);
  for (int corner = 0; corner < 4 && radius > 0; ++corner) {
    cairo_arc(cairo_->pen, corner % 3 == 0 ? inner.max.x : inner.min.x,
              corner < 2 ? inner.max.y : inner.min.y, radius, corner * std::numbers::pi / 2,
              (corner + 1) * std::numbers::pi / 2);
  }
  cairo_->fill(colour);
}

void PixelCanvas::polygon(std::span<const Vec> convex, Colour colour) {
  cairo_->follow(convex);
  cairo_->fill(colour);
}

void PixelCanvas::polyline(std::span<const Vec> points, Colour colour, float width, bool closed) {
  cairo_->follow(points);
  if (closed) cairo_close_path(cairo_->pen);
  cairo_->stroke(colour, width);
}

void PixelCanvas::disc(Vec middle, float radius, Colour colour) {
  cairo_arc(cairo_->pen, middle.x, middle.y, radius, 0, 2 * std::numbers::pi);
  cairo_->fill(colour);
}

void PixelCanvas::ring(Vec middle, float radius, Colour colour, float width) {
  cairo_arc(cairo_->pen, middle.x, middle.y, radius, 0, 2 * std::numbers::pi);
  cairo_->stroke(colour, width);
}

void PixelCanvas::image(const Raster& raster, const Box& box, bool smooth) {
  if (raster.pixels.empty() || box.size().x <= 0 || box.size().y <= 0) return;
  std::vector<std::uint32_t> words(raster.pixels.size());
  std::ranges::transform(raster.pixels, words.begin(), [](Colour colour) {
    const std::uint32_t opacity = colour.a;
    return opacity << 24 | colour.r * opacity / 255 << 16 | colour.g * opacity / 255 << 8 |
           colour.b * opacity / 255;
  });
  cairo_surface_t* source = cairo_image_surface_create_for_data(
      reinterpret_cast<unsigned char*>(words.data()), CAIRO_FORMAT_ARGB32, raster.width,
      raster.height, 4 * raster.width);
  cairo_t* pen = cairo_->pen;
  cairo_save(pen);
  cairo_->follow(box);
  cairo_translate(pen, box.min.x, box.min.y);
  cairo_scale(pen, 1.0 * box.size().x / raster.width, 1.0 * box.size().y / raster.height);
  cairo_set_source_surface(pen, source, 0, 0);
  cairo_pattern_set_filter(cairo_get_source(pen),
                           smooth ? CAIRO_FILTER_BILINEAR : CAIRO_FILTER_NEAREST);
  cairo_pattern_set_extend(cairo_get_source(pen), CAIRO_EXTEND_PAD);
  cairo_fill(pen);
  cairo_restore(pen);
  cairo_surface_destroy(source);
}

void PixelCanvas::text(Vec top_left, std::string_view text, const Type& type) {
  cairo_->use(type.colour);
  Vec at = glm::round(top_left + Vec(0, line_shape(type.bold).ascent * type.size));
  for (const char32_t code : boost::locale::conv::utf_to_utf<char32_t>(printable(text))) {
    const Vec pixel = glm::floor(at);
    const auto letter =
        draw_letter(code, type.size, type.bold, static_cast<int>(4 * (at.x - pixel.x)));
    cairo_->stamp(*letter, pixel);
    at.x += letter->advance;
    if (letter->is_missing) missing_letters_.insert(code);
  }
}

float PixelCanvas::text_width(std::string_view text, const Type& type) {
  float width = 0;
  for (const char32_t code : boost::locale::conv::utf_to_utf<char32_t>(printable(text)))
    width += draw_letter(code, type.size, type.bold)->advance;
  return width;
}

void PixelCanvas::push_clip(const Box& box) {
  cairo_save(cairo_->pen);
  cairo_->follow(box);
  cairo_clip(cairo_->pen);
}

void PixelCanvas::pop_clip() {
  cairo_restore(cairo_->pen);
}

std::string printable(std::string_view text) {
  using boost::locale::conv::utf_to_utf;
  std::u32string letters = utf_to_utf<char32_t>(text.data(), text.data() + text.size());
  std::erase_if(letters, [](char32_t letter) {
    return letter < ' ' || (letter & 0xfffe) == 0xfffe || (letter >= 0xfdd0 && letter <= 0xfdef);
  });
  return utf_to_utf<char>(letters);
}

std::string to_png(const Raster& raster) {
  return to_png(
      raster.width, raster.height,
      {reinterpret_cast<const std::uint8_t*>(raster.pixels.data()), 4 * raster.pixels.size()});
}

}  // namespace pathscope
