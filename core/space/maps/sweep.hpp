// The cells that a disc overlaps as it moves along a straight line.
#pragma once

#include <algorithm>
#include <cmath>

#include <glm/geometric.hpp>

#include "base/cell.hpp"

namespace pathscope {

// The left or the right outline of the swept area: an arc, a straight piece and another arc.
class SweptSide {
 public:
  // `side` is -1 for the left and 1 for the right.
  SweptSide(Point top, Point bottom, double length, double radius, double side)
      : top_(top),
        bottom_(bottom),
        radius_(radius),
        side_(side),
        shift_(length > 0 ? Point(bottom.y - top.y, top.x - bottom.x) * (side * radius / length)
                          : Point(side * radius, 0)),
        widest_at_(side * top.x > side * bottom.x ? top.y : bottom.y) {}

  // The outermost x of this side within a row.
  double reach_in(int row) const {
    const double y = std::clamp(widest_at_, row - 0.5, row + 0.5);
    if (y <= top_.y + shift_.y) return on_arc(top_, y);
    if (y >= bottom_.y + shift_.y) return on_arc(bottom_, y);
    return top_.x + shift_.x +
           (y - top_.y - shift_.y) / (bottom_.y - top_.y) * (bottom_.x - top_.x);
  }

 private:
  double on_arc(Point middle, double y) const {
    return middle.x +
           side_ * std::sqrt(std::max(0.0, radius_ * radius_ - (y - middle.y) * (y - middle.y)));
  }

  Point top_;
  Point bottom_;
  double radius_;
  double side_;
  Point shift_;
  double widest_at_;
};

// Calls is_free(row, first column, last column) for each swept row, beginning at the end `from`.
// Stops and returns false as soon as is_free() does.
template <class IsFree>
bool each_swept_run(Point from, Point to, double radius, IsFree is_free) {
  const bool downward = from.y <= to.y;
  const Point top = downward ? from : to;
  const Point bottom = downward ? to : from;
  const double length = glm::distance(from, to);
  const SweptSide left(top, bottom, length, radius, -1);
  const SweptSide right(top, bottom, length, radius, 1);
  // Quicker than std::floor(), which is a call on processors without SSE4.
  const auto nearest = [](double place) {
    const double shifted = place + 0.5;
    const auto whole = static_cast<int>(shifted);
    return whole - static_cast<int>(whole > shifted);
  };
  const int first = nearest(top.y - radius);
  const int last = nearest(bottom.y + radius);
  for (int index = 0; index <= last - first; ++index) {
    const int row = downward ? first + index : last - index;
    if (!is_free(row, nearest(left.reach_in(row)), nearest(right.reach_in(row)))) return false;
  }
  return true;
}

}  // namespace pathscope
