// The formula behind the values of h that a trace prints.
#pragma once

#include "analysis/runs/run.hpp"

namespace pathscope {

struct FittedHeuristic {
  std::string name;        // as "2 × the Manhattan distance, dx + dy"
  std::string expression;  // the formula as a user would type it
  std::function<double(Cell from_goal)> at;
};

// Empty unless one of the usual formulas, times some factor, gives every h that was printed.
std::optional<FittedHeuristic> fit_heuristic(const Run& run, const Movement& movement);
// Some programs take a distance from the start for g, by one of those formulas. If it is looked for
// in f, that must be this distance plus the same to the goal.
std::optional<Sign> sign_of_distance_as_g(const CellTrace& trace, const Movement& movement,
                                          bool is_in_f);

}  // namespace pathscope
