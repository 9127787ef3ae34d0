// The table of searches: what each needs and what it can promise.
#pragma once

#include <span>
#include <string_view>

#include "search/search.hpp"

namespace pathscope {

// The best that an algorithm can do. guarantee_of() weighs it with the settings.
enum class Promise { Shortest, FewestSteps, SomePath, Nothing };

enum Trait : unsigned {
  kUsesWeight = 1U << 0,
  kUsesTies = 1U << 1,
  kUsesReopen = 1U << 2,
  kNeedsEvenTerrain = 1U << 3,
  kDrawsNotes = 1U << 4,        // its scans or rays are worth drawing at every step
  kWeightVoidsBound = 1U << 5,  // a weight above 1 leaves no bound on the length
  kBoundNeedsReopen = 1U << 6,  // or leaves one only with reopening
};

struct Algorithm {
  const char* id;
  const char* label;
  const char* summary;
  std::unique_ptr<Search> (*start)(const Problem&);
  const Pseudocode& (*code)();
  Ordering::By order;
  Promise promise;
  unsigned traits = 0;

  bool has(Trait trait) const { return (traits & trait) != 0; }
  bool uses_heuristic() const { return Ordering{order}.has_h(); }
};

std::span<const Algorithm> algorithms();

// Throws InputError, listing the ids.
const Algorithm& find_algorithm(std::string_view id);

// Why a setting of the plan ("heuristic", or a key of plan_parameters()) has no effect; empty if
// it has one.
std::string why_unused(const Plan& plan, std::string_view key);

// Why the algorithm cannot plan on this map; empty if it can.
std::string why_refused(const Algorithm& algorithm, bool has_terrain);

}  // namespace pathscope
