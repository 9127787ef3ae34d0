// What painters draw on, in pixels. The window and every export implement it, so they all show the
// same picture.
#pragma once

#include <atomic>
#include <span>
#include <string_view>
#include <vector>

#include <glm/common.hpp>
#include <glm/vec2.hpp>

#include "draw/colour.hpp"

namespace pathscope {

using Vec = glm::vec2;

struct Box {
  Vec min = {0, 0};
  Vec max = {0, 0};

  Vec size() const { return max - min; }
  Vec middle() const { return (min + max) / 2.0F; }
  Box grown(float margin) const { return {min - margin, max + margin}; }
  bool contains(Vec point) const {
    return point.x >= min.x && point.y >= min.y && point.x < max.x && point.y < max.y;
  }

  // Each of these four takes a strip off the box, and returns the strip.
  Box cut_left(float width) {
    min.x += width;
    return {{min.x - width, min.y}, {min.x, max.y}};
  }
  Box cut_top(float height) {
    min.y += height;
    return {{min.x, min.y - height}, {max.x, min.y}};
  }
  Box cut_right(float width) {
    max.x -= width;
    return {{max.x, min.y}, {max.x + width, max.y}};
  }
  Box cut_bottom(float height) {
    max.y -= height;
    return {{min.x, max.y}, {max.x, max.y + height}};
  }
  friend bool operator==(const Box&, const Box&) = default;
};

struct Raster {
  int width = 0;
  int height = 0;
  std::vector<Colour> pixels;

  // A canvas may keep its own copy under `id` for as long as `version` stays the same.
  std::uint64_t id = new_id();
  std::uint64_t version = 0;

  static std::uint64_t new_id() {
    static std::atomic<std::uint64_t> last = 0;
    return ++last;
  }
};

struct Type {
  float size;  // the height of a line
  Colour colour;
  bool bold = false;
};

class Canvas {
 public:
  virtual ~Canvas() = default;

  virtual void fill(const Box& box, Colour colour, float rounding = 0) = 0;
  virtual void polygon(std::span<const Vec> convex, Colour colour) = 0;
  virtual void polyline(std::span<const Vec> points, Colour colour, float width,
                        bool closed = false) = 0;
  virtual void disc(Vec middle, float radius, Colour colour) = 0;
  virtual void ring(Vec middle, float radius, Colour colour, float width) = 0;
  virtual void image(const Raster& raster, const Box& box, bool smooth) = 0;

  virtual void text(Vec top_left, std::string_view text, const Type& type) = 0;
  virtual float text_width(std::string_view text, const Type& type) = 0;

  virtual void push_clip(const Box& box) = 0;
  virtual void pop_clip() = 0;
};

}  // namespace pathscope
