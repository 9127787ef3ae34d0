// The executor in each of its modes, and the jobs that it runs.
#include <atomic>
#include <thread>

#include "base/error.hpp"
#include "base/parallel.hpp"
#include "events/recorder.hpp"
#include "export/figure.hpp"
#include "platform/jobs/async_value.hpp"
#include "support/check.hpp"
#include "views/common/large_map_budget.hpp"
#include "views/common/playback.hpp"

namespace pathscope {
namespace {

using Way = ExecutorSetup::Way;

// Nothing is waited for until the test says so.
void with_threads_and_slices(const std::function<void(Executor&)>& test, int places = 2) {
  for (const Way way : {Way::Threads, Way::Slices}) {
    INFO("slices: ", way == Way::Slices);
    Executor executor({way, places});
    executor.set_budget(0);
    test(executor);
  }
}

// Work that goes on until it is cancelled.
struct EndlessWork {
  std::shared_ptr<std::atomic<int>> running = std::make_shared<std::atomic<int>>(0);

  int operator()(Progress& progress) const {
    ++*running;
    const std::shared_ptr<void> leave(nullptr, [&](void*) { --*running; });
    for (;; std::this_thread::yield()) progress.report(0.5);
  }

  void await(Executor& executor, int count) const {
    for (; *running != count; std::this_thread::yield()) executor.run_slices();
  }
};

int quick_work(Progress& /*progress*/) {
  return 7;
}

TEST_CASE("background: a stale result is never current, and a cancelled one never comes") {
  with_threads_and_slices([](Executor& executor) {
    AsyncValue<int, int> tenfold(executor, [](int input, Progress& progress) {
      return input == 2 ? EndlessWork()(progress) : 10 * input;
    });
    const auto follow = [&](int input, double budget) {
      executor.set_budget(budget);
      tenfold.follow(input);
    };
    follow(1, Executor::kEndless);
    CHECK(tenfold.current());
    follow(2, 0);
    CHECK(tenfold.result() == 10);
    CHECK_FALSE(tenfold.current());
    tenfold.job().cancel();
    follow(2, Executor::kEndless);
    CHECK(tenfold.cancelled());
    CHECK_FALSE(tenfold.current());
    follow(3, Executor::kEndless);
    CHECK(tenfold.result() == 30);
  });
}

TEST_CASE("background: a part of a result stands until the whole comes, and only for its input") {
  with_threads_and_slices([](Executor& executor) {
    const auto may_end = std::make_shared<std::atomic<bool>>(false);
    AsyncValue<int, int> value(
        executor,
        [may_end](int input, Progress& progress, Mailbox<int>& so_far) {
          for (; !*may_end; std::this_thread::yield()) {
            so_far.post(input);
            progress.report(0.5);
          }
          return 10 * input;
        },
        OnFailure::OwnerShows);
    const auto await = [&](int input) {
      do {
        executor.run_slices();
        value.follow(input);
      } while (!value.current());
      return value.result();
    };
    CHECK(await(1) == 1);
    CHECK(await(2) == 2);
    *may_end = true;
    while (value.job().busy()) await(2);
    CHECK(value.result() == 20);
  });
}

TEST_CASE(
    "background: playback waits at the end of a growing run, and keeps its place for a new one") {
  Playback playback;
  playback.restart();
  playback.set_last(100, true);
  playback.suit_speed(2);
  playback.advance(1000);
  CHECK((playback.step() == 100 && playback.playing()));
  playback.set_last(5000, true);
  playback.suit_speed(2);
  CHECK((playback.step() == 100 && playback.speed == 500));

  playback.speed = 7;
  playback.set_last(9000);
  playback.suit_speed(2);
  CHECK(playback.speed == 7);

  playback.pause();
  playback.seek(4000);
  playback.set_last(10, true);
  CHECK(playback.step() == 10);
  playback.set_last(8000);
  CHECK(playback.step() == 4000);
}

TEST_CASE("background: every failure becomes a message, and takes the place of the result") {
  for (const Way way : {Way::Threads, Way::Slices, Way::AtOnce}) {
    Executor executor({way});
    executor.set_budget(Executor::kEndless);
    AsyncValue<int, int> value(executor, [](int input, Progress&) {
      if (input == 2) throw InputError("too even");
      if (input == 3) throw std::bad_alloc();
      if (input == 4) throw std::out_of_range("far out");
      return input;
    });
    value.follow(1);
    for (int input = 2; const char* words : {"too even", "not enough memory", "far out"}) {
      value.follow(input++);
      CHECK(value.result() == 0);
      CHECK_HAS(value.error(), words);
      CHECK_HAS(executor.take_notices().at(0).text, words);
    }
  }
}

TEST_CASE("background: cancelled work unwinds, also when the executor goes") {
  const EndlessWork work;
  with_threads_and_slices([&](Executor& executor) {
    Job<int> job(executor);
    job.start(work);
    work.await(executor, 1);
    job.cancel();
    work.await(executor, 0);
    executor.start(work, JobKind::Ordinary);
    work.await(executor, 1);
  });
  CHECK(*work.running == 0);
}

TEST_CASE("background: jobs on huge maps take turns, and hold no place while they wait") {
  CHECK(job_kind_for(GridWorld(Grid(2000, 1100))) == JobKind::HugeMap);
  with_threads_and_slices([](Executor& executor) {
    Job<int> first(executor);
    Job<int> second(executor);
    Job<int> small(executor);
    first.start(EndlessWork(), JobKind::HugeMap);
    second.start(quick_work, JobKind::HugeMap);
    small.start(quick_work);
    CHECK(small.take_within(Executor::kEndless) == 7);
    CHECK_FALSE(second.take_if_done());
    first.cancel();
    CHECK(second.take_within(Executor::kEndless) == 7);
  });
}

TEST_CASE("background: saving does not wait behind a full pool") {
  with_threads_and_slices(
      [](Executor& executor) {
        Job<int> endless(executor);
        Job<int> waiting(executor);
        Job<int> saving(executor);
        endless.start(EndlessWork());
        waiting.start(quick_work);
        saving.start(quick_work, JobKind::Urgent);
        CHECK(saving.take_within(Executor::kEndless) == 7);
        CHECK_FALSE(waiting.take_if_done());
      },
      1);
}

TEST_CASE("background: a job within a job needs no place, and is cancelled with it") {
  with_threads_and_slices(
      [](Executor& executor) {
        const EndlessWork work;
        Job<int> outer(executor);
        outer.start([work](Progress& progress) {
          Executor inside(ExecutorSetup::at_once(&progress));
          Job<int> inner(inside);
          inner.start(work);
          return 0;
        });
        work.await(executor, 1);
        outer.cancel();
        Job<Raster> figure(executor);
        figure.start([](Progress& progress) {
          return figure_pixels({scene_of("S.G")}, {.scale = 0.2}, &progress);
        });
        CHECK(figure.take_within(Executor::kEndless).value().width > 0);
        CHECK(*work.running == 0);
      },
      1);
}

TEST_CASE("background: in slices, no work leaves the main thread") {
  Executor executor({Way::Slices});
  const std::thread::id main_thread = std::this_thread::get_id();
  std::atomic<int> on_main = 0;
  const auto count = [&](Progress& progress) {
    CHECK(threads_for(&progress) == 1);
    parallel_for(100, threads_for(&progress),
                 [&](std::size_t, int) { on_main += std::this_thread::get_id() == main_thread; });
  };
  for (const JobKind kind : {JobKind::Ordinary, JobKind::HugeMap, JobKind::Urgent})
    executor.start(count, kind);
  executor.start(
      [&](Progress& progress) {
        Executor(ExecutorSetup::at_once(&progress)).start(count, JobKind::Ordinary);
      },
      JobKind::Ordinary);
  while (executor.has_slices()) executor.run_slices();
  CHECK(on_main == 400);
}

TEST_CASE("background: panes share the log's budget, which the largest maps halve") {
  CHECK(log_budget(GridWorld(Grid(10, 10)), 4) == kDefaultLogBudget / 4);
  CHECK(log_budget(GridWorld(Grid(5000, 4000)), 4) == kDefaultLogBudget / 8);
}

TEST_CASE("background: memory is handed back on another thread") {
  std::thread::id freed_on = std::this_thread::get_id();
  {
    Executor executor({Way::Threads});
    free_elsewhere(executor,
                   {&freed_on, [&](const void*) { freed_on = std::this_thread::get_id(); }});
  }
  CHECK(freed_on != std::this_thread::get_id());
}

}  // namespace

}  // namespace pathscope
