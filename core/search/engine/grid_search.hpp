// The base of the searches that run only on a grid.
#pragma once

#include "geometry/path.hpp"
#include "search/engine/search.hpp"

namespace pathscope {

class GridSearch : public Search {
 protected:
  explicit GridSearch(const Problem& problem)
      : Search(problem),
        query_(*problem.map),
        graph_(query_.graph),
        start_(graph_.node(query_.start)),
        goal_(graph_.node(query_.goal)) {}

  Path positions_of(const std::vector<NodeId>& nodes) const;

  // Checks line of sight between two cells, and counts and reports the check.
  bool look(NodeId from, NodeId to);
  void count_check(NodeId from, NodeId to, bool clear, int cells_tested);

  const MapQuery& query_;
  const GridGraph& graph_;
  const NodeId start_;
  const NodeId goal_;
};

// Rounding the cost of a segment up keeps the Euclidean heuristic consistent.
inline Cost whole_cost(double exact) {
  const auto whole = static_cast<Cost>(exact);
  return whole + (static_cast<double>(whole) < exact);
}

// The cost of a segment on uniform terrain.
inline Cost straight_cost(const GridGraph& graph, Point leg) {
  return whole_cost(glm::length(leg) * static_cast<double>(graph.least_cost(0)));
}

}  // namespace pathscope
