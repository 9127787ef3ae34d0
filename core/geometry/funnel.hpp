// The shortest way through a corridor of convex cells, by the "simple stupid" funnel algorithm.
#pragma once

#include "geometry/isolines.hpp"

namespace pathscope {

// A portal's ends are ordered so that cross(second - first, direction of travel) is negative.
class Funnel {
 public:
  Funnel(Point start, Point goal, std::vector<Segment> portals);

  bool done() const { return next_ == portals_.size(); }

  // Processes the next portal. Returns true if that added a corner to the path.
  bool step();

  // The path so far. It is complete when done() is true.
  const Path& path() const { return path_; }

  // The funnel as three points: the end of one side, the apex, and the end of the other side.
  Path sides() const { return {sides_[0].at, path_.back(), sides_[1].at}; }

 private:
  struct Side {
    Point at;
    std::size_t after;  // the index of the portal after the one that `at` belongs to
  };

  std::vector<Segment> portals_;
  Path path_;
  std::array<Side, 2> sides_;
  std::size_t next_ = 0;
};

}  // namespace pathscope
