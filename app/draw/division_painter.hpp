#pragma once

#include "draw/easel.hpp"
#include "partition/division.hpp"

namespace pathscope {

// Its construction up to the stage that the layers ask for.
void paint_division(const Easel& easel, const Division& division);

// Counted from 0.
int shown_stage(const Layers& layers, const Division& division);

}  // namespace pathscope
