#include "world/maps/robot_map.hpp"

namespace pathscope {
namespace {

Point turned_by(Point vector, double angle) {
  return unit_at(angle) * vector.x + Point(-std::sin(angle), std::cos(angle)) * vector.y;
}

}  // namespace

MapFrame MapFrame::from_lower_left(double cell, Point origin, double yaw, int rows) {
  return {cell, origin + turned_by({0, rows * cell}, yaw), yaw};
}

Point MapFrame::to_metres(Point place) const {
  return top_left + turned_by(Point(place.x + 0.5, -place.y - 0.5) * cell, yaw);
}

Point MapFrame::from_metres(Point metres) const {
  const Point place = turned_by(metres - top_left, -yaw) / cell;
  return {place.x - 0.5, -place.y - 0.5};
}

double MapFrame::yaw_of(Point way) const {
  const Point turned = turned_by({way.x, -way.y}, yaw);
  return std::atan2(turned.y + 0.0, turned.x);
}

int UnknownCells::count(const Grid& grid) const {
  int total = 0;
  for (int y = 0; y < grid.height(); ++y) {
    for (int x = 0; x < grid.width(); ++x) total += covers(grid, {x, y});
  }
  return total;
}

void UnknownCells::take_for(Terrain terrain, Grid& grid) {
  for (int y = 0; y < marks.height() && terrain != taken_for; ++y) {
    for (int x = 0; x < marks.width(); ++x) {
      if (covers(grid, {x, y})) {
        grid.set({x, y}, terrain);
      } else {
        marks.set({x, y}, kPlain);
      }
    }
  }
  taken_for = terrain;
}

}  // namespace pathscope
