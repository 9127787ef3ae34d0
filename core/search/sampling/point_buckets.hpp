// Finds the points within a radius, while points are being added. The plane is cut into squares
// about as wide as the radius, so a query costs what it finds, however many points there are.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "search/sampling/point_index.hpp"

namespace pathscope {

class PointBuckets {
 public:
  using Found = PointIndex::Found;

  // Points are numbered as they are added.
  void add(Point point) { points_.push_back(point); }
  // The points within `radius`. The span is valid until the next query, and the caller may reorder
  // it. Queries are quick if the radius changes slowly from one to the next.
  std::span<Found> within(Point middle, double radius);

 private:
  struct Entry {
    Point at;
    int index;
  };

  void sort_for(double radius);
  std::int64_t square_of(double coordinate) const;
  std::vector<Entry>& bucket_of(std::int64_t column, std::int64_t row);

  Path points_;
  int sorted_ = 0;  // how many of the points are in the buckets
  double side_ = 0;
  std::vector<std::vector<Entry>> buckets_;  // a power of two of them
  std::vector<Found> found_;
};

}  // namespace pathscope
