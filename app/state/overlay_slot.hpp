// A pane's overlay, kept up to date.
#pragma once

#include "draw/sight_device.hpp"
#include "state/derived.hpp"
#include "state/overlays.hpp"

namespace pathscope {

class OverlaySlot {
 public:
  // `device` may be null.
  void follow(const OverlayOrder& order, SightDevice* device, double patience);
  void clear();

  const std::shared_ptr<const Wash>& wash() const {
    return on_device_ ? on_device_ : on_threads_.result();
  }
  Busy& job() { return on_threads_.job(); }

 private:
  Derived<OverlayOrder, std::shared_ptr<const Wash>> on_threads_{make_wash};
  std::shared_ptr<const Wash> on_device_;
  OverlayOrder last_;
};

}  // namespace pathscope
