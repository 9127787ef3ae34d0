#include "events/log.hpp"

namespace pathscope {

Event Log::event(EventId id) const {
  const Record& stored = record(id);
  return {.kind = static_cast<EventKind>(stored.kind),
          .lane = static_cast<Lane>(stored.lane),
          .node = static_cast<NodeId>(stored.node),
          .parent = static_cast<NodeId>(stored.parent),
          .g = stored.is_wide ? wide_[stored.g][0] : static_cast<Cost>(stored.g),
          .h = stored.is_wide ? wide_[stored.g][1]
                              : static_cast<Cost>(stored.h_high) << 32 | stored.h_low,
          .against = id <= against_.size() ? against_[id - 1] : 0,
          .assumed = stored.assumed != 0};
}

int Log::step_of(EventId id) const {
  return static_cast<int>(step_ends_.count_below(id));
}

static_assert(sizeof(Log::Record) == 20);

void Log::keep_apart(const Event& event, bool is_wide) {
  if (is_wide) wide_.push_back({event.g, event.h});
  if (event.against == 0) return;
  while (against_.size() + 1 < size()) against_.push_back(0);
  against_.push_back(event.against);
}

void Log::append(const Check& check, int cells_tested) {
  checks_.push_back(check);
  cells_tested_ += cells_tested;
}

Log::CheckCount Log::checks_until(int step) const {
  const auto index = std::ssize(check_counts_) - 1 - (last_step() - step);
  return index < 0 ? CheckCount{} : check_counts_[index];
}

void Log::end_step() {
  if (!step_expanded_) idle_steps_.push_back(annotations.step);
  step_expanded_ = false;
  step_ends_.push_back(size());
  if (!checks_.empty()) check_counts_.push_back({checks_.size(), cells_tested_});
  ++annotations.step;
}

int Log::expansions_until(int step) const {
  return step + 1 - static_cast<int>(idle_steps_.count_below(step + 1));
}

}  // namespace pathscope
