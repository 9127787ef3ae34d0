// The layers of a potential field over the map.
#pragma once

#include "draw/paint_context.hpp"
#include "motion/fields/traps.hpp"
#include "views/maps/fields/field_survey.hpp"

namespace pathscope {

// Paint these two before the walls. `flow` is the time of the streamlines' animation, in seconds.
void paint_survey(const PaintContext& context, const FieldSurvey& survey, double flow);
void paint_trapped_starts(const PaintContext& context, const TrapMap& traps,
                          std::string_view label);

void paint_minima(const PaintContext& context, const Path& minima);

}  // namespace pathscope
