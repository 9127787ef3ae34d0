#include "views/search/run_feed.hpp"

#include <mutex>

namespace pathscope {
namespace {

// What a pane's last search prepared. Moving the start or the goal then prepares nothing again.
class LastPrepared {
 public:
  std::weak_ptr<const PreparedWorld> get() const {
    const std::scoped_lock lock(mutex_);
    return prepared_;
  }
  void set(const std::shared_ptr<const PreparedWorld>& prepared) {
    const std::scoped_lock lock(mutex_);
    prepared_ = prepared;
  }

 private:
  mutable std::mutex mutex_;
  std::weak_ptr<const PreparedWorld> prepared_;
};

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
  return [first_step = std::move(first_step), known = std::move(known),
          last = std::make_shared<LastPrepared>()](const RunRequest& request, Progress& progress,
                                                   Mailbox<RunDelivery>& so_far) {
    if (request.program) return record_program(request, *first_step, progress, so_far);
    std::shared_ptr<Replay> replay;
    const auto deliver = [&](std::shared_ptr<const Run> run) {
      if (!replay) {
        last->set(run->prepared);
        replay = std::make_shared<Replay>(run);
        replay->seek(*first_step);
      }
      return RunDelivery{replay, std::move(run)};
    };
    RunOptions options = {request.budget, [&](auto run) { so_far.post(deliver(std::move(run))); }};
    options.known = known.get();
    options.earlier = last->get();
    // On a huge map even a short search waits long for its verdict.
    if (is_huge(request.scene.world())) options.first_after = 0;
    return deliver(record_run(request.scene, &progress, options));
  };
}

}  // namespace pathscope
