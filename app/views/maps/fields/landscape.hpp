#pragma once

// A relief seen from the side, without perspective. It is drawn into pixels, so that it looks the
// same in the window and in every export.

#include <memory>

#include "draw/camera.hpp"
#include "draw/theme.hpp"
#include "views/maps/fields/relief.hpp"

namespace pathscope {

// All that the picture depends on.
struct LandscapeRequest {
  std::shared_ptr<const Relief> relief;
  Camera camera;  // the flat map's; the landscape follows its zoom and middle
  Box box;
  double turn = 0;  // in degrees
  double tilt = 0;
  bool has_contours = true;
  float scale = 1;
  const Theme* theme = nullptr;

  friend bool operator==(const LandscapeRequest&, const LandscapeRequest&) = default;
};

class Landscape final : public Slope {
 public:
  Landscape(const LandscapeRequest& request, Progress* progress);

  // The picture fills the viewport's box, and is transparent round the surface.
  const Raster& picture() const { return picture_; }
  // A viewport for painting on the surface. The landscape must outlive the viewport.
  Viewport viewport() const { return {{request_.camera.middle, zoom_}, request_.box, this}; }

  Vec to_screen(Point point) const override {
    return project(point, request_.relief->height_at(point)).at + request_.box.min;
  }
  Vec direction(Point way) const override;
  bool hides(Point point) const override;

 private:
  struct Vertex {
    Vec at;  // in the picture
    float nearness = 0;
    float height = 0;
    float gap = 1;
    float brightness = 0;
  };

  Point turned(Point way) const { return east_ * way.x + Point(-east_.y, east_.x) * way.y; }
  Vertex project(Point point, double height) const;
  Vertex vertex_of(Cell sample) const;
  void draw_surface(Progress* progress);
  void draw_side(Cell from, Cell to);
  void draw_triangle(const Vertex& a, const Vertex& b, const Vertex& c,
                     const Colour* plain = nullptr);
  Colour colour_of(float height, float height_a_pixel, float gap) const;

  LandscapeRequest request_;
  Point east_;  // where the map's x axis points, once turned
  double cos_tilt_;
  double sin_tilt_;
  double tallness_;  // the height of the whole relief, in cells
  double zoom_;
  double middle_height_;  // the height that is drawn in the middle of the box
  Raster picture_;
  std::vector<float> nearness_;  // the depth buffer: larger is nearer to the eye
};

}  // namespace pathscope
