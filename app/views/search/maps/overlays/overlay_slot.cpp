#include "views/search/maps/overlays/overlay_slot.hpp"

#include "analysis/maps/prepared_query.hpp"
#include "views/common/large_map_budget.hpp"

namespace pathscope {

void OverlaySlot::follow(const OverlayOrder& order, SightDevice* device) {
  // An overlay may lag behind the mouse, but never stands in for one of another kind.
  if (order.overlay != last_.overlay) clear();
  if (order.overlay == Overlay::Visible && device != nullptr && order != last_) {
    const GridGraph& graph = prepared_map(*order.run).graph();
    auto visible = device->visible_cells(graph.grid(), graph.movement().sight_rule(), order.eye);
    on_device_ = visible ? visibility_overlay(order, std::move(*visible)) : nullptr;
  }
  last_ = order;
  if (!on_device_) by_job_.follow(order, job_kind_for(order.run->scene.world()));
}

void OverlaySlot::clear() {
  by_job_.reset();
  on_device_ = nullptr;
  last_ = {};
}

}  // namespace pathscope
