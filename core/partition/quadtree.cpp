
#include "partition/builders.hpp"
#include "partition/convex_cells.hpp"

namespace pathscope {
namespace {

class Quadtree final : public ConvexCells {
 public:
  Quadtree(const GridGraph& graph, Progress* progress)
      : ConvexCells(graph), grid_(graph.grid()), leaf_of_(graph.node_count(), -1) {
    std::vector<Cell> squares = {{0, 0}};
    for (int side =
             static_cast<int>(std::bit_ceil<unsigned>(std::max(grid_.width(), grid_.height())));
         !squares.empty(); side /= 2) {
      check_partition_size(static_cast<double>(squares.size() + leaves_.size()), 2e6, "squares");
      squares = split_mixed(squares, side, progress);
    }
    for (int leaf = 0; leaf < std::ssize(leaves_); ++leaf) {
      report(progress, 0.5 + 0.5 * leaf / static_cast<double>(leaves_.size()));
      join_along(leaf, {1, 0});
      join_along(leaf, {0, 1});
    }
    finish("Join the free squares that share a side.");
  }

 private:
  struct Leaf {
    Cell first;
    Cell end;
  };

  // Keeps the squares that are all free, and gives the quarters of those that are partly so.
  std::vector<Cell> split_mixed(const std::vector<Cell>& squares, int side, Progress* progress) {
    Stage stage(fmt::format("Quarter each square of {} by {} that holds both wall and free cells.",
                            side, side));
    std::vector<Cell> quarters;
    for (const Cell first : squares) {
      report(progress, 0.5 / side);
      const Cell end = {std::min(grid_.width(), first.x + side),
                        std::min(grid_.height(), first.y + side)};
      bool any_free = false;
      bool any_wall = false;
      for (int y = first.y; y < end.y && !(any_free && any_wall); ++y) {
        any_wall |= !graph_.rows().is_clear(y, first.x, end.x - first.x);
        any_free |= graph_.rows().next_free(y, first.x, end.x - 1) < end.x;
      }
      if (!any_wall) add_leaf({first, end});
      if (!any_wall || !any_free) continue;
      const Cell middle = first + Cell{side / 2, side / 2};
      if (middle.x < end.x)
        stage.outlines.push_back(
            {corner_point({middle.x, first.y}), corner_point({middle.x, end.y})});
      if (middle.y < end.y)
        stage.outlines.push_back(
            {corner_point({first.x, middle.y}), corner_point({end.x, middle.y})});
      for (const Cell quarter : {first, Cell{middle.x, first.y}, Cell{first.x, middle.y}, middle}) {
        if (grid_.contains(quarter)) quarters.push_back(quarter);
      }
    }
    if (!quarters.empty()) stages_.push_back(std::move(stage));
    return quarters;
  }

  void add_leaf(const Leaf& leaf) {
    const auto [first, end] = leaves_.emplace_back(leaf);
    const int node = add_cell(std::array{corner_point(first), corner_point({end.x, first.y}),
                                         corner_point(end), corner_point({first.x, end.y})});
    for (int y = first.y; y < end.y; ++y)
      std::fill_n(&leaf_of_[graph_.node({first.x, y})], end.x - first.x, node);
  }

  // Joins a leaf to the leaves beyond its right side, or beyond its bottom side.
  void join_along(int leaf, Cell outward) {
    const auto [first, end] = leaves_[leaf];
    const auto leaf_at = [&](Cell cell) {
      return grid_.contains(cell) ? leaf_of_[graph_.node(cell)] : -1;
    };
    for (Cell from = outward.x > 0 ? Cell{end.x, first.y} : Cell{first.x, end.y}; from != end;) {
      Cell to = from;
      while (to != end && leaf_at(to) == leaf_at(from)) to = to + Cell{outward.y, outward.x};
      if (leaf_at(from) >= 0)
        add_portal(leaf, leaf_at(from), {corner_point(from), corner_point(to)});
      from = to;
    }
  }

  const Grid& grid_;
  std::vector<Leaf> leaves_;
  std::vector<int> leaf_of_;
};

}  // namespace

SharedPartition build_quadtree(const GridGraph& graph, const SearchSettings& /*settings*/,
                               Progress* progress) {
  return std::make_shared<Quadtree>(graph, progress);
}

}  // namespace pathscope
