// The overlays that show where a heuristic is wrong, and what that did to a search.
#pragma once

#include "views/search/maps/overlays/overlays.hpp"

namespace pathscope {

// For Estimate, TrueCost, Error and Inconsistent.
std::shared_ptr<CellOverlay> heuristic_overlay(const OverlayRequest& request, Progress& progress);

// For Reopened, Forced and OnlyHere.
std::shared_ptr<CellOverlay> expansion_overlay(const OverlayRequest& request);

}  // namespace pathscope
