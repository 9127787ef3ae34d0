// Takes a crowd's steps: at once if they are quick, and otherwise as a job.
#pragma once

#include "motion/crowds/crowd_step.hpp"
#include "platform/jobs/job.hpp"

namespace pathscope {

class CrowdStepper {
 public:
  struct Stepped {
    CrowdState state;
    std::optional<Point> lead;  // as it was when the step began
  };

  explicit CrowdStepper(Executor& executor) : job_(executor) {}

  // Nothing if it is not done within `seconds`. Asking again goes on with the same step.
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
