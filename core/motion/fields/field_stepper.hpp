// A run in a potential field, made one step at a time.
#pragma once

#include "motion/fields/field_simulation.hpp"
#include "motion/fields/walker.hpp"

namespace pathscope {

// Between steps every agent has already decided how it will move, so its fate and the forces on it
// are those of the next step.
class FieldStepper {
 public:
  // `first` stands in for the scene's start and goal, and so need not join the centres of cells.
  // Throws InputError for an endpoint within an obstacle, or too near one for the agent's radius.
  FieldStepper(const MapScene& scene, const ExtraAgent& first, const Router& router);
  // The walkers refer to the run.
  FieldStepper(const FieldStepper&) = delete;
  FieldStepper& operator=(const FieldStepper&) = delete;

  // False, with nothing changed, once all have stopped.
  bool step();

  int steps() const { return steps_; }
  const FieldRun& run() const { return run_; }
  FieldRun take_run() && { return std::move(run_); }

 private:
  void place_movers();
  void decide();

  FieldRun run_;
  Random traffic_random_;
  std::vector<double> head_starts_;  // of the movers, along their routes
  std::vector<Walker> walkers_;
  int steps_ = 0;
};

}  // namespace pathscope
