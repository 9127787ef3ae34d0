// Where agents can stand and move: the free cells of a map, each joined to up to four neighbours.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "base/memory/zeroed_array.hpp"
#include "world/maps/grid.hpp"

namespace pathscope {

// The number of a free cell.
using Place = std::int32_t;
constexpr Place kNoPlace = -1;
// An agent's place at each time from 0.
using Route = std::vector<Place>;

class Floor {
 public:
  // `is_open`, if given, says whether there is a move between two neighbouring free cells.
  explicit Floor(const Grid& grid, const std::function<bool(Cell, Cell)>& is_open = {});

  // What a floor takes for each free cell, at the most.
  static constexpr std::size_t kBytesPerPlace = 40;

  int size() const { return static_cast<int>(cells_.size()); }
  Cell cell(Place place) const { return cells_[place]; }
  std::vector<Cell> cells(const Route& route) const;
  // kNoPlace for a wall, and outside the map.
  Place place(Cell cell) const;

  std::span<const Place> neighbours(Place place) const {
    return {around_[place].data(), degrees_[place]};
  }
  // The neighbours, filled up to four with the place itself.
  const std::array<Place, 4>& around(Place place) const { return around_[place]; }
  // Places have the same part if a way leads from one to the other.
  int part(Place place) const { return parts_[place]; }

 private:
  void join(Place one, Place other);
  void find_parts();

  Cell size_;
  std::vector<Place> places_;  // by cell, in reading order
  std::vector<Cell> cells_;
  std::vector<std::array<Place, 4>> around_;
  std::vector<std::uint8_t> degrees_;
  std::vector<int> parts_;
};

// The number of moves to one goal, if no other agent were there. A breadth-first search from the
// goal goes only as far as it is asked about (Silver, 2005).
class GoalDistances {
 public:
  // What any greater distance counts as.
  static constexpr int kFar = 65'000;

  GoalDistances(const Floor& floor, Place goal);

  // A way must lead from the place to the goal.
  int operator()(Place place) {
    if (known_[place] == 0) [[unlikely]]
      search_until(place);
    return known_[place] - 1;
  }

 private:
  void search_until(Place place);

  const Floor* floor_;
  ZeroedArray<std::uint16_t> known_;  // the distance plus 1, or 0 while it is not known
  std::vector<Place> frontier_;
  int depth_ = 0;
};

}  // namespace pathscope
