#include "catalog/maps/partitions.hpp"

#include "base/lookup.hpp"

namespace pathscope {

std::span<const Partition> partitions() {
  static const std::vector<Partition> table = {
      {"grid", "Grid", "A node for every free cell.", build_large_cells},
      {"quadtree", "Quadtree", "Squares, as large as the walls allow.", build_quadtree, true},
      {"navmesh", "Navigation mesh", "Triangles between the corners of walls.", build_navmesh,
       true},
      {"visibility", "Visibility graph", "The corners of walls, joined where they see each other.",
       build_visibility_graph, false, true},
      {"medial-axis", "Medial axis", "The lines that run midway between the walls.",
       build_medial_axis},
  };
  return table;
}

const Partition& find_partition(std::string_view id) {
  return find_row(partitions(), id, "partition");
}

}  // namespace pathscope
