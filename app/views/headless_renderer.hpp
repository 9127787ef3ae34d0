// Computes all that a view state shows, without a window. Every job runs to its end at once.
#pragma once

#include "views/workbench.hpp"

namespace pathscope {

class HeadlessRenderer {
  Executor executor_;  // first, as it must outlive every job

 public:
  // Throws InputError if the scene cannot run. `progress` is the calling job's, or null.
  HeadlessRenderer(const ViewState& view_state, bool dark, Progress* progress);

  // A step beyond the end of the run is taken for the last step.
  void seek(int step);
  int step() { return workbench.view().playback.step(); }

  const Theme& theme;
  Workbench workbench{executor_};

 private:
  void settle();
};

}  // namespace pathscope
