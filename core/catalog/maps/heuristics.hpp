// The table of named heuristics.
#pragma once

#include <span>

#include "search/heuristics/heuristic.hpp"
#include "world/pane_settings.hpp"

namespace pathscope {

struct NamedHeuristic {
  const char* id;
  const char* label;
  const char* summary;
  Metric metric;
};

std::span<const NamedHeuristic> heuristics();

// The plan's heuristic on a map, with "auto" decided. What is no name is taken for an expression.
const NamedHeuristic& heuristic_of(const PaneSettings& settings);

// Throws ExpressionError if the heuristic is neither a name nor an expression.
// Whether it is the named heuristic, or an expression with that name in it.
bool heuristic_reads(const PaneSettings& settings, std::string_view name);
inline bool uses_landmarks(const PaneSettings& settings) {
  return heuristic_reads(settings, "landmarks");
}

// The most by which the heuristic can exceed the true cost under the plan's rules, as a factor.
// At 1 or below it is admissible and consistent on every map.
double worst_overestimate(Metric metric, const PaneSettings& settings);

}  // namespace pathscope
