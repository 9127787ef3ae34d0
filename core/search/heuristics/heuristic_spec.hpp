// The heuristics that are more than a formula in dx and dy: landmarks, the true cost, and whatever
// the user has typed.
#pragma once

#include "search/heuristics/flood.hpp"
#include "search/heuristics/heuristic.hpp"
#include "world/maps/heuristic_table.hpp"

namespace pathscope {

// A heuristic as far as it can be prepared without knowing the goal.
struct HeuristicSpec {
  Metric metric = Metric::Zero;
  std::string text = {};  // of a typed one
  std::shared_ptr<const Landmarks> landmarks = {};
  std::function<Cost(Point at, Cell target)> function =
      {};  // a program's own, in place of the text

  std::shared_ptr<const std::vector<float>> clearances = {};  // by cell, if it reads them
  std::shared_ptr<const HeuristicTable> table = {};
  std::shared_ptr<TypedMemo> memo = {};  // of a typed one

  // Backward, it estimates the cost from `target`, and not to it.
  // A typed one throws InputError, naming the place, when it comes to a value that is no cost.
  Heuristic toward(const GridGraph& graph, Cell source, Cell target,
                   Direction direction = Direction::Forward) const;
};

std::shared_ptr<TypedMemo> memo_for(std::string_view text, const Grid& grid);

// Both throw ExpressionError if the text is no heuristic.
void check_typed_heuristic(std::string_view text);
bool typed_heuristic_reads(std::string_view text, std::string_view variable);

}  // namespace pathscope
