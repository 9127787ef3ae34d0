// What must hold of every run, in any world.
#pragma once

#include "analysis/runs/run.hpp"
#include "base/random.hpp"

namespace pathscope {

// Stepped in batches of any size, the session ends as the run did; and the notes tell of its log.
void check_runs_agree(const Run& run, SearchSession& session, Random& random);
// Any seek equals a fresh replay to that step.
void check_seeking(const std::shared_ptr<const Run>& run, Random& random);
// The open list on screen is headed by the node that is taken next.
void check_open_order(const std::shared_ptr<const Run>& run);
// Every moment has a sentence and a line of pseudocode, going either way.
void check_sentences(const std::shared_ptr<const Run>& run);

}  // namespace pathscope
