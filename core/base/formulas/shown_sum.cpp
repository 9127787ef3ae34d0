#include "base/formulas/shown_sum.hpp"

#include <cmath>

#include <fmt/format.h>

#include "base/text.hpp"

namespace pathscope {
namespace {

std::string rounded_text(double value, int decimals) {
  const std::string plain = number_text(value);
  return !contains(plain, '.') ? plain : fmt::format("{:.{}f}", value, decimals);
}

}  // namespace

ShownSum shown_sum(double first, double second, int decimals, double weight) {
  ShownSum sum = {rounded_text(first, decimals), rounded_text(second, decimals),
                  rounded_text(first + weight * second, decimals)};
  const auto read = [](const std::string& text) { return parse_real(text).value_or(0); };
  const double gap = read(sum.first) + weight * read(sum.second) - read(sum.total);
  if (std::abs(gap) >= 0.49 * std::pow(10.0, -decimals)) sum.equals = "≈";
  return sum;
}

ShownSum roomy_sum(double first, double second, double weight) {
  for (const int decimals : {2, 3, 4}) {
    ShownSum sum = shown_sum(first, second, decimals, weight);
    if (sum.equals == std::string_view("=")) return sum;
  }
  return shown_sum(first, second, 2, weight);
}

}  // namespace pathscope
