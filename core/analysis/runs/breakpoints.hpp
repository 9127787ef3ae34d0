// Conditions on the steps of a recorded search.
#pragma once

#include <optional>
#include <string>

#include "base/ordering.hpp"
#include "base/progress.hpp"
#include "events/log.hpp"

namespace pathscope {

struct Breakpoints {
  std::vector<NodeKey> nodes;  // any change to one of them
  bool reopening = false;
  bool falling_f = false;  // an expansion with a lower f than the one before it
  std::string condition;   // on the expanded node, in g, h, f, x, y and step

  friend bool operator==(const Breakpoints&, const Breakpoints&) = default;
};

// Throws ExpressionError.
void check_condition(std::string_view condition);

// The steps at which any of them holds, in order.
std::vector<int> breakpoint_steps(const Log& log, const Ordering& ordering,
                                  const Breakpoints& breakpoints, Progress* progress = nullptr);

}  // namespace pathscope
