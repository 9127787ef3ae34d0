// A recorded search, whole or as far as it has come. It never changes, so any thread may read it.
#pragma once

#include <functional>
#include <limits>

#include "analysis/maps/heuristic_check.hpp"
#include "analysis/maps/reference_search.hpp"
#include "analysis/prepared_world.hpp"
#include "analysis/traces/diagnosis.hpp"
#include "events/notes/note_window.hpp"
#include "traces/maps/trace_check.hpp"

namespace pathscope {

struct Run {
  Scene scene;
  std::shared_ptr<const PreparedWorld> prepared;
  Log log = Log();
  // While this is false there is no verdict, and a later Run will continue the log.
  bool is_finished = false;
  Outcome outcome = {};
  Verdict verdict = {};
  TraceCheck check = {};     // only for a trace on a map
  Diagnosis diagnosis = {};  // only for a trace
  std::vector<float> open_sizes = {};
  int open_sizes_until = 0;                            // the step of the last sample in open_sizes
  std::shared_ptr<const NoteWindow> first_notes = {};  // from step 0; all, if the search is small
  std::shared_ptr<SharedHeuristicCheck> shared_check = std::make_shared<SharedHeuristicCheck>();

  const AlgorithmInfo& algorithm() const { return prepared->algorithm(); }
  const Ordering& ordering() const { return prepared->ordering(); }
  std::shared_ptr<const HeuristicCheck> heuristic_check(Progress* progress) const {
    return shared_check->of(scene, progress);
  }

  // The last step of the search itself. Those after it straighten the path.
  std::uint64_t search_steps() const {
    const bool is_over = outcome.status != Status::Running || !outcome.path.empty();
    return is_over ? outcome.steps : std::numeric_limits<std::uint64_t>::max();
  }
};

struct RunOptions {
  std::size_t budget = kDefaultLogBudget;
  // Called with the run so far: after `first_after` seconds, then about once in `every` seconds,
  // and last when only the verdict is missing.
  std::function<void(std::shared_ptr<const Run>)> while_growing = {};
  double first_after = 0.15;
  double every = 0.05;
  // If false, the run stays unfinished. That is for a trace whose rest is still to come.
  bool judges = true;
  KnownReferences* known = nullptr;
  std::weak_ptr<const PreparedWorld> earlier = {};  // whose tables may be reused
};

// Runs and judges the first pane's search. Throws InputError as prepare() does.
std::shared_ptr<const Run> record_run(const Scene& scene, Progress* progress = nullptr,
                                      const RunOptions& options = {});

// Runs the search again for the notes of `step` and as many of its neighbours as fit.
std::shared_ptr<const NoteWindow> notes_around(const Run& run, int step,
                                               Progress* progress = nullptr);

}  // namespace pathscope
