#include "views/search/run_feed.hpp"

namespace pathscope {
namespace {

RunDelivery record_program(const RunRequest& request, const std::atomic<int>& first_step,
                           Progress& progress, Mailbox<RunDelivery>& so_far) {
  const auto deliver = [&](const std::shared_ptr<const Run>& run) {
    const auto replay = std::make_shared<Replay>(run);
    replay->seek(first_step);
    return RunDelivery{replay, run};
  };
  return deliver(run_program(
      *request.program, request.scene,
      {request.budget, [&](const auto& part) { so_far.post(deliver(part)); }}, &progress));
}

}  // namespace

RunFeed::GrowingWork recording_work(std::shared_ptr<const std::atomic<int>> first_step,
                                    std::shared_ptr<KnownReferences> known) {
  return [first_step = std::move(first_step), known = std::move(known)](
             const RunRequest& request, Progress& progress, Mailbox<RunDelivery>& so_far) {
    if (request.program) return record_program(request, *first_step, progress, so_far);
    std::shared_ptr<Replay> replay;
    const auto deliver = [&](std::shared_ptr<const Run> run) {
      if (!replay) {
        replay = std::make_shared<Replay>(run);
        replay->seek(*first_step);
      }
      return RunDelivery{replay, std::move(run)};
    };
    RunOptions options = {request.budget, [&](auto run) { so_far.post(deliver(std::move(run))); }};
    options.known = known.get();
    // On a huge map even a short search waits long for its verdict.
    if (is_huge(request.scene.world())) options.first_after = 0;
    return deliver(record_run(request.scene, &progress, options));
  };
}

}  // namespace pathscope
