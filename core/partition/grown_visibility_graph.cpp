// The visibility graph of walls that are grown by the agent's radius. Each corner becomes a quarter
// of a circle, and the nodes are the corners of a polygon round that.

#include "partition/builders.hpp"
#include "space/maps/corner_scan.hpp"
#include "space/maps/free_space.hpp"

namespace pathscope {
namespace {

class GrownVisibilityGraph final : public PartitionGraph {
 public:
  GrownVisibilityGraph(const GridGraph& graph, Progress* progress)
      : PartitionGraph(graph), space_(*graph.free_space()) {
    traced_contours(graph.ground(), stages_);
    CornerScan scan(space_.walls(), CornerScan::kNoGoal);
    corners_ = scan.all_corners();
    stages_.emplace_back(
        "Mark places round each corner that points outward, at the agent's radius from it.");
    for (const HalfPoint corner : corners_) add_ring(corner, scan.wall_at(corner));
    first_nodes_.push_back(static_cast<int>(sides_.size()));
    for (std::size_t one = 0; one < corners_.size(); ++one) {
      report(progress, static_cast<double>(one) / static_cast<double>(corners_.size()));
      for (const HalfPoint seen : scan.all_round(corners_[one])) {
        if (index_of(seen) > one) join_rings(one, index_of(seen));
      }
    }
    finish(
        "Join the places between which the agent fits, along a line that could be pulled tight.");
  }

  std::vector<Link> attach(Cell cell) const override {
    std::vector<Link> found;
    const Point at = centre(cell);
    CornerScan scan(space_.walls(), CornerScan::kNoGoal);
    for (const HalfPoint corner : scan.all_round(half_point(at))) {
      for (int node = first_nodes_[index_of(corner)]; node < first_nodes_[index_of(corner) + 1];
           ++node) {
        // From within the polygon no line grazes it.
        const bool is_within = glm::distance(at, point_of(corner)) < 1.01 * space_.clearance();
        if ((is_within || grazes(node, at)) && space_.fits_along(at, point(node)))
          found.push_back({node, cost_of({at, point(node)})});
      }
    }
    return found;
  }

  std::optional<Cost> direct(Cell from, Cell to) const override { return cost_in_sight(from, to); }

 private:
  static constexpr int kPieces = 8;

  std::size_t index_of(HalfPoint corner) const {
    return std::ranges::lower_bound(corners_, reading_order(corner), {}, reading_order) -
           corners_.begin();
  }

  void add_ring(HalfPoint corner, Cell wall) {
    // Halving angles needs only square roots, which are the same on every system.
    std::array<Point, kPieces + 1> normals = {Point(-wall.x, 0)};
    normals.back() = Point(0, -wall.y);
    for (int gap = kPieces / 2; gap > 0; gap /= 2) {
      for (int index = gap; index < kPieces; index += 2 * gap)
        normals[index] = glm::normalize(normals[index - gap] + normals[index + gap]);
    }
    first_nodes_.push_back(static_cast<int>(sides_.size()));
    for (int piece = 0; piece < kPieces; ++piece) {
      const Point from = normals[piece];
      const Point to = normals[piece + 1];
      const Point place =
          point_of(corner) + (from + to) * (space_.clearance() / (1 + glm::dot(from, to)));
      if (!space_.fits(place)) continue;
      const int node = add_node(place);
      sides_.push_back({from, to});
      stages_.back().discs.emplace_back(place, 0.1);
      if (node > first_nodes_.back() && space_.fits_along(point(node - 1), place))
        join(node - 1, node);
    }
  }

  bool grazes(int node, Point from) const {
    const Point way = point(node) - from;
    return glm::dot(way, sides_[node][0]) * glm::dot(way, sides_[node][1]) < 1e-9;
  }

  void join_rings(std::size_t one, std::size_t other) {
    for (int from = first_nodes_[one]; from < first_nodes_[one + 1]; ++from) {
      for (int to = first_nodes_[other]; to < first_nodes_[other + 1]; ++to) {
        if (!grazes(from, point(to)) || !grazes(to, point(from)) ||
            !space_.fits_along(point(from), point(to)))
          continue;
        join(from, to);
        check_partition_size(++edges_, 1e7, "edges");
      }
    }
  }

  const FreeSpace& space_;
  std::vector<HalfPoint> corners_;
  std::vector<int> first_nodes_;  // by corner, the first node of its ring
  std::vector<Segment> sides_;    // by node, the normals of the two sides that meet there
  double edges_ = 0;
};

}  // namespace

SharedPartition build_grown_visibility_graph(const GridGraph& graph, Progress* progress) {
  return std::make_shared<GrownVisibilityGraph>(graph, progress);
}

}  // namespace pathscope
