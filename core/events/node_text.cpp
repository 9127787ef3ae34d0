#include "events/node_text.hpp"

#include <fmt/format.h>

#include "base/text.hpp"

namespace pathscope {

std::string cost_text(Cost cost) {
  return cost >= kInfiniteCost ? "∞" : number_text(to_real(cost));
}

std::string bound_text(double bound) {
  return fmt::format("{:.2f}", std::ceil(bound * 100 - 1e-9) / 100);
}

std::string g_text(const Ordering& ordering, Cost g) {
  return ordering.by == Ordering::By::Steps ? with_commas(g / kUnitCost) : cost_text(g);
}

std::string cost_so_far(const Ordering& ordering, Cost g) {
  return ordering.by == Ordering::By::Steps ? "depth " + g_text(ordering, g)
                                            : "g = " + cost_text(g);
}

std::string score_text(const OpenListInfo& list, const Ordering& ordering, const Event& event) {
  if (list.own_values != nullptr) {
    const auto [g, h] = list.own_values(event);
    return fmt::format("{} = {}, {} = {}", list.g_name, cost_text(g), list.h_name, cost_text(h));
  }
  if (ordering.by == Ordering::By::H) return "h = " + cost_text(event.h);
  if (!ordering.has_f()) return cost_so_far(ordering, event.g);
  const std::string weight = ordering.weight == 1 ? "" : fmt::format("{} × ", ordering.weight);
  const auto [g, h, f, equals] = roomy_sum(to_real(event.g), to_real(event.h), ordering.weight);
  return fmt::format("f = {} + {}{} {} {}", g, weight, h, equals, f);
}

ShownSum shown_score(const OpenListInfo& list, const Ordering& ordering, const Event& event) {
  if (ordering.has_f() && list.own_values == nullptr)
    return shown_sum(to_real(event.g), to_real(event.h), 2, ordering.weight);
  const auto [g, h] =
      list.own_values != nullptr ? list.own_values(event) : std::pair(event.g, event.h);
  return {g_text(ordering, g), cost_text(h), g_text(ordering, ordering.key(event.g, event.h))};
}

}  // namespace pathscope
