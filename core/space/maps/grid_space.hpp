// The cells of a map as a space.
#pragma once

#include "base/text.hpp"
#include "space/maps/grid_graph.hpp"
#include "space/space.hpp"

namespace pathscope {

// What all spaces on a map share: their first nodes are its cells, in reading order.
class MapSpace : public Space {
 public:
  // The graph must outlive the space.
  MapSpace(const GridGraph& graph, Cell start, Cell goal)
      : graph_(graph), start_(start), goal_(goal) {}

  NodeId node_count() const override { return graph_.node_count(); }
  NodeId start() const final { return graph_.node(start_); }
  NodeId goal() const final { return graph_.node(goal_); }
  std::string name(NodeId node) const final { return to_text(position(node)); }
  Point position(NodeId node) const override { return centre(graph_.cell(node)); }

 protected:
  const GridGraph& graph_;
  const Cell start_;
  const Cell goal_;
};

// Its edges are the GridGraph's moves. Searches compiled for the grid read the GridGraph directly.
class GridSpace final : public MapSpace {
 public:
  using MapSpace::MapSpace;

  void list_edges(NodeId node, Direction direction, std::vector<Edge>& edges) override {
    for (const Edge edge : graph_.edges(node, kAllMoves, direction)) edges.push_back(edge);
  }
};

}  // namespace pathscope
