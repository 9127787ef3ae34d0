// How another program counts: its unit, the length of its diagonal, and which cell a move pays for.
#pragma once

#include "world/maps/grid.hpp"
#include "world/maps/movement.hpp"
#include "world/traces/cell_trace.hpp"

namespace pathscope {

// How a trace's g fit some rules.
struct CostFit {
  double unit = 1;  // what it counts for a cost of 1
  // Differences up to this, in our units, are rounding. Traces print as few as two decimals.
  double rounding = 0.011;
  double print_step = 0;    // in our units, if all its numbers are whole or have one decimal
  bool accumulates = true;  // otherwise a g is the cost of its edge alone
  int edges = 0;            // of a sample
  int misfits = 0;

  // One of the trace's numbers, in our units.
  std::optional<double> ours(std::optional<double> value) const {
    return value ? std::optional(*value / unit) : std::nullopt;
  }
  // Whether its g add up only if each may be off by a whole print_step.
  bool is_coarse() const { return rounding > CostFit().rounding; }
  // Both are in our units. Six significant digits are rounding too.
  bool exceeds(double value, double other) const {
    return value - other > rounding + 2e-5 * std::abs(value);
  }
};

CostFit fit_costs(const Grid& grid, const Movement& movement, const CellTrace& trace);

// `base` with the diagonal and the way to pay that fit best. Where the trace tells nothing, they
// stay.
Movement infer_costs(const Grid& grid, const Movement& base, const CellTrace& trace);

// `base` first, and then the other rules that programs commonly have.
std::vector<Movement> usual_conventions(const Movement& base);
// Whether the path is legal, and none between its ends costs less.
bool is_shortest_under(const Grid& grid, const Movement& movement, const Path& path);

// As "a diagonal is 1.4 long, and a move pays for the cell that it enters".
std::string costs_in_words(const Movement& movement, bool has_terrain);

}  // namespace pathscope
