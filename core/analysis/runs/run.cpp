#include "analysis/runs/run.hpp"

#include "base/stopwatch.hpp"
#include "events/open_order.hpp"

namespace pathscope {
namespace {

// Hands out copies of a run while its session records it.
class GrowthReporter {
 public:
  GrowthReporter(const Run& run, const RunOptions& options)
      : run_(run), options_(options), wait_(options.first_after) {}

  void report_if_due(const SearchSession& session) {
    const bool is_due = since_.seconds() >= wait_ || (has_reported_ && session.done());
    if (!options_.while_growing || !is_due) return;
    has_reported_ = true;
    since_ = {};
    auto so_far = std::make_shared<Run>(run_);
    so_far->log = session.named_log();
    so_far->outcome = session.outcome();
    so_far->open_sizes = open_sizes_.follow(session.log());
    so_far->open_sizes_until = open_sizes_.last_step();
    options_.while_growing(std::move(so_far));
    // A copy shares the log, but not its annotations, so it is made less often as those grow.
    wait_ = options_.every == 0 ? 0 : std::max(options_.every, 10 * since_.seconds());
  }

 private:
  const Run& run_;
  const RunOptions& options_;
  GrowingOpenSizes open_sizes_;
  Stopwatch since_;
  double wait_;
  bool has_reported_ = false;
};

}  // namespace

std::shared_ptr<const Run> record_run(const Scene& scene, Progress* progress,
                                      const RunOptions& options) {
  constexpr int kPlotSamples = 400;
  auto run =
      std::make_shared<Run>(Run{scene, prepare(scene, progress, options.earlier.lock().get())});
  run->first_notes = notes_around(*run, 0, progress);
  Workspace workspace;
  {
    GrowthReporter growth(*run, options);
    const auto session =
        run->prepared->begin({.workspace = &workspace, .recording_budget = options.budget});
    while (!session->done()) {
      session->step_slice(progress);
      growth.report_if_due(*session);
    }
    run->log = session->named_log();
    run->outcome = session->finish();
  }
  run->open_sizes = open_sizes(run->log, kPlotSamples);
  run->open_sizes_until = run->log.last_step();
  if (!options.judges) {
    run->outcome = {};
    return run;
  }
  run->verdict = run->prepared->judge(run->outcome, run->log.positions().names, workspace, progress,
                                      options.known);
  workspace = {};
  run->verdict.obstruction = run->prepared->obstruction(run->verdict, progress);
  run->prepared->examine(*run, progress);
  run->is_finished = true;
  return run;
}

std::shared_ptr<const NoteWindow> notes_around(const Run& run, int step, Progress* progress) {
  constexpr int kStepsBefore = 256;
  constexpr std::size_t kMostSubSteps = 40'000;
  auto notes = std::make_shared<NoteWindow>(std::max(0, step - kStepsBefore));
  const auto session = run.prepared->begin({.observer = notes.get()});
  while (!session->done() && (!notes->covers(step) || notes->size() < kMostSubSteps)) {
    session->step(16);
    report(progress, std::min(1.0, static_cast<double>(session->outcome().steps) / (step + 1)));
  }
  return notes;
}

}  // namespace pathscope
