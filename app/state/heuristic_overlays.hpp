// The overlays that show where a heuristic is wrong, and what that did to a search.
#pragma once

#include "state/overlays.hpp"

namespace pathscope {

// For Estimate, TrueCost, Error and Inconsistent.
std::shared_ptr<Wash> audit_wash(const OverlayOrder& order, Progress& progress);

// For Reopened, Forced and OnlyHere.
std::shared_ptr<Wash> expansion_wash(const OverlayOrder& order);

}  // namespace pathscope
