// Finds the first step at which two searches differ.
#pragma once

#include "analysis/runs/run.hpp"

namespace pathscope {

struct Difference {
  int step;
  std::string sentence;
};

// The first step at which the two expand different places, or at which only one of them goes on.
std::optional<Difference> first_difference(const Run& one, const Run& other);

}  // namespace pathscope
