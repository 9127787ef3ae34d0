// Finds the corners of walls that a shortest path (a taut string) can go to next, by sweeping
// wedges of sight from row to row. It uses exact integer arithmetic.
#pragma once

#include "space/maps/grid_graph.hpp"

namespace pathscope {

// A place in half cells from the map's top left corner: centres are odd, corners even.
using HalfPoint = Cell;

inline HalfPoint half_point(Point point) {
  return {static_cast<int>(2 * point.x + 1), static_cast<int>(2 * point.y + 1)};
}

inline Point point_of(HalfPoint place) {
  return centre(place) / 2.0 - 0.5;
}

// A key for sorting: row by row from the top, and each row from the left.
inline std::pair<int, int> reading_order(HalfPoint place) {
  return {place.y, place.x};
}

class CornerScan {
 public:
  // The string passes between walls that meet at a corner only under the `squeeze` rule.
  CornerScan(const GridGraph& graph, Cell goal);

  // These two list the visible corners, and the goal if it is visible. A place may come twice. A
  // line that grazes a corner may end there; that corner's own scan then continues it.
  const std::vector<HalfPoint>& from_centre(HalfPoint centre);
  const std::vector<HalfPoint>& round_corner(HalfPoint corner, Cell arrival);
  // Every convex corner that is visible from a centre or a corner, in reading order.
  const std::vector<HalfPoint>& all_round(HalfPoint place);
  // Every convex corner of the map, in reading order.
  std::vector<HalfPoint> all_corners() const;
  // The diagonal direction from a convex corner to its wall cell; (0, 0) for any other corner.
  Cell wall_at(HalfPoint corner) const;

  static constexpr Cell kNoGoal = {-9, -9};

 private:
  // A direction as run / rise: sideways distance per unit up or down. A rise of 0 is horizontal.
  struct Slope {
    std::int64_t run;
    std::int64_t rise;

    friend bool operator<(const Slope& a, const Slope& b) {
      return a.run * b.rise < b.run * a.rise;
    }
  };

  // The rays between two slopes. At `depth` half cells above or below the root, they cover the
  // columns first_cell to last_cell.
  struct Wedge {
    Slope low;
    Slope high;
    int depth;
    int first_cell;
    int last_cell;
  };

  bool is_wall(int x, int y) const { return graph_.rows().is_wall(y, x); }
  unsigned walls_round(HalfPoint corner) const;
  bool can_turn_at(HalfPoint corner, Cell arrival) const;
  void follow_axis(Cell direction);
  void sweep(Wedge first, int way);
  void cross_run(const Wedge& wedge, int way, int row, int first, int last);
  void collect_corners(int y, int first_x, int last_x);

  const GridGraph& graph_;
  HalfPoint goal_;
  bool squeezes_;
  bool takes_all_ = false;
  HalfPoint root_;
  std::vector<Wedge> wedges_;
  std::vector<HalfPoint> found_;
};

}  // namespace pathscope
