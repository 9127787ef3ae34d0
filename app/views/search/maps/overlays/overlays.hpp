// The layers that colour every cell, each made from a run.
#pragma once

#include "analysis/runs/run.hpp"
#include "draw/layers.hpp"
#include "draw/maps/cell_overlay.hpp"

namespace pathscope {

// All that an overlay depends on. What it does not depend on is left at its default, so that it is
// not made again for nothing.
struct OverlayRequest {
  Overlay overlay = Overlay::None;
  std::shared_ptr<const Run> run = {};
  const Theme* theme = nullptr;
  int step = 0;
  Cell eye = {};
  std::shared_ptr<const Run> other = {};  // the run to compare with

  friend bool operator==(const OverlayRequest&, const OverlayRequest&) = default;
};

std::shared_ptr<CellOverlay> blank_overlay(const OverlayRequest& request);

// Null if there is nothing to show.
std::shared_ptr<const CellOverlay> make_overlay(const OverlayRequest& request, Progress& progress);

// `visible` is a result of visible_cells().
std::shared_ptr<const CellOverlay> visibility_overlay(const OverlayRequest& request,
                                                      std::vector<std::uint8_t> visible);

}  // namespace pathscope
