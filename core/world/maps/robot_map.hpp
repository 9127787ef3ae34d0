// What a robot's map knows beyond its walls: where it lies in metres, and what was never seen.
#pragma once

#include "world/maps/grid.hpp"

namespace pathscope {

// In the world's frame y runs up, and angles turn anticlockwise.
struct MapFrame {
  double cell = 1;          // the side of a cell, in metres
  Point top_left = {0, 0};  // the corner that stays put when the map is resized
  double yaw = 0;

  static MapFrame from_lower_left(double cell, Point origin, double yaw, int rows);
  Point to_metres(Point place) const;
  Point from_metres(Point metres) const;
  // The angle in the world's frame, from −π to π, of a direction on the map.
  double yaw_of(Point way) const;

  friend bool operator==(const MapFrame&, const MapFrame&) = default;
};

// The cells that the robot never saw. In the map they have the terrain `taken_for`. A cell that is
// painted with another terrain counts as known.
struct UnknownCells {
  Grid marks;  // kWall marks an unknown cell
  Terrain taken_for = kWall;

  bool covers(const Grid& grid, Cell cell) const {
    return marks.contains(cell) && !marks.is_free(cell) && grid.at(cell) == taken_for;
  }
  int count(const Grid& grid) const;

  // Repaints all unknown cells of `grid` with `terrain`.
  void take_for(Terrain terrain, Grid& grid);

  friend bool operator==(const UnknownCells&, const UnknownCells&) = default;
};

}  // namespace pathscope
