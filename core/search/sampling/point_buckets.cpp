#include "search/sampling/point_buckets.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include <glm/geometric.hpp>

namespace pathscope {
namespace {

constexpr std::size_t kFewestBuckets = 64;
constexpr std::size_t kPointsABucket = 8;
constexpr double kSmallestSide = 1e-6;
constexpr double kWidestSideInRadii = 1.5;

}  // namespace

std::int64_t PointBuckets::square_of(double coordinate) const {
  return static_cast<std::int64_t>(std::floor(coordinate / side_));
}

// Far squares share buckets, so memory follows the points and not the map. Rows are a golden
// section of the buckets apart: they spread evenly, and no query meets a bucket twice.
std::vector<PointBuckets::Entry>& PointBuckets::bucket_of(std::int64_t column, std::int64_t row) {
  const std::int64_t row_step = std::ssize(buckets_) * 618 / 1000;
  return buckets_[static_cast<std::size_t>(column + row * row_step) & (buckets_.size() - 1)];
}

void PointBuckets::sort_for(double radius) {
  const double side = std::max(radius, kSmallestSide);
  if (side > side_ || side * kWidestSideInRadii < side_ ||
      points_.size() > buckets_.size() * kPointsABucket) {
    side_ = side;
    for (auto& bucket : buckets_) bucket.clear();
    buckets_.resize(std::bit_ceil(std::max(kFewestBuckets, points_.size() / kPointsABucket + 1)));
    sorted_ = 0;
  }
  for (; sorted_ < std::ssize(points_); ++sorted_) {
    const Point at = points_[sorted_];
    bucket_of(square_of(at.x), square_of(at.y)).push_back({at, sorted_});
  }
}

std::span<PointBuckets::Found> PointBuckets::within(Point middle, double radius) {
  sort_for(radius);
  found_.resize(points_.size());
  const std::int64_t first_column = square_of(middle.x - radius);
  const std::int64_t last_column = square_of(middle.x + radius);
  const std::int64_t last_row = square_of(middle.y + radius);
  std::size_t count = 0;
  for (std::int64_t row = square_of(middle.y - radius); row <= last_row; ++row) {
    for (std::int64_t column = first_column; column <= last_column; ++column) {
      // Every entry is written and only some are kept, as a branch here could not be predicted.
      for (const auto& [at, index] : bucket_of(column, row)) {
        const double squared = glm::dot(at - middle, at - middle);
        found_[count] = {index, squared};
        count += squared <= radius * radius;
      }
    }
  }
  const auto found = std::span(found_).first(count);
  for (Found& one : found) one.distance = std::sqrt(one.distance);
  return found;
}

}  // namespace pathscope
