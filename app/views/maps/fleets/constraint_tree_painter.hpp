// CBS's tree of constraints, beside the map.
#pragma once

#include "analysis/motion/fleet_run.hpp"
#include "draw/paint_context.hpp"

namespace pathscope {

// Where a node is on screen.
struct TreeSpot {
  Box box;
  int node;
};

// The nodes that have been made by `step`. Of a large tree it draws the part round `focus`. `run`
// may be null.
std::vector<TreeSpot> paint_constraint_tree(const PaintContext& context, const Box& box,
                                            const FleetRun* run, int step,
                                            std::optional<int> focus);

}  // namespace pathscope
