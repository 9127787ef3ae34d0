// A value of h for each cell, as a user's program has worked it out.
#pragma once

#include <vector>

namespace pathscope {

struct HeuristicTable {
  int width = 0;
  std::vector<double> values;  // in reading order

  int height() const { return static_cast<int>(values.size()) / width; }
  friend bool operator==(const HeuristicTable&, const HeuristicTable&) = default;
};

}  // namespace pathscope
