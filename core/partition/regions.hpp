// A map's free cells, grouped in regions that are each connected within themselves.
#pragma once

#include "base/progress.hpp"
#include "space/maps/grid_graph.hpp"

namespace pathscope {

// The map is cut into squares, and no region leaves its square. A square is named by its top left
// cell.
class Regions {
 public:
  // Squares of `side` cells, each split into its connected parts.
  static Regions clusters(const GridGraph& graph, int side, Progress* progress);
  // Rooms: open areas, divided at narrow passages. Very large rooms are cut into squares.
  static Regions rooms(const GridGraph& graph, Progress* progress);

  // Finds the clusters of one square again, after the map has changed. Returns the regions that it
  // had before. Their numbers may be used again.
  std::vector<int> renew(const GridGraph& graph, Cell square);

  // Above every region's number.
  int count() const { return static_cast<int>(regions_.size()); }
  // -1 for a wall.
  int of(NodeId cell) const { return labels_[cell]; }
  int size(int region) const { return regions_[region].size; }
  // In reading order. Unlike its number, it does not depend on how the map came to be.
  NodeId first_cell(int region) const { return regions_[region].first_cell; }
  // From 0 to the size of the cell's region.
  int number_within(NodeId cell) const { return numbers_within_[cell]; }
  // The moves from a cell that stay within its region.
  MoveMask inner_moves(NodeId cell) const { return inner_moves_[cell]; }

  Cell square_of(Cell cell) const { return Cell{cell.x / side_, cell.y / side_} * side_; }
  // The squares that come within `reach` cells of any of `cells`, in reading order.
  std::vector<Cell> squares_near(std::span<const Cell> cells, int reach) const;
  std::vector<Cell> all_squares() const;
  int side() const { return side_; }

  void each_cell_in(Cell square, auto visit) const {
    for (int y = square.y; y < std::min(size_.y, square.y + side_); ++y) {
      for (int x = square.x; x < std::min(size_.x, square.x + side_); ++x) visit(Cell{x, y});
    }
  }

 private:
  struct Region {
    NodeId first_cell;
    int size;
  };

  // If `groups` is not empty, cells of different groups lie in different regions.
  Regions(const GridGraph& graph, int side, std::span<const int> groups, Progress* progress);
  void label(const GridGraph& graph, Cell square, std::span<const int> groups);
  int add_region(NodeId first_cell);

  Cell size_;
  int side_;
  std::vector<Region> regions_;
  std::vector<int> unused_;  // numbers of regions
  std::vector<int> labels_;
  std::vector<int> numbers_within_;
  std::vector<std::uint8_t> inner_moves_;
};

}  // namespace pathscope
