// The map at one step of a walking agent's run: as the agent believes it to be, and as it is.
#pragma once

#include "analysis/runs/run.hpp"

namespace pathscope {

// The moves and waits that are over by the end of `step`.
int ticks_by(const Run& run, int step);

Grid believed_at(const Run& run, int step);

// `grid` with the edits in `settings.changes`, up to and including `tick`.
Grid world_at(Grid grid, const PaneSettings& settings, int tick);

// The edits, all at `tick`, that turn `before` into `after`.
std::vector<MapEdit> differences(const Grid& before, const Grid& after, int tick);
// Adds differences() to `settings.changes`, in the order of their ticks.
void note_changes(PaneSettings& settings, int tick, const Grid& before, const Grid& after);

}  // namespace pathscope
