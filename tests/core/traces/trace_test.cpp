// Searches that ran elsewhere.
#include <fmt/format.h>

#include "explain/difference.hpp"
#include "explain/narration.hpp"
#include "io/scene/scene_file.hpp"
#include "io/traces/trace_writer.hpp"
#include "support/check.hpp"
#include "support/places.hpp"

namespace pathscope {
namespace {

// From lines of "type x y [parent-x parent-y] g f".
std::string json_lines(std::string_view events) {
  std::string text;
  for (const std::string_view event : split(events, "/")) {
    const auto words = split(event, " ");
    text += fmt::format(R"({{"type": "{0}", "id": "{1},{2}", "x": {1}, "y": {2})", words[0],
                        words[1], words[2]);
    if (words.size() == 7) text += fmt::format(R"(, "pId": "{},{}")", words[3], words[4]);
    if (words.size() > 3)
      text += fmt::format(R"(, "g": {}, "f": {})", words[words.size() - 2], words.back());
    text += "}\n";
  }
  return text;
}

std::shared_ptr<const Run> play_over(const std::string& map, std::string_view events) {
  MapScene trace = map_scene(load_bytes(json_lines(events)).scene);
  trace.settings.moves = Moves::Eight;
  Scene scene = over_map(trace, scene_of(map));
  scene.pane().corners = Corners::Avoid;
  return record_run(scene);
}

TEST_CASE("each kind of fault in a trace is found at its step and line") {
  const auto run =
      play_over("S#./..G",
                "source 0 0/destination 2 1/generate 0 0 0 2/expand 0 0 0 2/generate 0 1 0 0 1 3/"
                "generate 1 1 0 0 1.41 2.41/expand 0 1 0 0 1 3/expand 1 1 0 0 1.41 2.41/generate 2 "
                "1 1 1 3 3/end 2 1");
  REQUIRE(run->check.faults.size() == 3);
  const auto told = [&](int index) {
    const TraceFault& fault = run->check.faults[index];
    return fmt::format("{} {} {}", fault.step, fault.line, fault.sentence);
  };
  CHECK(told(0) == "1 6 (0, 0) to (1, 1) cuts a corner.");
  CHECK(told(1) == "2 7 (0, 1) is expanded at f = 3.00, while (1, 1) is open at f = 2.41.");
  CHECK(told(2) == "3 9 (2, 1) gets g = 3, but by way of (1, 1) it is 1.41 + 1 = 2.41.");
  CHECK(run->verdict.finding == Verdict::Finding::Illegal);
}

TEST_CASE("a trace's legal path may still be too long, missing or unfinished") {
  const std::string begin =
      "source 0 0/destination 1 1/generate 0 0 0 2/expand 0 0 0 2/generate 1 0 0 0 1 2";
  const auto longer =
      play_over("S./.G", begin + "/expand 1 0 0 0 1 2/generate 1 1 1 0 2 2/expand 1 1 1 0 2 2");
  CHECK(longer->check.faults.empty());
  CHECK(longer->verdict.headline() == "Not shortest, 2.00");
  CHECK(first_difference(*longer, *record_run(scene_of("S./.G")))->sentence ==
        "At step 2, the trace expands (1, 0) at f = 2, and A* expands (1, 1) at f = 1.41.");
  CHECK(play_over("S./.G", begin + "/expand 1 0 0 0 1 2")->verdict.finding ==
        Verdict::Finding::Missed);
  CHECK(play_over("S./.G", begin)->outcome.status == Status::Limit);
}

TEST_CASE("every step of an unfinished trace can be gone through line by line") {
  for (const char* events :
       {"expand 0 0/generate 1 0 0 0 1 2", "source 0 0/destination 2 0/generate 1 0 0 0 1 2",
        "generate 0 0/end 0 0"}) {
    const auto run = play_over("S.G", events);
    for (int step = 0; step <= run->log.last_step(); ++step)
      CHECK(!run->first_notes->sub_steps(step).empty());
  }
}

TEST_CASE("parents that run in a circle are an illegal path") {
  const auto run = play_over(
      "S.G", "source 0 0/generate 1 0 0 0 1 1/generate 2 0 1 0 2 2/update 1 0 2 0 3 3/end 2 0");
  CHECK(run->verdict.finding == Verdict::Finding::Illegal);
}

TEST_CASE("ids beyond 64 bits stay apart, in JSON and in YAML") {
  const std::string events = R"([{"type": "expand", "id": 100000000000000000001, "x": 0, "y": 0},
    {"type": "generate", "id": 100000000000000000002, "x": 1, "y": 0, "pId": 100000000000000000001},
    {"type": "generate", "id": "z", "x": 0, "y": 1, "pId": 100000000000000000001}])";
  for (const std::string& text :
       {"{\"events\": " + events + "}", "version: 1.4.0\nevents: " + events, events})
    CHECK(load_bytes(text).scene.pane().trace.of_cells->events[2].parent == Cell{0, 0});
}

TEST_CASE("a trace that cannot be played says where and why") {
  const ScratchFolder folder;
  for (const auto& [events, cause] :
       {std::pair{"source 0 0/generate 1 0 5 5 1 1", ":2: 'pId' is '5,5', which no earlier"},

        {"source 0 0/end 0 0/source 1 1", ":3: a second search"},
        {"source 0 0", "has no events that"},
        {"expand 0 0/expand 1 } 0 0", ":2: broken JSON"},
        {"expand 30000 30000", "too large"}}) {
    CHECK_HAS(error_of([&, text = json_lines(events)] { load(folder.write("t", text)); }), cause);
  }
}

TEST_CASE("a trace finds its map beside it, or by name") {
  const ScratchFolder folder;
  const std::string events = json_lines("expand 0 0/expand 0 1");
  CHECK(load(folder.write("a.trace.jsonl", events)).scene.pane().lacks_its_world());
  folder.write("a.txt", ".#\n..\n");
  CHECK(load(folder.path("a.trace.jsonl")).scene.map().grid.count(kWall) == 1);
  CHECK(load(folder.write("b", "{\"type\": \"map\", \"file\": \"a.txt\"}\n" + events))
            .scene.map()
            .grid.count(kWall) == 1);
  CHECK_HAS(
      error_of([&] { load(folder.write("c", "{\"type\": \"map\", \"file\": \"c\"}\n" + events)); }),
      "is a trace, and not a map");
}

TEST_CASE("our own runs come back from a trace the same, and without a fault") {
  Random random(8);
  for (int round = 0; round < 120; ++round) {
    const char* algorithm = std::array{"astar", "dijkstra", "jps", "greedy"}[round % 4];
    MapScene scene = random_scene(random, 14, round % 4 < 2);
    scene.settings = {random_movement(random), algorithm};
    INFO(describe(scene));
    const auto own = record_run(scene);
    const MapScene back = map_scene(load_bytes(to_posthoc(*own)).scene);
    const auto played = record_run(back);
    CHECK(played->check.summary() == "No fault found in its steps");
    CHECK(played->outcome.path == own->outcome.path);
    CHECK(played->verdict.finding == own->verdict.finding);
    CHECK_FALSE(first_difference(*own, *played));
    CHECK(load_bytes(scene_to_json(back).dump()).scene == back);
  }
}

TEST_CASE("public data: both traces play" * doctest::skip(!has_data())) {
  for (const auto& [name, events, expansions] :
       {std::tuple{"astar.trace.yaml", 2581, 710}, {"jps.trace.json", 83, 24}}) {
    Replay replay(record_run(load((data_folder() / "traces" / name).string()).scene));
    const Run& run = replay.run();
    CHECK(run.scene.pane().trace.of_cells->events_in_file == events);
    CHECK(run.log.expansions_until(replay.last_step()) == expansions);
    CHECK(run.outcome.path.front() == Point(8, 15));
    CHECK(run.outcome.path.back() == Point(3, 43));
    CHECK(*run.verdict.cost == Near{58.6569, 1e-4});
    CHECK(run.check.faults.empty());
    CHECK_FALSE(run.verdict.shortest);
    replay.seek(1);
    CHECK_HAS(narrate(replay).sentence, "Expand (8, 15): f = 0 + 30.07");
  }
}

}  // namespace
}  // namespace pathscope
