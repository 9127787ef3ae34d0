// The result of a run in a potential field, in words and figures.
#pragma once

#include "base/progress.hpp"
#include "motion/fields/field_run.hpp"

namespace pathscope {

std::string status_headline(const Journey& journey);
std::string status_explanation(const FieldRun& run, const Journey& journey);

// A warning that fields ignore terrain. Empty if all free cells cost the same.
std::string terrain_notice(const MapScene& scene);
// That warning, and whether guided agents follow a joint plan. It may be empty.
std::string field_notice(const FieldRun& run);
// What the agent does at this step, and why.
std::string narrate_field(const FieldRun& run, int step, std::size_t agent);

struct RemedyResult {
  Escape escape;
  bool fade;
  int max_steps = 0;  // the step limit that was used; 0 for automatic
  int tries = 0;
  int arrivals = 0;
  double steps = 0;  // means over the arrivals
  double length = 0;
};

// Tries the plain field, fading, and each escape from a local minimum. Random ones are tried with
// 20 seeds. All agents take part, but the figures are those of `agent`. A step limit below three
// times the steps of the route is raised to that.
std::vector<RemedyResult> try_remedies(const MapScene& scene, std::size_t agent = 0,
                                       Progress* progress = nullptr);

}  // namespace pathscope
