// Simulates a crowd's steps: directly for a small crowd on a small map, and otherwise in a job.
#pragma once

#include "motion/crowds/crowd_step.hpp"
#include "platform/jobs/job.hpp"

namespace pathscope {

class CrowdStepper {
 public:
  struct Stepped {
    CrowdState state;
    std::optional<Point> lead;  // the point that the user led the crowd to in this step
  };

  explicit CrowdStepper(Executor& executor) : job_(executor) {}

  // Empty if the step is not done within `seconds`. Call it again to wait for the same step.
  std::optional<Stepped> step(const std::shared_ptr<const CrowdWorld>& world,
                              const CrowdState& state, std::optional<Point> lead, double seconds);
  // Whether a step has failed since this was last asked.
  bool has_failed() { return job_.take_failure().has_value(); }
  Executor& executor() const { return job_.executor(); }

 private:
  Job<Stepped> job_;
  std::shared_ptr<const CrowdWorld> world_;
  int frame_ = 0;
};

}  // namespace pathscope
