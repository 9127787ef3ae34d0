#pragma once

#include <unordered_map>

#include "draw/paint_context.hpp"
#include "motion/crowds/crowd_state.hpp"

namespace pathscope {

using Trails = std::unordered_map<int, Path>;  // by the agents' ids

Colour group_colour(const Theme& theme, std::size_t group);

// A force has the same colour whichever others act beside it.
Colour push_colour(std::string_view name);

// Exits, spawn areas and targets.
void paint_crowd_places(const PaintContext& context, const CrowdScene& crowd);

// A heat map of agents per m². `raster` holds its pixels from frame to frame.
void paint_density(const PaintContext& context, const GridWorld& map, const CrowdState& state,
                   Raster& raster);

// These two need a viewport in metres. paint_insight() shows one agent's neighbours and forces.
void paint_agents(const PaintContext& context, const CrowdScene& crowd, const CrowdState& state,
                  const Trails& trails);
void paint_insight(const PaintContext& context, const Group& group, const Agent& agent,
                   const ForceBreakdown& breakdown);

}  // namespace pathscope
