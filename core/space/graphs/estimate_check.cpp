#include "space/graphs/estimate_check.hpp"

#include <fmt/format.h>

#include "base/text.hpp"

namespace pathscope {
namespace {

// With all its digits, as rounded ones could make a true inequality look false.
std::string exact_text(double value) {
  return fmt::format("{}", std::round(value * 1e6) / 1e6);
}

EstimateCheck check_within(Space& space, std::span<const double> truth, const Estimates& h,
                           double tolerance) {
  EstimateCheck check;
  std::vector<Edge> edges;
  for (NodeId node = 0; node < truth.size(); ++node) {
    check.nodes += h[node] && std::isfinite(truth[node]);
    const double own = check.h.emplace_back(h[node].value_or(0));
    if (own == 0) continue;
    const double slack = tolerance + own * 1e-13;
    if (own > truth[node] + slack) check.overestimates.push_back({node, own, truth[node]});
    edges.clear();
    space.list_edges(node, Direction::Forward, edges);
    for (const Edge& edge : edges) {
      if (edge.to < truth.size() && h[edge.to] && own > to_real(edge.cost) + *h[edge.to] + slack)
        check.inconsistencies.push_back(
            {node, edge.to, own, to_real(edge.cost), *h[edge.to], !std::isfinite(truth[edge.to])});
    }
  }
  check.names = space.names();
  return check;
}

}  // namespace

std::string EstimateCheck::Overestimate::inequality() const {
  return fmt::format("{} > {}", exact_text(h), exact_text(truth));
}

std::string EstimateCheck::Inconsistency::inequality() const {
  return fmt::format("{} > {} + {}", exact_text(h_from), exact_text(cost), exact_text(h_to));
}

std::string EstimateCheck::sentence(const Overestimate& fault) const {
  return fmt::format("h({}) = {}, the true cost", names.name(fault.node), fault.inequality());
}

std::string EstimateCheck::sentence(const Inconsistency& fault) const {
  return fmt::format("h({0}) = {2} = cost({0}, {1}) + h({1})", names.name(fault.from),
                     names.name(fault.to), fault.inequality());
}

std::string EstimateCheck::headline() const {
  if (!admissible()) return "Not admissible";
  if (is_printed && nodes == 0) return "Its h is not checked";
  if (is_printed && is_clean()) return "No fault in the h that it prints";
  if (nodes == 0) return inconsistencies.empty() ? "Consistent" : "Not consistent";
  return inconsistencies.empty() ? "Admissible and consistent" : "Admissible, but not consistent";
}

std::string EstimateCheck::explanation() const {
  if (is_printed && nodes == 0)
    return "That takes g and f at a node whose true cost is known, from the whole graph or puzzle.";
  std::string text =
      nodes == 0 ? "Without a goal there are no true costs yet."
      : admissible()
          ? fmt::format("h does not overestimate at any of the {} checked.", counted(nodes, "node"))
          : fmt::format("h overestimates at {} of {}.", with_commas(overestimates.size()),
                        counted(nodes, "node"));
  if (inconsistencies.empty()) return text + " It never falls by more than the cost of an edge.";
  text += fmt::format(" It falls by more than the edge costs along {}.",
                      counted(inconsistencies.size(), "edge"));
  return harmful_inconsistencies() > 0 || nodes == 0
             ? text
             : text + " That does no harm here, as no goal lies beyond.";
}

EstimateCheck check_estimates(Space& space, std::span<const double> truth, double weight) {
  Estimates estimates(truth.size());
  for (NodeId node = 0; node < truth.size(); ++node)
    estimates[node] = weight * to_real(space.estimate(node, Direction::Forward));
  return check_within(space, truth, estimates, 1e-6 * std::max(1.0, weight));
}

EstimateCheck check_printed_estimates(Space& space, std::span<const double> truth,
                                      const Estimates& estimates) {
  // Each h is the difference of two numbers that may have only two decimals.
  constexpr double kRounding = 0.021;
  EstimateCheck check = check_within(space, truth, estimates, kRounding);
  check.is_printed = true;
  return check;
}

}  // namespace pathscope
