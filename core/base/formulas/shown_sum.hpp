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

// Rounds the two parts and the total separately. A whole number gets no decimals.
ShownSum shown_sum(double first, double second, int decimals, double weight = 1);
// shown_sum() with 2 decimals, or with 3 or 4 if that makes the parts add up. For sentences.
ShownSum roomy_sum(double first, double second, double weight = 1);

}  // namespace pathscope
