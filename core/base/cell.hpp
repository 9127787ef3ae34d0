// Places on a map. Cell (x, y) has its centre at the point (x, y), and y runs down.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <vector>

#include <glm/geometric.hpp>
#include <glm/vec2.hpp>

namespace pathscope {

struct Cell {
  int x = 0;
  int y = 0;

  friend bool operator==(Cell, Cell) = default;
  friend Cell operator+(Cell a, Cell b) { return {a.x + b.x, a.y + b.y}; }
  friend Cell operator-(Cell a, Cell b) { return {a.x - b.x, a.y - b.y}; }
  friend Cell operator*(Cell a, int times) { return {a.x * times, a.y * times}; }
};

using Point = glm::dvec2;
using Path = std::vector<Point>;

inline Point centre(Cell cell) {
  return {cell.x, cell.y};
}

// The length of a straight line with this offset. Summing the squares as integers is exact and
// quick.
inline double length_of(Cell offset) {
  return std::sqrt(
      static_cast<double>(std::int64_t{offset.x} * offset.x + std::int64_t{offset.y} * offset.y));
}

inline Cell cell_at(Point point) {
  return {static_cast<int>(std::floor(point.x + 0.5)), static_cast<int>(std::floor(point.y + 0.5))};
}

// The vector of length 1 at that angle, in radians from the x axis.
inline Point unit_at(double angle) {
  return {std::cos(angle), std::sin(angle)};
}

inline int sign(std::int64_t value) {
  return (value > 0) - (value < 0);
}

// The unit step, straight or diagonal, that leads from `from` toward `to`.
inline Cell heading(Cell from, Cell to) {
  return {sign(to.x - from.x), sign(to.y - from.y)};
}

// The number of a node in any search space. Cells are numbered in reading order.
using NodeId = std::uint32_t;
constexpr int kNodeBits = 27;
constexpr NodeId kNoNode = (NodeId{1} << kNodeBits) - 1;

// The one turning point of a path that makes all its diagonal moves first. If `diagonals` is false,
// the path makes its vertical moves first.
inline Cell bend_between(Cell from, Cell to, bool diagonals) {
  if (!diagonals) return {from.x, to.y};
  return from + heading(from, to) * std::min(std::abs(to.x - from.x), std::abs(to.y - from.y));
}

}  // namespace pathscope
