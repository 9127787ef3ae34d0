// Fills in what a trace leaves to be understood.
#pragma once

#include "world/traces/cell_trace.hpp"

namespace pathscope {

// Where a second search sets out from the goal, marks its events as backward.
void tell_directions_apart(CellTrace& search);

// Where no event names a parent, it is the node that is being expanded.
void fill_in_parents(CellTrace& search);

}  // namespace pathscope
