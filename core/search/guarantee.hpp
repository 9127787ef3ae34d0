// What an algorithm promises with some settings, on any map, and the usual reasons for it.
#pragma once

#include <optional>
#include <string>

#include "world/search_settings.hpp"

namespace pathscope {

struct Guarantee {
  std::string headline;
  std::string reason;
  std::optional<double> factor = {};  // the path is at most this many times the shortest
  bool fewest_steps = false;
  bool complete = true;  // it never says "no path" when there is one

  bool shortest() const { return factor == 1.0; }
};

// What is known of one graph or puzzle and its heuristic.
struct SpaceFacts {
  bool is_even = true;  // all edges cost the same
  bool admissible = true;
  bool consistent = true;
  bool reopens = false;  // the search takes up a node again when a cheaper way to it turns up
};

struct GuaranteeContext {
  const SearchSettings& settings;  // as they take effect
  bool has_terrain;
  bool is_any_angle;      // by true lengths, and not by the grid's moves
  const char* heuristic;  // its label
  // The most by which it can exceed the true cost, as a factor. Nothing for a typed one.
  std::optional<double> overestimate;
  std::optional<SpaceFacts> facts = {};  // off the map, where the promise is about that one space
};

Guarantee shortest_because(std::string reason);
Guarantee unbounded_because(std::string reason);
Guarantee incomplete_because(std::string reason);

// Of a search that finds the fewest steps.
Guarantee by_counting_steps(const GuaranteeContext& context);
// Of one that is shortest as long as weight × h never overestimates, as A* is.
Guarantee by_estimating(const GuaranteeContext& context);

}  // namespace pathscope
