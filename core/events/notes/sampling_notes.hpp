// The notes of the sampling planners. Every point in a note has a node number, whether or not it
// joins the tree. Nodes of the tree stay open, as any of them may be extended later.
#pragma once

#include "events/event.hpp"

namespace pathscope::sampling {

// In these notes, g is a length. `assumed` marks the goal, or a step that reaches its target.
constexpr EventKind kSampled = own_note(0);
constexpr EventKind kNoRoom = own_note(1);   // the agent does not fit on the sample
constexpr EventKind kAimed = own_note(2);    // the tree grows toward `node`, which is not a sample
constexpr EventKind kNearest = own_note(3);  // `parent` is the nearest node to `node`
constexpr EventKind kSteered = own_note(4);  // from `parent` to `node`
constexpr EventKind kClear = own_note(5);    // the edge from `parent` to `node` is free
constexpr EventKind kBlocked = own_note(6);
constexpr EventKind kNear = own_note(7);  // `against` nodes lie within g of `node`

// In these notes, g is the cost of `node` by way of `parent`, and `against` the cost to beat.
constexpr EventKind kParentBlocked = own_note(8);
constexpr EventKind kParentChosen = own_note(9);
constexpr EventKind kRewiringBlocked = own_note(10);

constexpr EventKind kLowered = own_note(11);   // `against` descendants of `node` get cheaper
constexpr EventKind kSearched = own_note(12);  // the roadmap's search reached `against` nodes

}  // namespace pathscope::sampling
