#include "explain/narration.hpp"
#include "support/check.hpp"
#include "world/maps/editing/generate.hpp"

namespace pathscope {
namespace {

MapScene large_maze() {
  MapScene scene = scene_of("SG", "dijkstra");
  scene.grid = generate(200, 200, {});
  scene.goal = {199, 199};
  return scene;
}

TEST_CASE("a step's sentence gives the real numbers and the tie") {
  Replay replay(record_run(scene_of("S.../...G")));
  CHECK(narrate(replay).sentence == "Open the start (0, 0): f = 0 + 3.41 = 3.41.");
  replay.seek(2);
  CHECK(narrate(replay).sentence ==
        "Expand (1, 1): lowest f = 1.41 + 2 = 3.41. Tied with 1 other; the larger g wins. It "
        "opens 2 nodes.");
  replay.seek(99);
  CHECK_HAS(narrate(replay).sentence, "It is the goal");
}

TEST_CASE("a cell's history lists its changes") {
  Replay replay(record_run(scene_of("S.G")));
  replay.seek(99);
  const auto history = replay.cursor().history(kForward, 1);
  REQUIRE(history.size() == 2);
  CHECK(describe_change(replay.run(), history[0]) == "Opened from (0, 0), g = 1");
  CHECK(replay.run().log.step_of(history[1]) == 2);
}

TEST_CASE("detail far into a run is made again on demand") {
  Replay replay(record_run(large_maze()));
  replay.seek(replay.last_step() - 5);
  const auto needed = replay.move_line(+1);
  REQUIRE(needed == replay.last_step() - 4);
  replay.use_notes(notes_around(replay.run(), *needed));
  REQUIRE_FALSE(replay.move_line(+1));
  CHECK(replay.sub_step()->event ==
        replay.run().log.event(replay.run().log.end_of(*needed - 1) + 1));
}

TEST_CASE("the log keeps costs of any size") {
  Log log({4, 1});
  const std::array<Event, 3> events = {
      {{EventKind::Opened, kBackward, 3, 2, (Cost{1} << 39) - 1, (Cost{1} << 36) - 1, 0, true},
       {EventKind::Improved, kForward, 1, kNoNode, 7, Cost{1} << 36},
       {EventKind::Retired, kForward, 0, 1, kInfiniteCost, 5, 9}}};
  for (const Event& event : events) CHECK(log.event(log.append(event, kNoEvent)) == event);
}

TEST_CASE("at the log's budget the search finishes unrecorded and says so") {
  const auto whole = record_run(large_maze());
  Replay replay(record_run(large_maze(), nullptr, {.budget = 10'000}));
  CHECK(replay.run().outcome == whole->outcome);
  CHECK(replay.run().log.bytes() <= 10'024);
  replay.seek(whole->log.last_step());
  CHECK(replay.step() < whole->log.last_step());
  CHECK_HAS(narrate(replay).sentence, "memory budget");
}

TEST_CASE("a cancelled run stops") {
  Progress progress;
  progress.cancel();
  CHECK_THROWS_AS(record_run(large_maze(), &progress), Cancelled);
}

}  // namespace
}  // namespace pathscope
