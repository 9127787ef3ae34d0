#include "explain/difference.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "events/node_text.hpp"

namespace pathscope {
namespace {

struct Taken {
  std::optional<std::string> place = {};
  std::optional<Cost> f = {};
};

Taken taken_at(const Run& run, int step) {
  const Log& log = run.log;
  if (step > log.last_step()) return {};
  const Ordering& ordering = run.ordering();
  for (const EventId id : log.events_of(step)) {
    if (!log.record(id).is_expansion()) continue;
    const Event event = log.event(id);
    return {log.positions().name(event.node),
            ordering.has_f() ? std::optional(ordering.key(event.g, event.h)) : std::nullopt};
  }
  return {};
}

// Many programs stop at the goal without calling that an expansion.
bool only_lacks_the_goal(const Run& shorter, const Run& longer, int step) {
  return shorter.algorithm().may_omit_goal && shorter.outcome.found() &&
         step == shorter.log.last_step() + 1 && step == longer.log.last_step() &&
         taken_at(longer, step).place == shorter.log.positions().name(shorter.outcome.nodes.back());
}

std::string deed_of(const Run& run, const Taken& taken, int step) {
  const AlgorithmInfo& algorithm = run.algorithm();
  const char* name = algorithm.called != nullptr ? algorithm.called : algorithm.label;
  if (!taken.place)
    return fmt::format("{} {}", name, step > run.log.last_step() ? "has ended" : "expands nothing");
  return fmt::format("{} expands {}{}", name, *taken.place,
                     taken.f ? " at f = " + cost_text(*taken.f) : "");
}

}  // namespace

std::optional<Difference> first_difference(const Run& one, const Run& other) {
  const int shared = std::min(one.log.last_step(), other.log.last_step());
  for (int step = 1; step <= std::max(one.log.last_step(), other.log.last_step()); ++step) {
    const Taken first = taken_at(one, step);
    const Taken second = taken_at(other, step);
    if (first.place == second.place && step <= shared) continue;
    if (only_lacks_the_goal(one, other, step) || only_lacks_the_goal(other, one, step)) break;
    const bool tied = first.f && second.f && std::abs(*first.f - *second.f) < kUnitCost / 1000;
    return Difference{step, fmt::format("At step {}, {}, and {}.{}", with_commas(step),
                                        deed_of(one, first, step), deed_of(other, second, step),
                                        tied ? " They only break a tie differently." : "")};
  }
  return std::nullopt;
}

}  // namespace pathscope
