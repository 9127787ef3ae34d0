// A map under one set of movement rules, prepared once for any number of searches. Threads
// can share it, as only its sole owner may change it.
#pragma once

#include <array>
#include <bit>
#include <memory>
#include <vector>

#include "base/cost.hpp"
#include "space/maps/wall_bits.hpp"
#include "space/space.hpp"
#include "world/maps/grid.hpp"
#include "world/search_settings.hpp"

namespace pathscope {

// The straight moves come first. Bit d of a MoveMask stands for direction d.
constexpr std::array<Cell, 8> kDirections = {
    {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};
using MoveMask = unsigned;
constexpr MoveMask kAllMoves = 255;

constexpr MoveMask move_bit(Cell step) {
  constexpr std::array<MoveMask, 9> kBits = {64, 8, 128, 4, 0, 1, 32, 2, 16};
  return kBits[(step.y + 1) * 3 + step.x + 1];
}

class FreeSpace;

class GridGraph {
 public:
  class Edges;

  // Throws InputError if a path's cost might be too large to hold.
  GridGraph(const Grid& grid, const Movement& movement,
            std::shared_ptr<const FreeSpace> free_space = nullptr);

  // The same map under other rules.
  GridGraph with(const Movement& movement) const { return {grid_, movement, free_space_}; }

  // Changes one cell, in constant time. It must have no free_space(), and the caller must then call
  // check_total_cost().
  void set(Cell cell, Terrain terrain);
  void check_total_cost() const;

  const Grid& grid() const { return grid_; }
  const Movement& movement() const { return movement_; }
  // Tests straight legs for an agent with a radius, or among shapes; otherwise null. If it is set,
  // the free cells of grid() are those that the agent can stand on.
  const FreeSpace* free_space() const { return free_space_.get(); }
  // The map with only its real walls, which straight legs are tested against.
  const Grid& ground() const;
  NodeId node_count() const { return static_cast<NodeId>(moves_.size()); }

  NodeId node(Cell cell) const { return static_cast<NodeId>(cell.y) * width_ + cell.x; }
  Cell cell(NodeId node) const {
    const auto y = static_cast<NodeId>(node * per_width_ >> kReciprocalBits);
    return {static_cast<int>(node - y * width_), static_cast<int>(y)};
  }

  MoveMask moves(NodeId node) const { return moves_[node]; }
  int offset(int direction) const { return offsets_[direction]; }

  // The legal moves out of a node, or those of them that are in `among`. Backward, each costs
  // what the move into the node does.
  Edges edges(NodeId node, MoveMask among = kAllMoves,
              Direction direction = Direction::Forward) const;
  // Whether every move costs the same both ways.
  bool is_symmetric() const { return !has_terrain() || movement_.move_cost == MoveCost::Mean; }

  // Heuristics scale by the cheapest terrain, or a road would make them overestimate.
  Terrain cheapest() const { return cheapest_; }
  bool has_terrain() const { return has_terrain_; }
  Cost least_cost(int direction) const { return least_costs_[direction]; }

  const WallBits& rows() const { return rows_; }
  const WallBits& columns() const { return columns_; }

 private:
  // With this many bits, node * per_width_ >> kReciprocalBits is exactly node / width_.
  static constexpr int kReciprocalBits = 42;

  // One terrain that the map has, or had.
  struct Kind {
    Terrain terrain;
    std::uint16_t place;  // in half_costs_
    int cells = 0;
  };

  void find_moves(Cell first, Cell last);
  void find_terrain();
  Kind& kind_of(Terrain terrain);
  void find_least_costs();

  Grid grid_;
  Movement movement_;
  NodeId width_;
  std::uint64_t per_width_;
  std::vector<std::uint8_t> moves_;
  std::vector<Kind> kinds_;  // cheapest first
  bool has_terrain_ = false;
  std::vector<std::uint16_t> terrain_;  // places in half_costs_; empty until the map has terrain
  std::vector<std::array<Cost, 2>> half_costs_;  // straight and diagonal
  Terrain cheapest_ = kPlain;
  std::array<int, 8> offsets_{};

  std::array<Cost, 8> least_costs_{};
  WallBits rows_;
  WallBits columns_;
  std::shared_ptr<const FreeSpace> free_space_;
};

// A range, and its own iterator, over the set bits of a move mask.
class GridGraph::Edges {
 public:
  Edges(const GridGraph& graph, NodeId from, MoveMask moves, int own_halves = 1)
      : graph_(&graph),
        from_(from),
        cell_(graph.cell(from)),
        moves_(moves),
        own_halves_(own_halves) {}

  Edges begin() const { return *this; }
  static std::default_sentinel_t end() { return {}; }
  bool operator!=(std::default_sentinel_t /*end*/) const { return moves_ != 0; }
  void operator++() { moves_ &= moves_ - 1; }

  Edge operator*() const {
    const int direction = std::countr_zero(moves_);
    const NodeId to = from_ + graph_->offsets_[direction];
    const auto half = [&](NodeId node) {
      return graph_->half_costs_[graph_->terrain_[node]][direction / 4];
    };
    const Cost cost = !graph_->has_terrain_
                          ? graph_->least_costs_[direction]
                          : own_halves_ * half(from_) + (2 - own_halves_) * half(to);
    return {to, cell_ + kDirections[direction], cost};
  }

 private:
  const GridGraph* graph_;
  NodeId from_;
  Cell cell_;
  MoveMask moves_;
  int own_halves_;  // how many halves of a move are charged at the terrain of `from_`
};

inline GridGraph::Edges GridGraph::edges(NodeId node, MoveMask among, Direction direction) const {
  const int left = movement_.halves_left();
  return {*this, node, moves_[node] & among, direction == Direction::Forward ? left : 2 - left};
}

}  // namespace pathscope
