// Rebuilds the open list that a trace implies, and checks its expansions and its end against it.
#pragma once

#include <set>
#include <unordered_map>

#include "traces/maps/trace_check.hpp"

namespace pathscope {

class OrderWatch {
 public:
  // Costs are in our units.
  OrderWatch(const Grid& grid, const CellTrace& trace, const CostFit& fit);

  void generated(const CellEvent& event, std::optional<double> g, std::optional<double> f);
  // Returns a sentence that describes the fault, if the node is expanded out of order.
  std::optional<std::string> expanded(Cell cell, std::optional<double> g, std::optional<double> f,
                                      int step);
  // Call this at the end. `goal_g` is used if the trace prints no key for the goal.
  void add_signs(Signs& signs, std::optional<double> goal_g, int last_step) const;

 private:
  struct Node {
    std::optional<double> g;
    std::optional<double> key;        // while it is open
    std::optional<double> least_key;  // a lazy search raises a key after it has taken the node
    std::optional<double> due_key;    // the right f, if g fell and the printed f did not
    bool is_improved = false;
    bool is_closed = false;
    bool may_be_reopened = false;
  };
  using Queue = std::set<std::pair<double, int>>;

  int index_of(Cell cell) const { return cell.y * width_ + cell.x; }
  Cell cell_of(int index) const { return {index % width_, index / width_}; }
  void take_out(int index);
  std::optional<std::string> passed_over(const Queue& queue, Cell cell, double key) const;
  std::optional<Sign> could_still_improve(double goal_key, int step) const;

  int width_;
  double cheapest_move_;
  const CellTrace& trace_;
  const CostFit& fit_;
  bool is_judged_;
  std::unordered_map<int, Node> nodes_;
  Queue open_;
  Queue due_;
  int goal_met_at_ = -1;  // the step in which the goal was last generated
  int step_ = 0;
  bool has_improved_ = false;
  bool is_disordered_anyway_ = false;  // it took a node out of order before any was improved
  Signs signs_;
};

}  // namespace pathscope
