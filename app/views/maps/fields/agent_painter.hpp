// Paints a field run: its agents, moving obstacles, force sources and forces.
#pragma once

#include "draw/paint_context.hpp"
#include "motion/fields/field_run.hpp"

namespace pathscope {

void paint_sources(const PaintContext& context, std::span<const ForceSource> sources);
void paint_field_run(const PaintContext& context, const FieldRun& run, int step,
                     std::size_t chosen_agent);

// Attraction, each repulsion, and their sum.
void paint_field_forces(const PaintContext& context, Point at, const std::vector<Force>& forces);
Colour colour_of(const Theme& theme, const Force& force);

}  // namespace pathscope
