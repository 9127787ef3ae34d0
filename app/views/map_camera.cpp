#include "views/map_camera.hpp"

#include <utility>

namespace pathscope {

void MapCamera::fit(std::optional<Bounds> region) {
  keeps_fitted_ = true;
  focus_ = region;
}

void MapCamera::move_to(const Camera& camera) {
  if (camera != now) keeps_fitted_ = false;
  now = camera;
}

void MapCamera::zoom(double factor, const Bounds& world) {
  move_to(zoomed({now, box_}, box_.middle(), factor, world));
}

void MapCamera::place(const Box& box, const Box& room, const Bounds& map, float scale) {
  box_ = box;
  if (keeps_fitted_) now = fitted(focus_.value_or(map), box, room);
  if (const auto wanted = std::exchange(wanted_, std::nullopt)) {
    const auto& [region, cell] = *wanted;
    const double filling = fitted(region, box, room).zoom;
    const double least = std::min(filling, cell * scale);
    const Viewport before = {now, box};
    const bool is_in_sight = box.contains(before.to_screen(map.nearest(region.min))) &&
                             box.contains(before.to_screen(map.nearest(region.max)));
    const double zoom = std::clamp(now.zoom, least, filling);
    // As much of the world as fits stays in sight.
    const Point half = glm::min(Point(room.size()) / zoom, map.max - map.min) / 2.0;
    const Point middle = glm::min(glm::max(region.middle(), map.min + half), map.max - half);
    if (!is_in_sight || now.zoom < 0.9 * least) move_to({middle, zoom});
  }
  const Viewport viewport = {now, box};
  const Bounds seen = {map.nearest(viewport.to_world(room.min)),
                       map.nearest(viewport.to_world(room.max))};
  on_screen_ = seen.min.x < seen.max.x && seen.min.y < seen.max.y ? seen : map;
}

}  // namespace pathscope
