// What a run in a potential field comes to, in words and figures.
#pragma once

#include "base/progress.hpp"
#include "motion/fields/field_run.hpp"

namespace pathscope {

std::string status_headline(const Journey& journey);
std::string status_explanation(const FieldRun& run, const Journey& journey);

// A sentence, if the scene has terrain. No force comes from that.
std::string terrain_notice(const MapScene& scene);
// What the agent does at this step, and why.
std::string narrate_field(const FieldRun& run, int step, std::size_t agent);

struct RemedyResult {
  Escape escape;
  bool fade;
  int max_steps = 0;  // the setting that it ran under
  int tries = 0;
  int arrivals = 0;
  double steps = 0;  // means over the arrivals
  double length = 0;
};

// The plain field, fading, and each way out. Those that use chance are tried with 20 seeds.
// All agents take part, and the figures are those of one. A limit of less than three times the
// steps that the route takes is raised to that.
std::vector<RemedyResult> try_remedies(const MapScene& scene, std::size_t agent = 0,
                                       Progress* progress = nullptr);

}  // namespace pathscope
