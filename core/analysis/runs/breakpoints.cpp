#include "analysis/runs/breakpoints.hpp"

#include "base/formulas/expression.hpp"

namespace pathscope {
namespace {

constexpr std::array kConditionVariables = {"g", "h", "f", "x", "y", "step"};

}  // namespace

void check_condition(std::string_view condition) {
  const Expression parsed(condition, kConditionVariables);
}

std::vector<int> breakpoint_steps(const Log& log, const Ordering& ordering,
                                  const Breakpoints& breakpoints, Progress* progress) {
  std::optional<Expression> condition;
  if (!breakpoints.condition.empty()) condition.emplace(breakpoints.condition, kConditionVariables);
  std::array<Cost, kLanes> last_f = {};
  std::vector<std::function<bool(NodeId)>> watched;
  watched.reserve(breakpoints.nodes.size());
  for (const NodeKey& key : breakpoints.nodes) watched.push_back(log.positions().test_for(key));
  const auto breaks = [&](const Event& event, int step) {
    const Point at = log.positions().point(event.node);
    bool hit =
        std::ranges::any_of(watched, [&](const auto& is_there) { return is_there(event.node); }) ||
        (breakpoints.reopening && event.kind == EventKind::Reopened);
    if (event.kind != EventKind::Expanded) return hit;
    // A few units are rounding.
    const Cost f = ordering.has_f() ? ordering.key(event.g, event.h) : event.g + event.h;
    hit |= breakpoints.falling_f && f + 9 < last_f[event.lane];
    last_f[event.lane] = f;
    if (!condition) return hit;
    for (std::size_t next = 0; const double value : {to_real(event.g), to_real(event.h), to_real(f),
                                                     at.x, at.y, 1.0 * step})
      (*condition)[next++] = value;
    return hit || std::abs(condition->evaluate()) > 0;
  };
  std::vector<int> steps;
  for (int step = 0; step <= log.last_step(); ++step) {
    if (step % 16384 == 0) report(progress, 1.0 * step / (log.last_step() + 1));
    bool hit = false;
    for (const EventId id : log.events_of(step)) hit |= breaks(log.event(id), step);
    if (hit) steps.push_back(step);
  }
  return steps;
}

}  // namespace pathscope
