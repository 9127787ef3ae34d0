#include "io/files.hpp"

#include "api/maps/trial.hpp"
#include "catalog/maps/prepared_map.hpp"
#include "io/load.hpp"
#include "io/scene/examples.hpp"
#include "io/scene/scene_file.hpp"
#include "support/check.hpp"
#include "support/places.hpp"

namespace pathscope {
namespace {

constexpr const char* kSmallMap = "type octile\nheight 2\nwidth 3\nmap\n.@G\nSTW\n";

std::string as_utf16(std::string_view text, bool big_endian) {
  std::string bytes = big_endian ? "\xfe\xff" : "\xff\xfe";
  for (const char letter : text)
    bytes += big_endian ? std::string{'\0', letter} : std::string{letter, '\0'};
  return bytes;
}

std::vector<std::string> ordinary_variations(const std::string& text) {
  const auto ending_lines_with = [&](const char* ending) {
    std::string changed;
    for (const char letter : text) changed += letter == '\n' ? ending : std::string(1, letter);
    return changed;
  };
  return {ending_lines_with("\r\n"), ending_lines_with("\r"), ending_lines_with(" \t\n\n"),
          "\xef\xbb\xbf" + text,     "\n\n" + text,           text.substr(0, text.size() - 1),
          lower_case(text),          as_utf16(text, true),    as_utf16(text, false)};
}

TEST_CASE("ordinary variations of a file give the clean file's scene") {
  const ScratchFolder folder;
  folder.write("small.map", kSmallMap);
  for (const std::string& clean :
       {std::string("S.#\n.9G\n"), std::string(kSmallMap), describe(scene_of("S.#/.9G")),
        std::string("version 1\n0\tmaps/small.map\t3\t2\t0\t0\t0\t1\t1.0\n")}) {
    const Scene expected = load(folder.write("clean", clean)).scene;
    for (const std::string& varied : ordinary_variations(clean)) {
      INFO(in_quotes(varied));
      CHECK(load(folder.write("карта 地図.bin", varied)).scene == expected);
    }
  }
}

TEST_CASE("Moving AI's letters, and its old and new scenarios") {
  const ScratchFolder folder;
  CHECK(load(folder.write("My Small.map", kSmallMap)).scene.map().grid == scene_of(".#./.##").grid);
  const std::vector<Query> expected = {{{0, 0}, {0, 1}, 1}};
  CHECK(
      load(folder.write("a", "version 1.0\n0 C:\\maps\\my small.map 3 2 0 0 0 1 1.00\n")).queries ==
      expected);
  CHECK(load(folder.write("b", "0\tMy Small.map\t0\t0\t0\t1\t1\n")).queries == expected);
}

TEST_CASE("a bad file gives its name, line and cause") {
  const ScratchFolder folder;
  folder.write("small.map", kSmallMap);
  const std::string scene =
      "{\"format\": \"pathscope-scene\",\n\"version\": 1,\n\"map\": [\"..\"],\n";
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"", "bad: is empty"},
      {"S..\n\n.?.\n", "bad:3: '?' in column 2 has no known meaning"},
      {"S..\n..\n", "bad:2: this row has 2 cells, but the first has 3"},
      {"S..\n..S\n", "bad:2: a second start"},
      {"type octile-corner\n", "bad:1: maps of type 'octile-corner' are not supported"},
      {"type octile\nheight 3\nwidth 1\nmap\n.\n",
       "bad:5: the map has 1 row, but the header says 3"},
      {"type octile\nheight 9000\nwidth 9000\nmap\n", "bad:4: a map of 9000 by 9000 is too large"},
      {"version 1\n0 small.map 4 2 0 0 0 1 1\n",
       "the scenario is for a map of 4 by 2, but the map is 3 by 2"},
      {"version 1\n0 small.map 3 2 0 0 0 x 1\n",
       "bad:2: the goal's y must be a whole number, not 'x'"},
      {"version 1\n0 gone.map 3 2 0 0 0 1 1\n", "its map, 'gone.map', is not in the same folder"},
      {scene, "bad:3: broken JSON"},
      {"// mine\n" + scene + "}", "bad:1: broken JSON: it cannot hold comments"},
      {scene + "\"start\": [7, 0]}", "bad:4: 'start' is outside the 2 by 1 map"},
      {scene + "\"strat\": [0, 0]}", "bad:4: 'strat' is not known here"},
      {scene + "\"plan\": {\n\"weight\": -1\n}}", "bad:5: weight must be a number from 0"},
      {R"({"format": "pathscope-scene", "version": 99})",
       "version 99 of pathscope-scene, from a newer Pathscope"},
      {"{\"a\":" + std::string(100'000, '['), "nested more than 64 deep"},
  };
  for (const auto& [text, message] : cases) {
    const std::string path = folder.write("bad", text);
    CHECK_HAS(error_of([&] { load(path); }), message);
  }
  CHECK_HAS(error_of([&] { load(folder.path("missing")); }),
            "missing: cannot be read: No such file");
  CHECK_HAS(error_of([&] { load(folder.path()); }), "Is a directory");
}

TEST_CASE("a scene survives saving, with every setting") {
  Random random(3);
  for (int round = 0; round < 50; ++round) {
    Scene scene = random_scene(random, 12, true);
    scene.title = "\"Quotes\", \\ and 地図\n";
    PaneSettings& pane = scene.pane() = {random_movement(random), "fringe"};
    std::tie(pane.heuristic, pane.weight, pane.tie_break, pane.reopen, pane.max_expansions) =
        std::tuple("zero", random.real(0, 9), TieBreak::Newest, true, round);
    REQUIRE(scene_from_json(Json::parse(describe(scene))) == scene);
  }
}

TEST_CASE("a scene saved in version 1 opens whole") {
  Scene expected = scene_of("S.#9/.2.G", "fringe");
  expected.map().grid.set({1, 0}, terrain_costing(0.4));
  expected.title = "Version 1";
  expected.note = "Every field differs from its default.";
  PaneSettings& pane = expected.pane() = {{Moves::Four, Corners::Touch, 1.5}, "fringe"};
  std::tie(pane.heuristic, pane.weight, pane.tie_break, pane.reopen, pane.max_expansions) =
      std::tuple("euclidean", 1.25, TieBreak::Oldest, true, 500);
  expected.pane().smooth = true;
  expected.pane().own["clutter"] = 0.25;
  expected.pane().agent.radius = 0.5;
  expected.pane().landmarks = {{0, 1}};
  expected.panes = {expected.pane(), pane_of("jps", "dx + dy")};
  std::tie(expected.pane().partition, expected.pane().cell_size, expected.pane().cluster,
           expected.pane().sensor) = std::tuple("navmesh", 2, 5, 3);
  expected.pane().regions = RegionKind::Rooms;
  expected.pane().changes = {{2, {1, 1}, kWall}, {3, {1, 1}, terrain_costing(0.4)}};
  const Mix mix = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12};
  const Group group = {Group::Kind::Prey,
                       {{{{0, 0}, {1, 1}}, 3, 0.5}},
                       {{1, 0}},
                       mix,
                       {.seek = 1},
                       Group::Trigger::Time,
                       9,
                       {2, 1},
                       1,
                       3,
                       5,
                       2,
                       90,
                       2,
                       1};
  expected.map().crowd = {{group}, {{{{2, 0}, {3, 1}}, 1}}, 4, 2, 100, true, 30, 1, 2};
  expected.mode = Mode::Fields;
  expected.seed = 7;
  expected.map().cover = 0.6;
  expected.map().shapes = {Shape::circle({1, 1.5}, 0.25),
                           Shape::rectangle({0, 0}, {1, 2}),
                           {Shape::Kind::Polygon, {{0, 0}, {1, 0}, {0, 1}}}};
  expected.map().field = {
      {2, 50, 4, 0.2, 0.25, 900, false, true, Escape::Guided, true, false, 0.5, 9},
      {{{1, 1}, 5, 3}},
      {{{0, 1}, {3, 0}}},
      {{{{0, 0}, {2, 2}}, 0.5, 0.1}}};
  CHECK(scene_from_json(Json::parse(describe(expected))) == expected);
  CHECK(load((project_root() / "tests/files/scene-v1.json").string()).scene == expected);
}

TEST_CASE("saving replaces a file whole, and leaves nothing behind when it fails") {
  const ScratchFolder folder;
  const std::string path = folder.write("scene", "old");
  std::filesystem::create_symlink(path, folder.path("link"));
  save_file(folder.path("link"), "new");
  CHECK(read_file(path) == "new");
  CHECK_HAS(error_of([&] { save_file(folder.path("no/such"), "x"); }),
            "cannot be saved: No such file");
  std::filesystem::permissions(path, std::filesystem::perms::owner_read);
  CHECK_HAS(error_of([&] { save_file(path, "newer"); }), "read-only");
  CHECK(read_file(path) == "new");
  CHECK(std::distance(std::filesystem::directory_iterator(folder.path()), {}) == 2);
}

TEST_CASE("every example opens, with a title and a note") {
  for (const Example& example : examples()) {
    Scene scene = load(std::string("example:") + example.id).scene;
    settle_endpoints(scene);
    CHECK_FALSE(scene.title.empty());
    CHECK_FALSE(scene.note.empty());
    if (scene.mode == Mode::Search) CHECK(solve(scene).verdict.fault == "");
  }
}

TEST_CASE("A* and jump point search reproduce a sample of the published lengths" *
          doctest::skip(!has_data())) {
  for (const std::string& file : scenario_files()) {
    const Loaded loaded = load(file);
    const Map map = Map::load(file);
    std::array planners = {Solver(map), Solver(map, {{"algorithm", "jps"}})};
    for (const Trial& trial :
         run_trials(planners, loaded.queries, sample_evenly(loaded.queries.size(), 25), 2)) {
      INFO(file, " query ", trial.query);
      if (!trial.skipped)
        CHECK(trial.cost.value_or(0) == Near{*loaded.queries[trial.query].expected, 0.01});
    }
  }
}

}  // namespace
}  // namespace pathscope
