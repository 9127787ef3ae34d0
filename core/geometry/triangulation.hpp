// A constrained Delaunay triangulation of points on the integer lattice, with exact predicates.
#pragma once

#include <array>

#include "base/random.hpp"

namespace pathscope {

// Triangle t has the half-edges 3t, 3t + 1 and 3t + 2, each named for the vertex that it leaves.
class Triangulation {
 public:
  static constexpr int kNone = -1;

  // The mesh covers the box from (-1, -1) to size + (1, 1).
  explicit Triangulation(Cell size);

  // Returns the point's vertex, new or old. It is fastest near the previously inserted point.
  int insert(Cell point);

  // Makes an axis-aligned segment between two vertices a constrained edge. If it is not an edge
  // yet, it is halved until its parts are, so a long wall may gain a few vertices.
  void constrain(int from, int to);

  int half_edge_count() const { return static_cast<int>(edges_.size()); }
  Cell origin(int half_edge) const { return points_[edges_[half_edge].origin]; }
  int twin(int half_edge) const { return edges_[half_edge].twin; }
  bool is_constrained(int half_edge) const { return edges_[half_edge].fixed; }
  static int next(int half_edge) { return half_edge % 3 == 2 ? half_edge - 2 : half_edge + 1; }

 private:
  struct HalfEdge {
    int origin = 0;
    int twin = kNone;
    bool fixed = false;
  };

  int locate(Cell point);
  int edge_between(int from, int to) const;
  void write_fan(int middle, const std::vector<HalfEdge>& rim, std::vector<int> triangles);
  void write_triangle(int triangle, const std::array<HalfEdge, 3>& edges);
  void restore_delaunay(std::vector<int> suspects);

  std::vector<Cell> points_;
  std::vector<int> leaving_;  // a half-edge for each vertex
  std::vector<HalfEdge> edges_;
  int last_ = 0;
  Random random_;
};

// Whether `point` is strictly within the circle through the corners of a triangle of the mesh.
bool in_circle(Cell a, Cell b, Cell c, Cell point);

}  // namespace pathscope
