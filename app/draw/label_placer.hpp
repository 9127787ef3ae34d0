// Finds places for labels, so that none covers another.
#pragma once

#include <optional>
#include <vector>

#include "draw/canvas.hpp"

namespace pathscope {

class LabelPlacer {
 public:
  explicit LabelPlacer(const Box& within) : within_(within) {}

  // No label will cover a box given to keep_clear(). A label covers a line given to avoid() only if
  // it has no better place.
  void keep_clear(const Box& box) { taken_.push_back(box); }
  void avoid(Vec from, Vec to) { lines_.emplace_back(from, to); }

  // A label beside another point must stay nearer to that than to any of these, or it would seem
  // to belong to the wrong one.
  void add_rival(Vec point) { rivals_.push_back(point); }

  // Centres a label on one of `middles`: the first free one that the fewest lines cross. Each of
  // these three functions reserves the box that it returns, and gives nullopt if no place is free.
  std::optional<Box> place(std::span<const Vec> middles, Vec size);
  // Places a label just outside the circle with this middle and radius.
  std::optional<Box> place_beside(Vec middle, float radius, Vec size);
  // Tries ever wider circles. Such a label needs a line to its owner.
  std::optional<Box> place_farther(Vec middle, float radius, Vec size);

 private:
  Box within_;
  std::vector<Box> taken_;
  std::vector<Vec> rivals_;
  std::vector<std::pair<Vec, Vec>> lines_;
};

inline bool overlap(const Box& one, const Box& other) {
  return one.min.x < other.max.x && other.min.x < one.max.x && one.min.y < other.max.y &&
         other.min.y < one.max.y;
}

}  // namespace pathscope
