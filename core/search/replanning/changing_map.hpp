// A map as a walking agent believes it to be.
#pragma once

#include <set>
#include <unordered_map>

#include "events/observer.hpp"
#include "space/maps/grid_graph.hpp"

namespace pathscope {

class ChangingMap {
 public:
  // With a sensor, cells that the agent has not seen yet are assumed to be plain ground.
  ChangingMap(const GridGraph& graph, const SearchSettings& settings);

  const Grid& grid() const { return believed_; }
  void set(Cell cell, Terrain terrain) {
    believed_.set(cell, terrain);
    if (terrain != kWall) cheapest_ = std::min(cheapest_, terrain);
  }
  // The terrain that scales the heuristic. It falls only if change_cell() adds a cheaper one.
  Terrain cheapest() const { return cheapest_; }

  // The cost of a move between neighbours, or of a whole path. kInfiniteCost if it is illegal.
  Cost cost(Cell from, Cell to) const;
  Cost cost(const Path& path) const;

  // Admissible whatever the map and its planned edits turn out to be.
  Cost estimate(Cell from, Cell to) const;

 private:
  // Cached for plain terrain, because it is slow to compute and most cells are plain.
  Cost half_cost(Terrain terrain, bool is_diagonal) const {
    return terrain == kPlain ? plain_halves_[is_diagonal]
                             : movement_.half_cost(terrain, is_diagonal);
  }

  Grid believed_;
  Movement movement_;
  std::array<Cost, 2> plain_halves_ = {movement_.half_cost(kPlain, false),
                                       movement_.half_cost(kPlain, true)};
  Terrain cheapest_;
};

// A* on a ChangingMap, one expansion at a time.
class MapSearch {
 public:
  MapSearch(const ChangingMap& map, Cell from, Cell to, Reporter report);

  bool done() const { return found_ || open_.empty(); }
  void expand();

  // Empty unless the goal has been found.
  Path path() const;
  const Path& expanded() const { return expanded_; }

  // Reports all its nodes as retired, which removes them from the screen.
  void retire() const;

 private:
  struct Node {
    Cost g;
    NodeId parent;
  };

  NodeId id(Cell cell) const { return static_cast<NodeId>(cell.y * map_.grid().width() + cell.x); }
  Cell cell(NodeId node) const {
    return {static_cast<int>(node) % map_.grid().width(),
            static_cast<int>(node) / map_.grid().width()};
  }
  Rank rank(NodeId node) const {
    return Ordering().rank(node, nodes_.at(node).g, map_.estimate(cell(node), to_), 0);
  }
  void report(EventKind kind, NodeId node) const;

  const ChangingMap& map_;
  Cell to_;
  Reporter report_;
  std::unordered_map<NodeId, Node> nodes_;
  std::set<Rank> open_;
  Path expanded_;
  bool found_ = false;
};

}  // namespace pathscope
