#include "analysis/maps/programs/fitted_heuristic.hpp"

#include <fmt/format.h>

namespace pathscope {
namespace {

// The factor by which the formula gives every h, if there is one.
std::optional<double> factor_for(const FittedHeuristic& formula, const Run& run) {
  const TraceCheck& check = run.check;
  const Cell goal = run.scene.pane().trace.of_cells->goal;
  std::vector<std::pair<double, double>> pairs;  // the formula's value, and h
  for (const auto& [node, told] : check.estimates)
    pairs.emplace_back(formula.at(run.scene.map().grid.cell(static_cast<int>(node)) - goal),
                       std::max(0.0, told.h));
  const auto [farthest, its_h] = std::ranges::max(pairs);
  if (farthest == 0) return std::nullopt;
  const double slack = check.fit.rounding.slack + check.fit.print_step;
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
  const auto octile = [](const char* name, double diagonal) {
    return FittedHeuristic{name, fmt::format("max(dx, dy) + {:.9g} * min(dx, dy)", diagonal - 1),
                           [diagonal](Cell away) {
                             const double dx = std::abs(away.x);
                             const double dy = std::abs(away.y);
                             return std::max(dx, dy) + (diagonal - 1) * std::min(dx, dy);
                           }};
  };
  const auto squared = [](Cell away) { return glm::dot(centre(away), centre(away)); };
  const std::array<FittedHeuristic, 6> formulas = {{
      {"the Manhattan distance, dx + dy", "dx + dy", octile("", 2).at},
      {"the Chebyshev distance, max(dx, dy)", "max(dx, dy)", octile("", 1).at},
      octile("the octile distance", movement.diagonal),
      octile("the octile distance with diagonals of √2", kRootTwo),
      {"the Euclidean distance", "hypot(dx, dy)",
       [](Cell away) { return glm::length(centre(away)); }},
      {"the squared distance, dx² + dy²", "dx^2 + dy^2", squared},
  }};
  std::optional<FittedHeuristic> scaled;
  for (const FittedHeuristic& formula : formulas) {
    const auto factor = factor_for(formula, run);
    if (factor == 1.0) return formula;
    if (factor == 0.0) return FittedHeuristic{"0", "zero", [](Cell) { return 0.0; }};
    if (factor && !scaled)
      scaled = {fmt::format("{} × {}", *factor, formula.name),
                fmt::format("{} * ({})", *factor, formula.expression),
                [times = *factor, at = formula.at](Cell away) { return times * at(away); }};
  }
  return scaled;
}

}  // namespace pathscope
