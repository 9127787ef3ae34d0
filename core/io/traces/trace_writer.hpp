// A recorded search as a Posthoc trace.
#pragma once

#include "analysis/runs/run.hpp"
#include "io/contents.hpp"

namespace pathscope {

// The scene is included under the key "scene", so that Pathscope can open the trace on its map.
void write_posthoc(const Run& run, const ByteSink& sink);
std::string to_posthoc(const Run& run);

// Empty if the trace is small enough to be opened here again.
std::string posthoc_size_warning(const Run& run);

}  // namespace pathscope
