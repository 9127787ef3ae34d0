// A number on a bar that fills from the left. A drag slides it, and a click types it.
#pragma once

#include "widgets/widgets.hpp"

namespace pathscope {

struct SliderRange {
  double min;
  double max;
  int decimals = 0;  // that a dragged value is rounded to
  bool is_logarithmic = false;
};

// `shown` is the value in words. If it is empty there is nothing to type, and a click slides. A
// typed value may lie outside the range. True when the value has changed.
bool slider(const Ui& ui, const std::string& name, double& value, const SliderRange& range,
            const std::string& shown);

// A slider for a whole number, which stays within its range.
bool slider(const Ui& ui, const std::string& name, int& value, const SliderRange& range,
            const std::string& shown);

}  // namespace pathscope
