// Runs a crowd to its end, and reports on the result.
#pragma once

#include "base/table.hpp"
#include "motion/crowds/crowd_step.hpp"

namespace pathscope {

struct CrowdResult {
  CrowdStatus status;
  CrowdState state;  // without its flow fields
  int without_a_way = 0;
  std::string notices = {};
};

// Simulates until the run ends, or until `enough_share` of the agents have left (never, above 1).
CrowdResult run_crowd(const MapScene& scene, int threads = 1, Progress* progress = nullptr,
                      double enough_share = 2);

// People who can reach no exit, and agents whose route the planner has not found.
int count_without_a_way(const CrowdWorld& world, const CrowdState& state);
// Sentences on agents without a way, on those left out for being in walls, and on an empty scene.
std::string crowd_notices(const CrowdWorld& world, const CrowdState& state);

// "Faster is slower": the time until 80% are out at rising desired speeds. Columns: speed, seconds,
// injured.
Table sweep_desired_speed(const MapScene& scene, Progress* progress = nullptr);

}  // namespace pathscope
