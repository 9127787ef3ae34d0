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
  std::string text = {};  // set for a typed heuristic
  std::shared_ptr<const Landmarks> landmarks = {};
  // A heuristic given through the library's interface. It replaces `text`.
  std::function<Cost(Point at, Cell target)> function = {};

  std::shared_ptr<const std::vector<float>> clearances = {};  // by cell, if `text` uses them
  std::shared_ptr<const HeuristicTable> table = {};
  std::shared_ptr<TypedMemo> memo = {};  // set for a typed heuristic

  // The heuristic for one query. With Direction::Backward it estimates the cost from `target`, not
  // to it. A typed heuristic throws InputError, naming the place, if a value is negative, too large
  // or NaN.
  Heuristic toward(const GridGraph& graph, Cell source, Cell target,
                   Direction direction = Direction::Forward) const;
};

std::shared_ptr<TypedMemo> memo_for(std::string_view text, const Grid& grid);

// Both throw ExpressionError if the text is no heuristic.
void check_typed_heuristic(std::string_view text);
bool typed_heuristic_reads(std::string_view text, std::string_view variable);

}  // namespace pathscope
