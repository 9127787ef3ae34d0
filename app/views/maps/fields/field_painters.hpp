// The painters of a potential field and its agents.
#pragma once

#include "draw/paint_context.hpp"
#include "motion/fields/field_run.hpp"
#include "motion/fields/traps.hpp"
#include "views/maps/fields/field_survey.hpp"

namespace pathscope {

// Paint these two before the walls. `flow` is the time of the streamlines' animation, in seconds.
void paint_survey(const PaintContext& context, const FieldSurvey& survey, double flow);
void paint_trapped_starts(const PaintContext& context, const TrapMap& traps,
                          std::string_view label);

void paint_minima(const PaintContext& context, const Path& minima);

// Paints a field run: its agents, moving obstacles, force sources and forces.
void paint_sources(const PaintContext& context, std::span<const ForceSource> sources);
// The starts and the goals. Several agents are told apart by their numbers and colours.
void paint_agents_ends(const PaintContext& context, const GridWorld& map);
void paint_field_run(const PaintContext& context, const FieldRun& run, int step,
                     std::size_t chosen_agent);

// Attraction, each repulsion, and their sum.
void paint_field_forces(const PaintContext& context, Point at, const std::vector<Force>& forces);
Colour colour_of(const Theme& theme, const Force& force);

}  // namespace pathscope
