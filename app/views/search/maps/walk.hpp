// The map at one step of a walking agent's run: as the agent believes it to be, and as it is.
#pragma once

#include "analysis/runs/run.hpp"

namespace pathscope {

// The moves and waits that are over by the end of `step`.
int ticks_by(const Run& run, int step);

Grid believed_at(const Run& run, int step);

// With the changes up to and including `tick`.
Grid world_at(Grid grid, const PaneSettings& settings, int tick);

// The edits, at `tick`, that make the one into the other.
std::vector<MapEdit> differences(const Grid& before, const Grid& after, int tick);
// Adds those to the plan.
void note_changes(PaneSettings& settings, int tick, const Grid& before, const Grid& after);

}  // namespace pathscope
