// Finds the point nearest to a place, while points are being added: a k-d tree that halves its
// region wherever that holds too many. Its depth does not depend on the order of the points.
#pragma once

#include <vector>

#include "geometry/shape.hpp"

namespace pathscope {

class PointIndex {
 public:
  // Points are numbered as they are added.
  struct Found {
    int index;
    double distance;
  };

  // All points must lie within `region`.
  explicit PointIndex(const Bounds& region) : boxes_{{region}} {}

  void add(Point point) { put(0, {point, count_++}); }
  // The index must not be empty.
  Found nearest(Point to) const;

 private:
  struct Entry {
    Point at;
    int index;
  };
  struct Box {
    Bounds region;
    Bounds filled = {Point(1e9), Point(-1e9)};  // the bounding box of its points
    int halves = 0;                             // the index of its first child, or 0 for a leaf
    std::vector<Entry> entries = {};

    double squared_gap(Point to) const;
  };

  void put(int box, const Entry& entry);
  void split(int box);
  void seek_nearest(const Box& box, Point to, Found& best) const;

  std::vector<Box> boxes_;
  int count_ = 0;
};

}  // namespace pathscope
