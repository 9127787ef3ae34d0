// One step of all agents that steer: flocks, prey and predators.
#pragma once

#include "motion/crowds/crowd_world.hpp"
#include "motion/crowds/vicinity.hpp"

namespace pathscope {

class Steering {
 public:
  // If `lead` is given, predators go to that point and do not hunt.
  Steering(const CrowdWorld& world, const CrowdState& state, std::optional<Point> lead,
           int threads = 1);

  // Every agent after the step, worked out from the state before it. People are left as they are.
  std::vector<Agent> step() const;

  ForceBreakdown explain(const Agent& agent) const;

 private:
  class AgentSteering;
  struct Perception;

  // All of a Perception but its company.
  Perception turn_to_look(const Neighbours::Entry& entry) const;

  void step_some(std::span<const Neighbours::Entry> entries, std::span<Agent> next) const;

  const Agent* nearest_of(std::span<const int> candidates, const Agent& agent) const;

  const CrowdWorld& world_;
  const CrowdState& state_;
  std::optional<Point> lead_;
  int threads_;
  Neighbours neighbours_;
  Vicinity vicinity_;
  std::vector<double> view_cosines_;
  std::vector<std::vector<int>> quarries_;  // for each group
  std::vector<int> predators_;
};

}  // namespace pathscope
