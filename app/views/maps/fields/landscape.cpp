#include "views/maps/fields/landscape.hpp"

#include <algorithm>
#include <cmath>

#include <glm/common.hpp>
#include <glm/trigonometric.hpp>

#include "views/maps/fields/lighting.hpp"

namespace pathscope {
namespace {

constexpr double kFloor = -0.04;  // the height down to which its sides reach

float wedge(Vec one, Vec other) {
  return one.x * other.y - one.y * other.x;
}

}  // namespace

Landscape::Landscape(const LandscapeRequest& request, Progress* progress)
    : request_(request),
      east_(std::cos(glm::radians(request.turn)), std::sin(glm::radians(request.turn))),
      cos_tilt_(std::cos(glm::radians(request.tilt))),
      sin_tilt_(std::sin(glm::radians(request.tilt))) {
  const Point size = request.relief->area.max - request.relief->area.min;
  const Point room = glm::max(request.box.size(), Vec(1));
  const double diagonal = glm::length(size);
  tallness_ = 0.36 * diagonal;
  // Where the flat map fits the box, so does this, however it is turned.
  const double flat_fit = std::min(room.x / size.x, room.y / size.y);
  const double fit =
      std::min(room.x / diagonal, room.y / (diagonal * cos_tilt_ + 1.1 * tallness_ * sin_tilt_));
  zoom_ = request.camera.zoom * fit / flat_fit;
  // Zoomed in, it is the surface itself that must stay in view.
  middle_height_ = std::lerp(request.relief->height_at(request.camera.middle), 0.48,
                             std::min(1.0, flat_fit / request.camera.zoom));

  picture_.width = static_cast<int>(room.x);
  picture_.height = static_cast<int>(room.y);
  picture_.pixels.assign(static_cast<std::size_t>(picture_.width) * picture_.height,
                         faded(request.theme->backdrop, 0));
  nearness_.assign(picture_.pixels.size(), -1e30F);
  draw_surface(progress);
}

Vec Landscape::direction(Point way) const {
  return Vec(turned(way) * Point(1, cos_tilt_));
}

bool Landscape::hides(Point point) const {
  const Vertex vertex = project(point, request_.relief->height_at(point));
  if (!Box{{0, 0}, Vec(picture_.width, picture_.height)}.contains(vertex.at)) return false;
  const glm::ivec2 pixel(vertex.at);
  return nearness_[static_cast<std::size_t>(pixel.y) * picture_.width + pixel.x] >
         vertex.nearness + 3 * request_.relief->spacing().x + 4 / zoom_;
}

Landscape::Vertex Landscape::project(Point point, double height) const {
  const Point level = turned(point - request_.camera.middle);
  const double up = (height - middle_height_) * tallness_;
  return {Vec(Point(level.x, level.y * cos_tilt_ - up * sin_tilt_) * zoom_) +
              request_.box.size() / 2.0F,
          static_cast<float>(level.y * sin_tilt_ + up * cos_tilt_), static_cast<float>(height)};
}

Landscape::Vertex Landscape::vertex_of(Cell sample) const {
  const Relief& relief = *request_.relief;
  const auto rise = [&](Cell way) {
    return relief.at(sample + way).height - relief.at(sample - way).height;
  };
  Vertex vertex = project(relief.place(sample), relief.at(sample).height);
  vertex.gap = relief.at(sample).gap;
  vertex.brightness = brightness_of(
      Vec(turned(Point(rise({1, 0}), rise({0, 1})) * tallness_ / (2.0 * relief.spacing()))));
  return vertex;
}

void Landscape::draw_surface(Progress* progress) {
  const Cell last = request_.relief->count - Cell{1, 1};
  std::vector<Vertex> above;
  std::vector<Vertex> row(last.x + 1);
  for (int y = 0; y <= last.y; ++y) {
    report(progress, 1.0 * y / last.y);
    for (int x = 0; x <= last.x; ++x) row[x] = vertex_of({x, y});
    for (int x = 1; x < std::ssize(above); ++x) {
      draw_triangle(above[x - 1], above[x], row[x]);
      draw_triangle(above[x - 1], row[x], row[x - 1]);
    }
    above = row;
  }
  for (int x = 0; x < last.x; ++x) {
    draw_side({x, 0}, {x + 1, 0});
    draw_side({x + 1, last.y}, {x, last.y});
  }
  for (int y = 0; y < last.y; ++y) {
    draw_side({0, y + 1}, {0, y});
    draw_side({last.x, y}, {last.x, y + 1});
  }
}

void Landscape::draw_side(Cell from, Cell to) {
  const Relief& relief = *request_.relief;
  const auto top = [&](Cell cell) { return project(relief.place(cell), relief.at(cell).height); };
  const auto foot = [&](Cell cell) { return project(relief.place(cell), kFloor); };
  const Colour colour = mix(request_.theme->backdrop, request_.theme->muted,
                            0.35 - 0.2 * turned(centre(to - from)).y);
  draw_triangle(top(from), top(to), foot(to), &colour);
  draw_triangle(top(from), foot(to), foot(from), &colour);
}

void Landscape::draw_triangle(const Vertex& a, const Vertex& b, const Vertex& c,
                              const Colour* plain) {
  const Vec to_b = b.at - a.at;
  const Vec to_c = c.at - a.at;
  const float area = wedge(to_b, to_c);
  if (std::abs(area) < 1e-6F) return;
  const float height_a_pixel =
      glm::length((to_c * (b.height - a.height) - to_b * (c.height - a.height)) / area);
  const Vec size(picture_.width, picture_.height);
  const glm::ivec2 first(
      glm::clamp(glm::ceil(glm::min(a.at, glm::min(b.at, c.at)) - 0.5F), Vec(0), size));
  const glm::ivec2 end(
      glm::clamp(glm::floor(glm::max(a.at, glm::max(b.at, c.at)) + 0.5F), Vec(0), size));
  for (int y = first.y; y < end.y; ++y) {
    for (int x = first.x; x < end.x; ++x) {
      constexpr float kSeam = 1e-3F;
      const Vec pixel = Vec(x, y) + 0.5F - a.at;
      const float of_b = wedge(pixel, to_c) / area;
      const float of_c = wedge(to_b, pixel) / area;
      if (of_b < -kSeam || of_c < -kSeam || of_b + of_c > 1 + kSeam) continue;
      const auto here = [&](float Vertex::* value) {
        return a.*value + of_b * (b.*value - a.*value) + of_c * (c.*value - a.*value);
      };
      const std::size_t index = static_cast<std::size_t>(y) * picture_.width + x;
      if (here(&Vertex::nearness) <= nearness_[index]) continue;
      nearness_[index] = here(&Vertex::nearness);
      picture_.pixels[index] =
          plain != nullptr
              ? *plain
              : lit(colour_of(here(&Vertex::height), height_a_pixel, here(&Vertex::gap)),
                    here(&Vertex::brightness));
    }
  }
}

// Colours and contours go by the root of the height, as on the flat map.
Colour Landscape::colour_of(float height, float height_a_pixel, float gap) const {
  constexpr float kContours = 22;
  const Theme& theme = *request_.theme;
  const float root = std::sqrt(std::max(height, 1e-6F));
  Colour colour = along(theme.potential, root);
  if (request_.has_contours) {
    const float pixels_apart = 2 * root / (kContours * height_a_pixel + 1e-9F);
    const float pixels_off =
        std::abs(root * kContours - std::round(root * kContours)) * pixels_apart;
    colour = mix(colour, theme.text, 0.25 * (1 - pixels_off / request_.scale));
  }
  return mix(colour, theme.wall, 1 - gap);
}

}  // namespace pathscope
