// A run in a potential field, made one step at a time.
#pragma once

#include "motion/fields/field_simulation.hpp"
#include "motion/fields/walker.hpp"

namespace pathscope {

// Between steps every agent has already decided how it will move, so its status and the forces on
// it are those of the next step.
class FieldStepper {
 public:
  // `first` replaces the scene's start and goal, and its ends need not be centres of cells. Throws
  // InputError for an endpoint within an obstacle, or too near one for the agent's radius.
  FieldStepper(const MapScene& scene, const ExtraAgent& first, const Router& router,
               const Guidance& guidance);
  // Not copyable, because the walkers hold references to `run_`.
  FieldStepper(const FieldStepper&) = delete;
  FieldStepper& operator=(const FieldStepper&) = delete;

  // Moves every agent one step. Returns false, and changes nothing, once all have stopped.
  bool step();

  int steps() const { return steps_; }
  const FieldRun& run() const { return run_; }
  FieldRun take_run() && { return std::move(run_); }

 private:
  void place_movers();
  void decide();

  FieldRun run_;
  Random traffic_random_;
  std::vector<double> head_starts_;  // how far along its route each mover begins
  std::vector<Walker> walkers_;
  int steps_ = 0;
};

}  // namespace pathscope
