#include "views/maps/crowds/crowd_trails.hpp"

#include <algorithm>

namespace pathscope {
namespace {

constexpr int kFramesPerTrailSample = 5;
constexpr std::size_t kMostTrailSamples = 21;

bool leaves_trail(const CrowdState& state, const Agent& agent) {
  constexpr int kMostTrails = 2000;
  return std::ssize(state.agents) <= kMostTrails || agent.id < kMostTrails;
}

}  // namespace

void CrowdTrails::record(const CrowdState& state) {
  if (state.frame % kFramesPerTrailSample != 0) return;
  std::vector<Place> sample;
  for (const Agent& agent : state.agents) {
    if (leaves_trail(state, agent)) sample.push_back({agent.id, glm::vec2(agent.at)});
  }
  sample.shrink_to_fit();
  if (samples_.size() == kMostTrailSamples) samples_.erase(samples_.begin());
  samples_.push_back(std::make_shared<const std::vector<Place>>(std::move(sample)));
}

Trails CrowdTrails::paths(const CrowdState& state) const {
  Trails trails;
  for (const auto& sample : samples_) {
    for (const Place& place : *sample) trails[place.id].emplace_back(place.at);
  }
  if (state.frame % kFramesPerTrailSample == 0) return trails;
  for (const Agent& agent : state.agents) {
    if (const auto trail = trails.find(agent.id); trail != trails.end())
      trail->second.push_back(agent.at);
  }
  return trails;
}

std::size_t CrowdTrails::bytes_added_in(int frames) const {
  if (samples_.empty()) return 0;
  return std::min<std::size_t>(kMostTrailSamples, frames / kFramesPerTrailSample + 1) *
         samples_.back()->size() * sizeof(Place);
}

}  // namespace pathscope
