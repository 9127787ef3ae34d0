#include "traces/maps/conventions.hpp"

#include <numeric>

#include <fmt/format.h>

#include "base/text.hpp"
#include "search/heuristics/flood.hpp"
#include "traces/maps/trace_edges.hpp"

namespace pathscope {
namespace {

struct PricedEdge {
  double g;
  double parent_g;
  double cost;  // by our rules
  bool is_diagonal;

  double told(bool accumulates) const { return accumulates ? g - parent_g : g; }
};

// Any corner may be cut here, so that a program which cuts corners still shows its costs.
std::vector<PricedEdge> sample_edges(const Grid& grid, Movement movement, const CellTrace& trace) {
  constexpr std::size_t kEnough = 4000;
  std::tie(movement.moves, movement.corners) = std::pair(Moves::Eight, Corners::Squeeze);
  std::vector<PricedEdge> edges;
  // An odd stride, as the kinds of event tend to come round in even numbers.
  const std::size_t stride = trace.events.size() / kEnough / 2 * 2 + 1;
  for (std::size_t index = 0; index < trace.events.size(); index += stride) {
    const CellEvent& event = trace.events[index];
    if (!event.parent || !event.g || !event.parent_g) continue;
    if (event.type == CellEvent::Type::Expanded && trace.tells_generating) continue;
    const PathCheck edge = measure_edge(grid, movement, event, trace.any_angle);
    const bool is_diagonal = event.parent->x != event.cell.x && event.parent->y != event.cell.y;
    if (edge.valid() && edge.cost > 0)
      edges.push_back({*event.g, *event.parent_g, edge.cost, is_diagonal && !trace.any_angle});
  }
  return edges;
}

// The sorted ratios of an edge's cost in the trace to its cost by our rules.
std::vector<double> ratios_of(const std::vector<PricedEdge>& edges, bool of_diagonals,
                              bool accumulates) {
  std::vector<double> ratios;
  for (const PricedEdge& edge : edges) {
    if (edge.is_diagonal == of_diagonals && edge.told(accumulates) > 0)
      ratios.push_back(edge.told(accumulates) / edge.cost);
  }
  std::ranges::sort(ratios);
  return ratios;
}

// Programs differ over the diagonal, so straight edges count first.
double unit_of(const std::vector<PricedEdge>& edges, bool accumulates) {
  std::vector<double> ratios = ratios_of(edges, false, accumulates);
  if (ratios.empty()) ratios = ratios_of(edges, true, accumulates);
  if (ratios.empty()) return 1;
  // Of two middle values, one may be that of a wrong g.
  for (const double median : {ratios[(ratios.size() - 1) / 2], ratios[ratios.size() / 2]}) {
    const double round = std::pow(10.0, std::round(std::log10(std::clamp(median, 1e-30, 1e30))));
    if (std::abs(median / round - 1) < 0.02) return round;
  }
  return std::clamp(ratios[ratios.size() / 2], 1e-30, 1e30);
}

double print_step_of(const std::vector<PricedEdge>& edges, double unit) {
  for (const double step : {1.0, 0.1}) {
    const auto is_multiple = [&](const PricedEdge& edge) {
      return std::abs(std::remainder(edge.g, step)) < 1e-7;
    };
    // A step that is a large part of a move is the cost itself, and no rounding.
    if (step / unit < 0.21 && std::ranges::all_of(edges, is_multiple)) return step / unit;
  }
  return 0;
}

int count_misfits(const std::vector<PricedEdge>& edges, const CostFit& fit) {
  return static_cast<int>(std::ranges::count_if(edges, [&](const PricedEdge& edge) {
    const double g = edge.g / fit.unit;
    const double right = (fit.accumulates ? edge.parent_g / fit.unit : 0) + edge.cost;
    return fit.exceeds(g, right) || fit.exceeds(right, g);
  }));
}

CostFit fit_edges(const std::vector<PricedEdge>& edges, bool accumulates) {
  CostFit fit = {.unit = unit_of(edges, accumulates),
                 .accumulates = accumulates,
                 .edges = static_cast<int>(edges.size())};
  fit.print_step = print_step_of(edges, fit.unit);
  fit.misfits = count_misfits(edges, fit);
  CostFit rounded = fit;
  rounded.rounding += fit.print_step;
  rounded.misfits = count_misfits(edges, rounded);
  return fit.misfits > 0 && rounded.misfits == 0 ? rounded : fit;
}

// The length that most of its diagonals have, if that is from 1 to 2.
std::optional<double> measured_diagonal(const std::vector<PricedEdge>& edges, double assumed,
                                        bool accumulates) {
  std::vector<double> ratios = ratios_of(edges, true, accumulates);
  if (ratios.empty()) return std::nullopt;
  const double median = ratios[ratios.size() / 2];
  std::erase_if(ratios, [&](double ratio) { return std::abs(ratio / median - 1) > 0.02; });
  const double mean =
      std::reduce(ratios.begin(), ratios.end()) / static_cast<double>(ratios.size());
  const double length = assumed * mean / unit_of(edges, accumulates);
  if (!(length > 0.995) || length > 2.005) return std::nullopt;
  const bool is_exact = ratios.back() - ratios.front() < 1e-7 * median;
  if (std::abs(length - kRootTwo) < (is_exact ? 2e-5 : 0.006)) return kRootTwo;
  const double digits = is_exact ? 1e5 : 100;
  return std::clamp(std::round(length * digits) / digits, 1.0, 2.0);
}

// A path has no g, so all that can be said is under which rules it would be right.
Movement rules_that_suit(const Grid& grid, const Movement& base, const CellTrace& trace) {
  if (trace.path.empty() || !trace.has_map) return base;
  for (const Movement& movement : usual_conventions(base)) {
    // Too many wrong paths have the fewest steps for that to be taken as an excuse.
    if (movement.diagonal != 1 &&
        is_shortest_under(grid, movement, path_by_way_of(trace.path, false)))
      return movement;
  }
  return base;
}

}  // namespace

CostFit fit_costs(const Grid& grid, const Movement& movement, const CellTrace& trace) {
  const std::vector<PricedEdge> edges = sample_edges(grid, movement, trace);
  const CostFit summed = fit_edges(edges, true);
  const CostFit alone = fit_edges(edges, false);
  return 4 * alone.misfits < summed.misfits ? alone : summed;
}

Movement infer_costs(const Grid& grid, const Movement& base, const CellTrace& trace) {
  if (trace.any_angle) return base;
  if (trace.is_bare_path()) return rules_that_suit(grid, base, trace);
  const auto badness = [&](const Movement& movement) {
    const CostFit fit = fit_costs(grid, movement, trace);
    // With few edges an odd unit or diagonal can make up for the wrong rule.
    const bool has_odd_unit = std::abs(std::remainder(std::log10(fit.unit), 1.0)) > 1e-9;
    const bool has_odd_diagonal =
        std::abs(movement.diagonal - 1.41) > 0.011 && std::remainder(movement.diagonal, 0.5) != 0;
    return std::tuple(fit.misfits, has_odd_unit + has_odd_diagonal, fit.rounding);
  };
  Movement best = base;
  for (const MoveCost rule : {base.move_cost, MoveCost::Mean, MoveCost::Enter, MoveCost::Leave}) {
    for (const bool accumulates : {true, false}) {
      Movement tried = base;
      tried.move_cost = rule;
      tried.diagonal =
          measured_diagonal(sample_edges(grid, tried, trace), base.diagonal, accumulates)
              .value_or(base.diagonal);
      const bool only_refines = rule == base.move_cost && accumulates;
      if (only_refines ? badness(tried) <= badness(best) : badness(tried) < badness(best))
        best = tried;
    }
    // Coarse rounding blurs the length that is measured.
    for (const double usual : {kRootTwo, 1.4, 1.5}) {
      const Movement tried = {base.moves, base.corners, usual, rule};
      if (std::get<0>(badness(best)) > 0 && badness(tried) < badness(best)) best = tried;
    }
  }
  return best;
}

std::vector<Movement> usual_conventions(const Movement& base) {
  std::vector<Movement> all;
  for (const double diagonal : {base.diagonal, 1.4, 1.0}) {
    for (const MoveCost rule : {base.move_cost, MoveCost::Enter, MoveCost::Leave}) {
      const Movement movement = {base.moves, base.corners,
                                 base.has_diagonals() ? diagonal : base.diagonal, rule};
      if (!contains(all, movement)) all.push_back(movement);
    }
  }
  return all;
}

bool is_shortest_under(const Grid& grid, const Movement& movement, const Path& path) {
  const Cell start = cell_at(path.front());
  const Cell goal = cell_at(path.back());
  const PathCheck check = measure_moves(grid, movement, path, start, goal);
  if (!check.valid()) return false;
  const GridGraph graph(grid, movement);
  return check.cost <= to_real(costs_from(graph, start)[graph.node(goal)]) + 1e-5;
}

std::string costs_in_words(const Movement& movement, bool has_terrain) {
  std::string words =
      !movement.has_diagonals()
          ? "there are 4 moves"
          : fmt::format("a diagonal is {} long", movement.diagonal == kRootTwo
                                                     ? "√2"
                                                     : fmt::format("{}", movement.diagonal));
  if (!has_terrain) return words;
  constexpr std::array kPaid = {"the mean of its two cells", "the cell that it enters",
                                "the cell that it leaves"};
  return fmt::format("{}, and a move pays for {}", words,
                     kPaid.at(static_cast<std::size_t>(movement.move_cost)));
}

}  // namespace pathscope
