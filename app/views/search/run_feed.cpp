#include "views/search/run_feed.hpp"

#include "analysis/maps/prepared_query.hpp"

namespace pathscope {
namespace {

// What a program has printed later can change how its beginning is read, so every part is a run of
// its own.
RunDelivery record_program(const RunRequest& request, const std::atomic<int>& first_step,
                           Progress& progress, Mailbox<RunDelivery>& so_far) {
  const MapScene asked = as_asked(map_scene(request.scene, 0, "a program"));
  const MapScene told = as_told(*request.program, asked);
  const auto play = [&](CellTrace answer, bool is_whole) {
    auto run = record_run(playing_answer(told, std::move(answer), request.program->stated),
                          &progress, {.budget = request.budget, .judges = is_whole});
    if (is_whole && told.grid != asked.grid) run = priced_on(asked.grid, *run, &progress);
    const auto replay = std::make_shared<Replay>(run);
    replay->seek(first_step);
    return RunDelivery{replay, run};
  };
  return play(ask_program(*request.program, asked, &progress,
                          [&](CellTrace part) { so_far.post(play(std::move(part), false)); }),
              true);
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
