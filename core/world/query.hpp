#pragma once

#include <optional>

#include "base/cell.hpp"

namespace pathscope {

// One start and goal of a scenario.
struct Query {
  Cell start;
  Cell goal;
  // The published length, under the default rules of movement. 0 between different cells means
  // that there is no path.
  std::optional<double> expected = {};

  friend bool operator==(const Query&, const Query&) = default;
};

}  // namespace pathscope
