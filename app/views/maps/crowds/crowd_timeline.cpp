#include "views/maps/crowds/crowd_timeline.hpp"

#include "base/stopwatch.hpp"
#include "motion/crowds/spawning.hpp"

namespace pathscope {
namespace {

constexpr int kFramesASecond = 50;

}  // namespace

CrowdTimeline::CrowdTimeline(std::shared_ptr<const CrowdWorld> world, CrowdState first,
                             std::size_t budget)
    : now_{std::move(world), std::move(first), true}, budget_(budget) {
  now_.trails.record(state());
  keys_[0] = now_;
}

std::optional<Point> CrowdTimeline::lead() const {
  const auto found = leads_.find(state().frame);
  return found == leads_.end() ? std::nullopt : std::optional(found->second);
}

int CrowdTimeline::last_frame() const {
  return end_.value_or(std::max(
      keys_.rbegin()->first, static_cast<int>(std::lround(
                                 keys_.rbegin()->second.world->crowd().duration / kFrameSeconds))));
}

void CrowdTimeline::forget_future() {
  keys_.erase(keys_.upper_bound(state().frame), keys_.end());
  leads_.erase(leads_.lower_bound(state().frame), leads_.end());
  out_.resize(state().frame / kFramesASecond + 1);
  end_.reset();
  furthest_ = state().frame;
}

void CrowdTimeline::change_world(std::shared_ptr<const CrowdWorld> world) {
  forget_future();
  now_.world = std::move(world);
  now_.changes_world = true;
  latest_change_ = state().frame;
  carry_over(*now_.world, now_.state);
  keys_[state().frame] = now_;
}

void CrowdTimeline::go_to(int frame, CrowdStepper& stepper, std::optional<Point> lead) {
  const double patience = stepper.executor().patience();
  const auto key = std::prev(keys_.upper_bound(frame));
  if (frame < state().frame || (key->first > state().frame && !lead)) now_ = key->second;
  for (const Stopwatch stopwatch; state().frame < std::min(frame, last_frame());) {
    auto stepped = stepper.step(now_.world, state(), lead ? lead : this->lead(),
                                patience - stopwatch.seconds());
    if (!stepped) return;
    take(std::move(*stepped));
    if (stopwatch.seconds() > patience) return;
  }
}

void CrowdTimeline::take(CrowdStepper::Stepped stepped) {
  if (stepped.lead && stepped.lead != lead()) {
    forget_future();
    leads_[state().frame] = *stepped.lead;
  }
  now_.state = std::move(stepped.state);
  now_.changes_world = false;
  furthest_ = std::max(furthest_, state().frame);
  now_.trails.record(state());
  if (const auto key = keys_.find(state().frame); key != keys_.end()) {
    now_ = key->second;
  } else if (state().frame % spacing_ == 0) {
    keep_key();
  }
  if (state().frame == std::ssize(out_) * kFramesASecond)
    out_.push_back(static_cast<float>(state().exit_times.size()));
  if (state().frame >= keys_.rbegin()->first && status_of(world(), state()) != CrowdStatus::Running)
    end_ = state().frame;
}

// Over the memory budget, every other keyframe is dropped, and new ones are kept half as often.
void CrowdTimeline::keep_key() {
  keys_[state().frame] = now_;
  const std::size_t flow_bytes =
      state().congestion ? state().congestion->size() * (4 + 12 * state().flows.size()) : 0;
  const std::size_t key_bytes = sizeof(Key) + state().agents.size() * sizeof(Agent) +
                                state().exit_times.size() * sizeof(float) + flow_bytes +
                                now_.trails.bytes_added_in(spacing_);
  if (keys_.size() * key_bytes <= budget_ || spacing_ > state().frame) return;
  spacing_ *= 2;
  std::erase_if(keys_, [&](const auto& key) {
    return key.first % spacing_ != 0 && !key.second.changes_world;
  });
}

}  // namespace pathscope
