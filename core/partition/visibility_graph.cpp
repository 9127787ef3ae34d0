
#include "partition/builders.hpp"
#include "space/maps/corner_scan.hpp"

namespace pathscope {
namespace {

// Only the edges that a taut string can use are kept: those that graze the walls at both ends.
class VisibilityGraph final : public PartitionGraph {
 public:
  VisibilityGraph(const GridGraph& graph, Progress* progress) : PartitionGraph(graph) {
    traced_contours(graph.grid(), stages_);
    CornerScan scan(graph, CornerScan::kNoGoal);
    corners_ = scan.all_corners();
    Stage& stage = stages_.emplace_back(
        "Mark the corners that point outward: a shortest path bends only there.");
    for (const HalfPoint corner : corners_)
      stage.discs.emplace_back(point(add_node(point_of(corner))), 0.25);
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
  int node_at(HalfPoint at) const {
    return static_cast<int>(
        std::ranges::lower_bound(corners_, reading_order(at), {}, reading_order) -
        corners_.begin());
  }

  // Arriving along either face of the wall opens one of the two quadrants beside it.
  void look_from(CornerScan& scan, int node, std::vector<std::pair<int, int>>& pairs) const {
    const Cell wall = scan.wall_at(corners_[node]);
    for (const Cell arrival : {Cell{-wall.x, 0}, Cell{0, -wall.y}}) {
      for (const HalfPoint seen : scan.round_corner(corners_[node], arrival))
        pairs.emplace_back(std::min(node, node_at(seen)), std::max(node, node_at(seen)));
    }
  }

  std::vector<HalfPoint> corners_;  // by node, in reading order
};

}  // namespace

SharedPartition build_visibility_graph(const GridGraph& graph, const SearchSettings& /*settings*/,
                                       Progress* progress) {
  if (graph.free_space() != nullptr) return build_grown_visibility_graph(graph, progress);
  return std::make_shared<VisibilityGraph>(graph, progress);
}

}  // namespace pathscope
