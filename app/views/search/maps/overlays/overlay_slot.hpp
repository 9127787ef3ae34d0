// A pane's overlay, kept up to date.
#pragma once

#include "draw/maps/sight_device.hpp"
#include "platform/jobs/async_value.hpp"
#include "views/search/maps/overlays/overlays.hpp"

namespace pathscope {

class OverlaySlot {
 public:
  explicit OverlaySlot(Executor& executor) : by_job_(executor, make_overlay) {}

  // `device`, which may be null, finds the visible cells in place of a job.
  void follow(const OverlayRequest& request, SightDevice* device);
  void clear();

  const std::shared_ptr<const CellOverlay>& cell_overlay() const {
    return on_device_ ? on_device_ : by_job_.result();
  }
  JobStatus& job() { return by_job_.job(); }

 private:
  AsyncValue<OverlayRequest, std::shared_ptr<const CellOverlay>> by_job_;
  std::shared_ptr<const CellOverlay> on_device_;
  OverlayRequest last_;
};

}  // namespace pathscope
