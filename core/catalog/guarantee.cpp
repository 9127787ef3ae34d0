#include "catalog/guarantee.hpp"

#include "catalog/maps/heuristics.hpp"
#include "catalog/maps/partitions.hpp"
#include "catalog/settings.hpp"
#include "catalog/textbook.hpp"

namespace pathscope {
namespace {

Guarantee within_its_space(const PaneSettings& plan, bool has_terrain) {
  const NamedHeuristic& heuristic = heuristic_of(plan);
  const auto overestimate = heuristic.metric == Metric::Typed
                                ? std::nullopt
                                : std::optional(worst_overestimate(heuristic.metric, plan));
  return algorithm_of(plan).guarantee(
      {plan, has_terrain, plans_lines(plan), heuristic.label, overestimate});
}

// The best route in a partition's graph need not be the best on the map.
Guarantee on_partition(const PaneSettings& plan, Guarantee own) {
  if (!own.complete) return own;
  if (plan.partition == "grid")
    return incomplete_because(
        "A larger cell with any wall in it is blocked, so narrow ways are lost.");
  if (own.fewest_steps) return unbounded_because("It counts edges, whatever their length.");
  if (find_partition(plan.partition).is_exact) return own;
  return unbounded_because(
      "It finds a path if there is one, but the best route in this graph need not be the shortest "
      "in the world.");
}

}  // namespace

Guarantee guarantee_of(const PaneSettings& chosen, SpaceFacts facts) {
  const PaneSettings plan = effective(chosen);
  const AlgorithmInfo& algorithm = algorithm_of(plan);
  facts.reopens = plan.reopen || plan.search == SearchKind::Tree || !algorithm.uses("reopen");
  return with_choices(algorithm.guarantee({plan, false, false, "h", {}, facts}), algorithm, plan);
}

Guarantee guarantee_of(const PaneSettings& chosen, bool has_terrain) {
  const PaneSettings plan = effective(chosen);
  has_terrain |= plan.agent.inflation > 0 && plan.agent.inflation_weight > 0;
  Guarantee guarantee = with_choices(within_its_space(plan, has_terrain), algorithm_of(plan), plan);
  if (plan.agent.radius > 0 && guarantee.complete && gives_lines(plan) &&
      algorithm_of(plan).path != PathForm::Taut)
    return incomplete_because(
        "Its path keeps the radius exactly, but it has only some places to turn at. So it can miss "
        "a gap that the agent only just fits.");
  if (is_partitioned(plan)) guarantee = on_partition(plan, guarantee);
  if (!plan.smooth || (!guarantee.factor && !guarantee.fewest_steps)) return guarantee;
  return unbounded_because(
      "Smoothing never lengthens a path, but it only drops points from the route that was found.");
}

}  // namespace pathscope
