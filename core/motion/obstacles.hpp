// Exact distances to the static obstacles: painted walls, shapes and the map's border.
#pragma once

#include <string>

#include "geometry/shape.hpp"
#include "world/maps/grid.hpp"

namespace pathscope {

// One obstacle near a point. Walls that touch, also by a corner, are one obstacle.
struct Contact : Surface {
  int id;
};

class Obstacles {
 public:
  // `grid` and `shapes` are in cells. Queries and results use a unit in which a cell is `side`
  // wide.
  Obstacles(const Grid& grid, std::vector<Shape> shapes, double side = 1);

  // Replaces `contacts` with the obstacles within `range`.
  void near(Point from, double range, std::vector<Contact>& contacts) const;

  // The nearest surface of any obstacle. Its distance is `limit` if none is nearer.
  Surface nearest(Point from, double limit = 1e9) const;

  // Moves a disc straight toward `to`, and returns where it stops. Its centre never crosses a
  // surface, and it never overlaps one by more than it did at `from`.
  Point advance(Point from, Point to, double radius) const;
  bool is_clear(Point from, Point to, double radius) const {
    return advance(from, to, radius) == to;
  }

  // Whether a disc overlaps nothing anywhere on the straight way. Unlike is_clear() it is exact:
  // the disc may touch a surface, though its centre may not.
  bool fits_along(Point from, Point to, double radius) const;

  static bool is_border(int id) { return id < kBorders; }
  std::string name(int id) const;

 private:
  static constexpr int kBorders = 4;

  // Consecutive wall cells in one row, from column `first` to column `last`.
  struct WallRun {
    int first;
    int last;
    int id;
  };

  void find_runs(const Grid& grid);
  void join_runs();
  template <class Visit>
  void each_run_in(const Bounds& area, Visit visit) const;
  template <class Visit>
  void each_near(Point from, double range, Visit visit) const;

  double side_;
  double per_side_;
  Bounds map_;
  std::vector<Shape> shapes_;
  std::vector<Bounds> shape_bounds_;
  std::vector<WallRun> runs_;
  std::vector<int> row_starts_;
};

}  // namespace pathscope
