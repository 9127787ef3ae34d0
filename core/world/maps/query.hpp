#pragma once

#include <optional>

#include "base/cell.hpp"

namespace pathscope {

// One start and goal of a scenario.
struct Query {
  Cell start;
  Cell goal;
  // The published length, under the default rules of movement.
  std::optional<double> expected = {};

  // A scenario file marks an unreachable goal by a length of 0 between different cells.
  bool is_published_as_unreachable() const { return expected && *expected <= 0 && start != goal; }

  friend bool operator==(const Query&, const Query&) = default;
};

}  // namespace pathscope
