// Where a round agent fits among walls and shapes, exactly. It never changes, so threads can share
// it.
#pragma once

#include <vector>

#include "geometry/shape.hpp"
#include "space/maps/grid_graph.hpp"

namespace pathscope {

class FreeSpace {
 public:
  FreeSpace(const Grid& grid, std::vector<Shape> shapes, double radius);

  // The agent may touch a surface, but its centre may not. So even a point never slips between
  // two walls that meet at a corner.
  bool fits(Point at) const { return fits_along(at, at); }
  bool fits_along(Point from, Point to) const;
  // The map, with a wall added wherever the agent does not fit on the cell's centre.
  Grid standing_cells() const;

  // The map as it is, with no margin round its walls.
  const GridGraph& walls() const { return walls_; }
  const std::vector<Shape>& shapes() const { return shapes_; }
  // The least distance from the agent's centre to a surface: its radius, or 1e-6 for a point.
  double clearance() const { return clearance_; }
  // Slightly less than clearance(), to allow for rounding.
  double tested_radius() const { return clearance_ - 1e-9; }
  // Whether a shortest path may bend at other places than the corners of cells.
  bool has_curves() const { return has_radius_ || !shapes_.empty(); }

  // The free cells: their number, and the box round them.
  double area() const { return area_; }
  const Bounds& extent() const { return extent_; }

 private:
  [[gnu::noinline]] bool meets_shapes(Point from, Point to) const;

  GridGraph walls_;
  std::vector<Shape> shapes_;
  std::vector<Bounds> shape_bounds_;
  bool has_radius_;
  double clearance_;
  Bounds inside_;  // the places that are far enough from the border
  double area_ = 0;
  Bounds extent_;
};

}  // namespace pathscope
