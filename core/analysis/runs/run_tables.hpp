// Paths, steps and trajectories as tables. They can have millions of rows, so each row is passed to
// a sink as it is made.
#pragma once

#include <functional>

#include "analysis/runs/run.hpp"
#include "base/table.hpp"
#include "motion/crowds/crowd_state.hpp"
#include "motion/fields/field_run.hpp"

namespace pathscope {

using RowSink = std::function<void(const Table::Row&)>;

// Where the scene has a frame, paths and trajectories also have places in metres, and headings: the
// yaw in that frame of the leg that leaves each point.
Table path_columns(const Run& run);
void path_rows(const Run& run, const RowSink& sink);

// A row for each expansion or, for a sampler, for each node that is added.
Table step_columns(const Run& run);
void step_rows(const Run& run, const RowSink& sink);

Table trajectory_columns(const GridWorld& world);
void trajectory_rows(const FieldRun& run, const RowSink& sink);

// A row for each agent at one moment.
Table crowd_columns(const GridWorld& world);
void crowd_rows(const GridWorld& world, const CrowdState& state, const RowSink& sink);

}  // namespace pathscope
