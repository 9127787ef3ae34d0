// The spaces whose edges come from a program's callbacks.
#pragma once

#include <unordered_map>

#include "pathscope/session.hpp"
#include "space/maps/grid_space.hpp"
#include "world/graphs/named_graph.hpp"

namespace pathscope {

// Throws InputError if a program's heuristic has given a value that cannot be an h.
Cost estimate_from(double value);

// A program's own graph. Its nodes are numbered as the search meets them.
class CallbackGraph final : public Space {
 public:
  CallbackGraph(Graph graph, Graph::Id from, Graph::Id to);

  NodeId node_count() const override { return static_cast<NodeId>(ids_.size()); }
  NodeId start() const override { return start_; }
  NodeId goal() const override { return graph_.predecessors ? goal_ : kNoNode; }
  bool is_goal(NodeId node) const override { return node == goal_; }
  void list_edges(NodeId node, Direction direction, std::vector<Edge>& edges) override;
  bool has_estimate() const override { return static_cast<bool>(graph_.heuristic); }
  Cost estimate(NodeId node, Direction direction) const override;
  std::string name(NodeId node) const override { return std::to_string(ids_[node]); }
  Point position(NodeId node) const override;

  Graph::Id id(NodeId node) const { return ids_[node]; }
  // kNoNode if the search has not met that node.
  NodeId find(Graph::Id id) const;
  Waypoint position_of(Graph::Id id) const {
    return graph_.position ? graph_.position(id) : Waypoint{};
  }

 private:
  NodeId number(Graph::Id id);

  Graph graph_;
  std::vector<Graph::Id> ids_;
  std::unordered_map<Graph::Id, NodeId> numbers_;
  NodeId start_;
  NodeId goal_;
};

// A map's moves at a program's own costs, which may differ each way.
class CallbackCosts final : public MapSpace {
 public:
  CallbackCosts(const GridGraph& graph, Cell start, Cell goal, const Callbacks& callbacks)
      : MapSpace(graph, start, goal), move_cost_(callbacks.move_cost) {}

  void list_edges(NodeId node, Direction direction, std::vector<Edge>& edges) override;

 private:
  std::function<double(Position, Position, double)> move_cost_;
};

}  // namespace pathscope
