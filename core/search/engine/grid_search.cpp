#include "search/engine/grid_search.hpp"

#include "space/maps/sight.hpp"

namespace pathscope {

Path GridSearch::positions_of(const std::vector<NodeId>& nodes) const {
  Path path;
  path.reserve(nodes.size());
  for (const NodeId node : nodes) path.push_back(query_.positions.point(node));
  return path;
}

bool GridSearch::look(NodeId from, NodeId to) {
  const bool clear = passes(graph_, graph_.cell(from), graph_.cell(to));
  count_check(from, to, clear,
              report_.listening() ? cells_tested(graph_, graph_.cell(from), graph_.cell(to)) : 0);
  return clear;
}

void GridSearch::count_check(NodeId from, NodeId to, bool clear, int cells_tested) {
  ++outcome_.sight_checks;
  if (report_.listening()) problem_.observer->check(from, to, clear, cells_tested);
}

}  // namespace pathscope
