// The shortest way through a corridor of convex cells, by the "simple stupid" funnel algorithm.
#pragma once

#include "geometry/isolines.hpp"

namespace pathscope {

// A portal's ends are ordered so that cross(second - first, direction of travel) is negative.
class Funnel {
 public:
  Funnel(Point start, Point goal, std::vector<Segment> portals);

  bool done() const { return next_ == portals_.size(); }

  // Takes in one portal, and says whether that fixed a corner of the path.
  bool step();

  // Whole once done.
  const Path& path() const { return path_; }

  // One side, the apex, and the other side.
  Path sides() const { return {sides_[0].at, path_.back(), sides_[1].at}; }

 private:
  struct Side {
    Point at;
    std::size_t after;  // the portal that follows the one that it is an end of
  };

  std::vector<Segment> portals_;
  Path path_;
  std::array<Side, 2> sides_;
  std::size_t next_ = 0;
};

}  // namespace pathscope
