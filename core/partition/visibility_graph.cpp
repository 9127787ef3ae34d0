#include <algorithm>

#include "partition/builders.hpp"
#include "space/maps/corner_scan.hpp"

namespace pathscope {
namespace {

// Only the edges that a taut string can use are kept: those that graze the walls at both ends.
class VisibilityGraph final : public PartitionGraph {
 public:
  VisibilityGraph(const GridGraph& graph, Progress* progress) : PartitionGraph(graph) {
    find_corners(traced_contours(graph.grid(), stages_));
    CornerScan scan(graph, CornerScan::kNoGoal);
    const int count = static_cast<int>(corners_.size());
    const int stride = count / 100 + 1;
    std::vector<std::pair<int, int>> pairs;
    for (int node = 0; node < count; node += stride) look_from(scan, node, pairs);
    check_partition_size(static_cast<double>(pairs.size()) * stride / 2, 1e7, "edges");
    for (int node = 0; node < count; ++node) {
      report(progress, 1.0 * node / count);
      look_from(scan, node, pairs);
    }
    std::ranges::sort(pairs);
    pairs.erase(std::unique(pairs.begin(), pairs.end()), pairs.end());
    for (const auto& [one, other] : pairs) join(one, other);
    finish("Join the corners that see each other along a line that could be pulled tight.");
  }

  std::vector<Link> attach(Cell cell) const override {
    std::vector<Link> found;
    CornerScan scan(graph_, CornerScan::kNoGoal);
    for (const HalfPoint corner : scan.from_centre(half_point(centre(cell))))
      found.push_back({node_at(corner), cost_of({centre(cell), point(node_at(corner))})});
    return found;
  }

  std::optional<Cost> direct(Cell from, Cell to) const override { return cost_in_sight(from, to); }

 private:
  struct Corner {
    HalfPoint at;
    Cell wall;  // the diagonal direction to it
  };
  static std::pair<int, int> reading_order(const Corner& corner) {
    return {corner.at.y, corner.at.x};
  }

  void find_corners(const std::vector<std::array<Cell, 2>>& pieces) {
    for (const auto& piece : pieces) {
      for (const Cell end : piece) {
        std::vector<Cell> walls;
        for (const Cell side : {Cell{0, 0}, Cell{1, 0}, Cell{0, 1}, Cell{1, 1}}) {
          if (!graph_.grid().is_free(end - side)) walls.push_back(Cell{1, 1} - side * 2);
        }
        if (piece[0].y == piece[1].y && walls.size() == 1) corners_.push_back({end * 2, walls[0]});
      }
    }
    std::ranges::sort(corners_, {}, reading_order);
    Stage& stage = stages_.emplace_back(
        "Mark the corners that point outward: a shortest path bends only there.");
    for (const Corner& corner : corners_)
      stage.discs.emplace_back(point(add_node(corner_point({corner.at.x / 2, corner.at.y / 2}))),
                               0.25);
  }

  int node_at(HalfPoint at) const {
    return static_cast<int>(
        std::ranges::lower_bound(corners_, std::pair(at.y, at.x), {}, reading_order) -
        corners_.begin());
  }

  // Arriving along either face of the wall opens one of the two quadrants beside it.
  void look_from(CornerScan& scan, int node, std::vector<std::pair<int, int>>& pairs) const {
    const auto [at, wall] = corners_[node];
    for (const Cell arrival : {Cell{-wall.x, 0}, Cell{0, -wall.y}}) {
      for (const HalfPoint seen : scan.round_corner(at, arrival))
        pairs.emplace_back(std::min(node, node_at(seen)), std::max(node, node_at(seen)));
    }
  }

  std::vector<Corner> corners_;
};

}  // namespace

std::shared_ptr<const PartitionGraph> build_visibility_graph(const GridGraph& graph,
                                                             const SearchSettings& /*settings*/,
                                                             Progress* progress) {
  if (graph.free_space() != nullptr) return build_grown_visibility_graph(graph, progress);
  return std::make_shared<VisibilityGraph>(graph, progress);
}

}  // namespace pathscope
