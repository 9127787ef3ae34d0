// Infers what a trace does not state.
#pragma once

#include "world/traces/cell_trace.hpp"

namespace pathscope {

// Where a second search sets out from the goal, marks its events as backward.
void tell_directions_apart(CellTrace& search);

// If no event names a parent, takes the cell being expanded as the parent of its neighbours.
void fill_in_parents(CellTrace& search);

}  // namespace pathscope
