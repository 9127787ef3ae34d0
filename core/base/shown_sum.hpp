// Rounding for a sum whose parts are shown beside it.
#pragma once

#include <string>

namespace pathscope {

// total = first + weight × second
struct ShownSum {
  std::string first;
  std::string second;
  std::string total;
  const char* equals = "=";  // or "≈", where the rounded parts do not add up to the rounded total
};

// Each of the three is its own value, rounded. A whole number has no decimals.
ShownSum shown_sum(double first, double second, int decimals, double weight = 1);
// For a sentence, which has room: it takes more decimals where the three then add up.
ShownSum roomy_sum(double first, double second, double weight = 1);

}  // namespace pathscope
