// A* on a ChangingMap, one expansion at a time. The map must not change until it is done.
#pragma once

#include "search/engine/problem.hpp"
#include "search/replanning/changing_map.hpp"

namespace pathscope {

class MapSearch {
 public:
  MapSearch(const ChangingMap& map, Cell from, Cell to, Workspace& workspace, Reporter report);

  bool done() const { return done_; }
  // Returns the node that it expanded.
  NodeId expand();

  // Empty unless the goal has been found.
  Path path() const;

  // Reports all its nodes as retired, which removes them from the screen.
  void retire();

 private:
  void open(const Edge& edge, NodeId parent, Cost g);
  void report(EventKind kind, NodeId node) const;

  const ChangingMap& map_;
  NodeTable& nodes_;
  OpenList& open_;
  Formula h_;
  NodeId goal_;
  Reporter report_;
  std::vector<NodeId> expanded_;  // kept only for an observer
  bool done_ = false;
};

}  // namespace pathscope
