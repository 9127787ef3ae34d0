// Records a scene's search in the background, and hands it over while it grows.
#pragma once

#include <atomic>
#include <memory>

#include "analysis/runs/replay.hpp"
#include "platform/jobs/async_value.hpp"
#include "views/search/traces/program.hpp"

namespace pathscope {

struct RunRequest {
  Scene scene;
  std::size_t budget;
  std::optional<Program> program = {};  // if set, it is run in place of an algorithm
  friend bool operator==(const RunRequest&, const RunRequest&) = default;
};

// All deliveries of one search have the same replay, which the receiver moves on to the newer run.
struct RunDelivery {
  std::shared_ptr<Replay> replay;
  std::shared_ptr<const Run> run;
};

using RunFeed = AsyncValue<RunRequest, RunDelivery>;

// The job seeks each new replay to `first_step`, as a long seek would hold up a frame.
RunFeed::GrowingWork recording_work(std::shared_ptr<const std::atomic<int>> first_step,
                                    std::shared_ptr<KnownReferences> known);

}  // namespace pathscope
