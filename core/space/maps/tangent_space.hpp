// The space that holds the shortest path of a disc. That path runs round circles, here called pegs,
// and along their common tangents. A node is a place at which a tangent arrives on a peg.
#pragma once

#include <map>

#include "space/maps/corner_scan.hpp"
#include "space/maps/point_space.hpp"

namespace pathscope {

class TangentSpace final : public PointSpace {
 public:
  TangentSpace(const GridGraph& graph, Cell start, Cell goal);

  // Lists successors only, whatever `direction` is.
  void list_edges(NodeId node, Direction direction, std::vector<Edge>& edges) override;
  // Each arc becomes legs that touch it from outside, and turn by 5° at the most.
  Path path_through(std::span<const NodeId> nodes) const override;

 private:
  // A corner or a circle, grown by the agent's radius, and the direction of travel round it.
  struct Peg {
    Point middle;
    double radius;
    double side = 1;  // that direction: 1 or -1
    Cell wall = {};   // for a wall's corner, the diagonal direction to the wall

    Point at(Point normal) const { return middle + normal * radius; }
    bool faces(Point normal) const { return normal.x * wall.x < 1e-9 && normal.y * wall.y < 1e-9; }
    bool is_ahead(Point from, Point to) const;
    std::array<double, 4> key() const { return {middle.x, middle.y, radius, side}; }
  };
  // Normals point from a peg's middle to the path.
  struct Tangent {
    Point leaving;
    NodeId to;
  };
  struct Arrival {
    Peg peg;
    Point normal;
  };

  const Arrival& arrival(NodeId node) const { return arrivals_[node - graph_.node_count()]; }
  // They are worked out at the first call for each peg, and then kept.
  const std::vector<Tangent>& tangents_from(const Peg& peg);
  void add_tangent(const Peg& from, const Peg& to, std::vector<Tangent>& tangents);
  // Adds the turning points between two normals. False if the agent does not fit all the way.
  bool bend(const Peg& peg, Point from, Point to, Path& path) const;

  CornerScan scan_;
  std::vector<Peg> shape_pegs_;
  std::vector<HalfPoint> all_corners_;  // only where there are shapes
  std::vector<Arrival> arrivals_;
  std::map<std::array<double, 4>, std::vector<Tangent>> tangents_;  // by peg
};

}  // namespace pathscope
