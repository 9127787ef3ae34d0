#include "analysis/maps/programs/fitted_heuristic.hpp"

#include <fmt/format.h>

#include "base/formulas/expression.hpp"

namespace pathscope {
namespace {

// The factor by which the formula gives every h, if there is one.
std::optional<double> factor_for(const std::string& formula, const Run& run) {
  const TraceCheck& check = run.check;
  const int width = run.scene.map().grid.width();
  const Cell goal = run.scene.pane().trace.of_cells->goal;
  Expression expression(formula, std::array{"dx", "dy"});
  std::vector<std::pair<double, double>> pairs;  // the formula's value, and h
  for (const auto& [node, told] : check.estimates) {
    expression[0] = std::abs(static_cast<int>(node) % width - goal.x);
    expression[1] = std::abs(static_cast<int>(node) / width - goal.y);
    pairs.emplace_back(expression.evaluate(), told.h);
  }
  const auto [farthest, its_h] = std::ranges::max(pairs);
  if (farthest == 0) return std::nullopt;
  const double slack = check.fit.rounding + check.fit.print_step;
  for (const double digits : {1.0, 10.0, 1e4}) {
    const double factor = std::round(its_h / farthest * digits) / digits;
    if (std::ranges::all_of(pairs, [&](const auto& pair) {
          return std::abs(factor * pair.first - pair.second) <= slack + 1e-4 * pair.second;
        }))
      return factor;
  }
  return std::nullopt;
}

}  // namespace

std::optional<FittedHeuristic> fit_heuristic(const Run& run, const Movement& movement) {
  if (run.check.estimates.empty()) return std::nullopt;
  const auto octile = [](double diagonal) {
    return fmt::format("max(dx, dy) + {:.9g} * min(dx, dy)", diagonal - 1);
  };
  const std::array<FittedHeuristic, 6> formulas = {{
      {"the Manhattan distance, dx + dy", "dx + dy"},
      {"the Chebyshev distance, max(dx, dy)", "max(dx, dy)"},
      {"the octile distance", octile(movement.diagonal)},
      {"the octile distance with diagonals of √2", octile(kRootTwo)},
      {"the Euclidean distance", "hypot(dx, dy)"},
      {"the squared distance, dx² + dy²", "dx^2 + dy^2"},
  }};
  std::optional<FittedHeuristic> scaled;
  for (const FittedHeuristic& formula : formulas) {
    const auto factor = factor_for(formula.expression, run);
    if (factor == 1.0) return formula;
    if (factor == 0.0) return FittedHeuristic{"0", "zero"};
    if (factor && !scaled)
      scaled = {fmt::format("{} × {}", *factor, formula.name),
                fmt::format("{} * ({})", *factor, formula.expression)};
  }
  return scaled;
}

}  // namespace pathscope
