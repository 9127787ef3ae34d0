// Conditions on the steps of a recorded search.
#pragma once

#include <string>

#include "base/ordering.hpp"
#include "base/progress.hpp"
#include "events/log.hpp"

namespace pathscope {

struct Breakpoints {
  std::vector<NodeKey> nodes;  // stop at any change to one of these
  bool reopening = false;
  bool falling_f = false;  // an expansion with a lower f than the one before it
  std::string condition;   // an expression in the expanded node's g, h, f, x, y and step

  friend bool operator==(const Breakpoints&, const Breakpoints&) = default;
};

// Throws ExpressionError if the text is no valid Breakpoints::condition.
void check_condition(std::string_view condition);

// The steps at which any breakpoint is hit, in order.
std::vector<int> breakpoint_steps(const Log& log, const Ordering& ordering,
                                  const Breakpoints& breakpoints, Progress* progress = nullptr);

}  // namespace pathscope
