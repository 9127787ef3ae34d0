#pragma once

// Which ways jump point search goes on from a node.
//
// Of equally short paths only the one that makes its diagonal moves first is followed; with 4
// moves, its vertical moves. A neighbour is *forced* when a wall blocks that path to it.

#include <array>
#include <cstdint>

#include "geometry/path.hpp"
#include "space/maps/grid_graph.hpp"

namespace pathscope {

struct Jump {
  int steps;   // how far the scan went
  bool found;  // whether it ended on a jump point, and not before a wall
};

// A way is an index of kDirections.
class JumpRules {
 public:
  explicit JumpRules(const GridGraph& graph);

  // The directions worth scanning from `cell`, reached by moving along `arrival` (zero at the
  // start).
  MoveMask directions(Cell cell, Cell arrival) const {
    const MoveMask legal = graph_.moves(graph_.node(cell));
    return legal & pruning_[(arrival.y + 1) * 3 + arrival.x + 1]
                           [diagonals_ ? legal : free_neighbours(cell)];
  }

  // The ways in which a scan also looks to its two sides from every cell, and those sides.
  MoveMask branching_ways() const { return diagonals_ ? 0xf0 : 0x0a; }
  bool branches(int way) const { return (branching_ways() >> way & 1) != 0; }
  static std::array<int, 2> sides(int way) {
    constexpr std::array<std::array<int, 2>, 8> kSides = {
        {{}, {0, 2}, {}, {0, 2}, {0, 1}, {2, 1}, {2, 3}, {0, 3}}};
    return kSides[way];
  }
  // Whether a branching scan finds a forced neighbour at `cell` itself. That needs corner cutting.
  bool is_forced_to_turn(Cell cell, int way) const {
    if (!cuts_corners_) return false;
    const Cell step = kDirections[way];
    return (directions(cell, step) & (move_bit({-step.x, step.y}) | move_bit({step.x, -step.y}))) !=
           0;
  }

  // The directions to scan, indexed by the arrival direction and the mask of free neighbours.
  using Pruning = std::array<std::array<std::uint8_t, 256>, 9>;

 private:
  MoveMask free_neighbours(Cell cell) const;

  const GridGraph& graph_;
  bool diagonals_;
  bool cuts_corners_;
  const Pruning& pruning_;
};

// Whether a straight scan in the direction `way` must stop at the cell, as a wall beside it ends.
bool has_forced_neighbour(const GridGraph& graph, Cell cell, int way);

// The path through the jump points `nodes`, with all the cells between them filled in.
Path cells_by_way_of(const GridGraph& graph, std::span<const NodeId> nodes);

}  // namespace pathscope
