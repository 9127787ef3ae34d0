
#include "geometry/triangulation.hpp"
#include "partition/builders.hpp"
#include "partition/convex_cells.hpp"

namespace pathscope {
namespace {

// Random rounds of doubling size keep the flips few; within a round, a snaking order keeps each
// walk short.
void order_for_insertion(std::vector<Cell>& points) {
  Random random(1);
  for (int index = 1; index < std::ssize(points); ++index)
    std::swap(points[index], points[random.below(index + 1)]);
  for (auto end = points.end(); end - points.begin() > 1;) {
    const auto middle = points.begin() + (end - points.begin()) / 2;
    std::ranges::sort(middle, end, {}, [](Cell point) {
      return std::tuple(point.y / 16, point.y / 16 % 2 == 0 ? point.x : -point.x, point.y);
    });
    end = middle;
  }
}

class NavigationMesh final : public ConvexCells {
 public:
  NavigationMesh(const GridGraph& graph, Progress* progress) : ConvexCells(graph) {
    const auto pieces = traced_contours(graph.grid(), stages_);
    std::vector<Cell> corners;
    for (const auto& [from, to] : pieces) {
      if (from.y == to.y) corners.insert(corners.end(), {from, to});
    }
    order_for_insertion(corners);
    Triangulation mesh({graph.grid().width(), graph.grid().height()});
    for (const Cell& corner : corners) {
      report(progress, 0.6 * static_cast<double>(&corner - corners.data()) /
                           static_cast<double>(corners.size()));
      mesh.insert(corner);
    }
    sketch(mesh, "Join their corners into Delaunay triangles, which may still cut through walls.");
    for (const auto& piece : pieces) {
      report(progress, 0.6 + 0.4 * static_cast<double>(&piece - pieces.data()) /
                                 static_cast<double>(pieces.size()));
      const int from = mesh.insert(piece[0]);
      mesh.constrain(from, mesh.insert(piece[1]));
    }
    sketch(mesh, "Make every outline an edge, splitting it where it is crossed.");
    keep_free_triangles(mesh);
    finish("Join the triangles that share an edge.");
  }

 private:
  static Segment edge_of(const Triangulation& mesh, int edge) {
    return {corner_point(mesh.origin(edge)), corner_point(mesh.origin(Triangulation::next(edge)))};
  }

  void sketch(const Triangulation& mesh, const char* caption) {
    Stage& stage = stages_.emplace_back(caption, false);
    const auto on_map = [&](Point point) {
      return point.x > -1 && point.y > -1 && point.x < graph_.grid().width() &&
             point.y < graph_.grid().height();
    };
    for (int edge = 0; edge < mesh.half_edge_count(); ++edge) {
      if (mesh.twin(edge) < edge && std::ranges::all_of(edge_of(mesh, edge), on_map))
        stage.outlines.push_back(edge_of(mesh, edge));
    }
  }

  void keep_free_triangles(const Triangulation& mesh) {
    Stage& stage = stages_.emplace_back("Keep the triangles that are free.", false);
    std::vector<int> nodes(mesh.half_edge_count() / 3, -1);
    for (int first = 0; first < mesh.half_edge_count(); first += 3) {
      const std::array corners = {edge_of(mesh, first)[0], edge_of(mesh, first + 1)[0],
                                  edge_of(mesh, first + 2)[0]};
      if (!graph_.grid().is_free(cell_at((corners[0] + corners[1] + corners[2]) / 3.0))) continue;
      nodes[first / 3] = add_cell(corners);
      for (int edge = first; edge < first + 3; ++edge) {
        if (mesh.is_constrained(edge) || nodes[mesh.twin(edge) / 3] < 0) continue;
        add_portal(nodes[first / 3], nodes[mesh.twin(edge) / 3], edge_of(mesh, edge));
        stage.outlines.push_back(edge_of(mesh, edge));
      }
    }
  }
};

}  // namespace

SharedPartition build_navmesh(const GridGraph& graph, const SearchSettings& /*settings*/,
                              Progress* progress) {
  return std::make_shared<NavigationMesh>(graph, progress);
}

}  // namespace pathscope
