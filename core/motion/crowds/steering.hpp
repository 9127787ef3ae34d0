// One step of all agents that steer: flocks, prey and predators.
#pragma once

#include "motion/crowds/crowd_world.hpp"
#include "motion/crowds/neighbours.hpp"

namespace pathscope {

class Steering {
 public:
  // If `lead` is given, predators go to that point and do not hunt.
  Steering(const CrowdWorld& world, const CrowdState& state, std::optional<Point> lead);

  // Every agent after the step, worked out from the state before it. People are left as they are.
  std::vector<Agent> step(int threads) const;

  ForceBreakdown explain(const Agent& agent) const;

 private:
  class AgentSteering;

  void step_some(std::span<const Neighbours::Entry> entries, std::span<Agent> next) const;

  const Agent* nearest_of(std::span<const int> candidates, const Agent& agent) const;

  const CrowdWorld& world_;
  const CrowdState& state_;
  std::optional<Point> lead_;
  Neighbours neighbours_;
  std::vector<double> view_cosines_;
  std::vector<std::vector<int>> quarries_;  // for each group
  std::vector<int> predators_;
};

}  // namespace pathscope
