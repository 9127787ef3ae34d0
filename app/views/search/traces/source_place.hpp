// Where a replay is in the source of a watched program.
#pragma once

#include "analysis/runs/replay.hpp"
#include "draw/exhibit.hpp"

namespace pathscope {

struct SourcePlace {
  const ProgramNotes* program = nullptr;  // null if the run is not of a watched program
  int line = 0;                           // of the present event
  std::string_view variables = {};        // there, one on each line
  int blamed = 0;                         // the line of the first cause, if that is a fault
};

SourcePlace source_place(const Replay& replay);

// The lines round one, with their numbers, for a figure or a slide.
Listing source_listing(const ProgramNotes& program, int lit);

}  // namespace pathscope
