// Infers what a trace does not state.
#pragma once

#include "world/pane_settings.hpp"
#include "world/traces/cell_trace.hpp"

namespace pathscope {

// Both throw InputError, naming the algorithm, if such a trace cannot be played.
void refuse_shortcuts(const PaneSettings& settings);
DeclaredMethod declared_method(const PaneSettings& settings, bool carries_result);

// A program that has no g or no f may print 0 for it at every node.
void forget_unused_numbers(CellTrace& search);

// Where a second search sets out from the goal, marks its events as backward.
void tell_directions_apart(CellTrace& search);

// If no event names a parent, takes the cell being expanded as the parent of its neighbours.
void fill_in_parents(CellTrace& search);

}  // namespace pathscope
