// Checks each expansion of a trace against the map: which neighbours it should have opened or
// improved. The trace need not print the offers that it turns down.
#pragma once

#include <unordered_map>

#include "traces/maps/trace_check.hpp"
#include "traces/maps/trace_edges.hpp"

namespace pathscope {

class NeighbourWatch {
 public:
  // Costs are in our units. Nothing is checked if the search skips neighbours by design.
  NeighbourWatch(const Grid& grid, const PaneSettings& settings, const CostFit& fit);

  void generated(const CellEvent& event, std::optional<double> g, int step);
  void expanded(Cell cell, std::optional<double> told_g, int step);
  // Call this at the end, after OrderWatch::add_signs().
  void add_signs(Signs& signs);

 private:
  struct Offer {
    double g;
    Cell from;
    int step;
    bool is_printed = false;
  };
  struct Node {
    std::optional<double> g;
    std::optional<Offer> offer;  // the cheapest offer so far
    bool is_known = false;
    int closed_at = 0;
  };
  struct Miss {
    int count = 0;
    Sign first;
  };

  Node& at(Cell cell) { return nodes_[cell.y * grid_.width() + cell.x]; }
  PathCheck check_move(Cell from, Cell to) const;
  void look_round(Cell cell, int step, bool is_whole = true);
  std::optional<Sign> broken_off_at_goal();
  std::optional<Sign> ignored_at(Cell cell, const Node& node, bool is_sure) const;
  // The earliest sign of a node that ends with a higher g than it was offered.
  std::optional<Sign> first_unimproved(bool among_closed) const;

  const Grid& grid_;
  const CellTrace& trace_;
  const CostFit& fit_;
  Movement cautious_;  // cutting no corner, as the program's own rule is not known
  bool is_watching_;
  unsigned used_directions_ = 0;
  std::unordered_map<int, Node> nodes_;
  std::optional<std::pair<Cell, int>> current_;
  std::array<Miss, 8> misses_;
  std::optional<Sign> ignored_;
  std::optional<Sign> ignored_in_unused_direction_;
  bool has_improved_ = false;
};

}  // namespace pathscope
