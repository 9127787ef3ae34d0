// The camera that all panes share, which keeps the map fitted until the user pans or zooms.
#pragma once

#include <optional>

#include "draw/camera.hpp"

namespace pathscope {

class MapCamera {
 public:
  Camera now;

  // Keeps `region` fitted to the pane or, without one, the whole map.
  void fit(std::optional<Bounds> region);
  void move_to(const Camera& camera);
  // Zooms about the middle of the pane.
  void zoom(double factor, const Bounds& world);
  // In the next frame, zooms in on `region` until a cell is `cell` pixels wide at scale 1, or the
  // region fills the pane. A camera that shows it well enough stays still.
  void close_in(const Bounds& region, double cell) { wanted_ = {region, cell}; }
  // Fixes the fitted region, so that the camera stays still when the world grows or shrinks.
  void hold(const Bounds& world) { focus_ = focus_.value_or(world); }
  // Once a frame, with the pane's box and the part of it that a fitted map may take.
  void place(const Box& box, const Box& room, const Bounds& map, float scale);

  // The region that was last fitted, even after a pan or zoom. Empty means the whole map.
  const std::optional<Bounds>& focus() const { return focus_; }

  // The fitted region or, after a pan or zoom, the one on screen. Empty means the whole map.
  std::optional<Bounds> region() const { return keeps_fitted_ ? focus_ : on_screen_; }

 private:
  bool keeps_fitted_ = true;
  std::optional<Bounds> focus_;
  Bounds on_screen_ = {};
  Box box_;
  std::optional<std::pair<Bounds, double>> wanted_;
};

}  // namespace pathscope
