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
  ++outcome_.sight_checks;
  const bool clear = passes(graph_, graph_.cell(from), graph_.cell(to));
  if (report_.listening())
    problem_.observer->check(from, to, clear,
                             cells_tested(graph_, graph_.cell(from), graph_.cell(to)));
  return clear;
}

}  // namespace pathscope
