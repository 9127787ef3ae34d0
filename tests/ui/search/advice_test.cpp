// The window's advice: what would save expansions, and which method to use.
#include "analysis/maps/ranking.hpp"
#include "app/command.hpp"
#include "base/text.hpp"
#include "explain/effort.hpp"
#include "platform/clipboard.hpp"
#include "support/places.hpp"
#include "support/scenes.hpp"
#include "ui/driver.hpp"
#include "views/search/maps/method_text.hpp"
#include "views/search/search_view.hpp"

namespace pathscope {
namespace {

TEST_CASE("window: on brc202d the check counts what h forced, and a button tries landmarks") {
  if (!has_data()) return;
  Driver user((data_folder() / "movingai/brc202d.map.scen").string());
  user.click("Check");
  CHECK_HAS(user.probe.text, "Why 33,111 expansions?");
  CHECK_HAS(user.probe.text, "Forced by h: 33,080");
  CHECK_HAS(user.probe.text, "6,816 expansions, 79% fewer, and the path costs no more.");
  user.click("Use the heuristic Landmarks");
  CHECK(user.model.search().pane().run()->outcome.expanded == 6816);
}

TEST_CASE("on an empty map every expansion is a tie, and breaking ties saves them") {
  Scene scene = scene_of("S...../....../....../.....G");
  scene.pane().moves = Moves::Four;
  scene.pane().tie_break = TieBreak::SmallerG;
  const Effort effort = explain_effort(*record_run(scene));
  CHECK_HAS(effort.sentence, "Forced by h: 0, ");
  CHECK_HAS(effort.sentence, "Ties: 24, ");
  const auto ties =
      std::ranges::find(effort.savings, "Break ties by the larger g", &Saving::change);
  REQUIRE(ties != effort.savings.end());
  CHECK(ties->expanded == 9);
}

TEST_CASE("each saving is what its settings give, in every world") {
  for (const char* name :
       {"example:welcome", "example:road-and-swamp", "example:romania", "example:eight-puzzle"}) {
    Scene scene = scene_of_pane(load(name).scene, 0);
    scene.pane().choose("dijkstra");
    const auto run = record_run(scene);
    const Effort effort = explain_effort(*run);
    REQUIRE_MESSAGE(!effort.savings.empty(), std::string(name));
    for (const Saving& saving : effort.savings) {
      scene.pane() = saving.settings;
      const auto tried = record_run(scene);
      CHECK(tried->outcome.expanded == saving.expanded);
      CHECK(*tried->verdict.cost == doctest::Approx(*run->verdict.cost));
    }
  }
}

std::size_t row_named(const Comparison& tried, std::string_view name) {
  const auto row = std::ranges::find(tried.table.rows, name, &Table::Row::name);
  REQUIRE_MESSAGE(row != tried.table.rows.end(), std::string(name));
  return row - tried.table.rows.begin();
}

TEST_CASE("the ranking's figures are those worked out by hand") {
  const Scene scene = scene_of("......./......./.S.#.G./...#.../...#...");
  const Comparison tried = try_methods(map_scene(scene), {{{1, 2}, {5, 2}}}, 1);
  const Means& grid = tried.table.rows[row_named(tried, "A*")].values;
  CHECK(*grid[0] == doctest::Approx(2 + 2 * kRootTwo));
  CHECK(*grid[1] == 2);
  CHECK(*grid[2] == doctest::Approx(0.5));
  const Means& taut = tried.table.rows[row_named(tried, "Taut string")].values;
  CHECK(*taut[0] == doctest::Approx(1 + 2 * std::hypot(1.5, 0.5)));
  CHECK(*taut[2] == doctest::Approx(0));
  CHECK(*tried.table.rows[ranking(tried, Criterion::Cost).front()].values[0] ==
        doctest::Approx(*taut[0]));
}

TEST_CASE("a method that ignores a part of the scene is not ranked") {
  const auto why_apart = [](const Scene& scene, const char* method) {
    const Comparison tried = try_methods(map_scene(scene), {}, 3);
    const std::size_t row = row_named(tried, method);
    CHECK(contains(ranking(tried, Criterion::Time), row) == tried.methods[row].why_apart.empty());
    return tried.methods[row].why_apart;
  };
  const Scene terrain = scene_of("S..5../...5../...5.G");
  CHECK(why_apart(terrain, "Breadth-first") == "It ignores what the terrain costs.");
  CHECK_HAS(why_apart(terrain, "Jump point search"), "needs all free cells to cost the same");
  CHECK(why_apart(terrain, "Theta*").empty());
  Scene plain = scene_of("S...../....../....../.....G");
  plain.pane().agent.inflation = 2;
  CHECK_HAS(why_apart(plain, "Jump point search"), "Inflation");
  plain.pane() = {};
  plain.pane().moves = Moves::Four;
  CHECK(why_apart(plain, "Theta*") == "Its path leaves the four directions.");
}

TEST_CASE("window: a ranked method opens in a pane, and the winner's command gives its result") {
  Driver user("example:welcome");
  user.model.search().comparer.ranked_queries = 3;
  user.choose("Compare", "Which should I use?");
  const Comparison tried = *user.model.search().comparer.result();
  const std::size_t winner = ranking(tried, Criterion::Cost).front();
  user.click("Copy command");
  const std::string copied = clipboard_text();
  const std::vector<std::string_view> words = split(copied, " ");
  const Json solved = command([&] {
                        std::vector<std::string> arguments(words.begin() + 1, words.end());
                        arguments.emplace_back("--json");
                        return arguments;
                      }())
                          .json();
  user.click("method " + tried.table.rows[winner].name);
  REQUIRE(user.scene().panes.size() == 2);
  CHECK(user.scene().pane(1) == tried.methods[winner].settings);
  CHECK(solved.at("expanded").number() == user.model.search().pane(1).run()->outcome.expanded);
  user.key("Ctrl+Z");
  CHECK(user.scene().panes.size() == 1);
}

TEST_CASE("window: the ranking keeps a robot's radius, and says so if no method takes the scene") {
  Scene scene = scene_of("........../.S......../........../....##..../........G./..........");
  scene.pane().agent.radius = 0.7;
  Driver user(scene);
  Comparer& comparer = user.model.search().comparer;
  comparer.ranked_queries = 5;
  user.choose("Compare", "Which should I use?");
  for (const std::size_t row : ranking(*comparer.result(), Criterion::Clearance))
    CHECK_MESSAGE(*comparer.result()->table.rows[row].values[2] > 0.69,
                  comparer.result()->table.rows[row].name);
  user.model.document().edit([](Scene& changed) {
    changed.pane().agent = {.inflation = 2};
    changed.pane().sensor = 2;
  });
  user.settle();
  CHECK_HAS(user.probe.text, "No method takes all of this scene.");
}

TEST_CASE("a file's name stays text in a copied command and in copied code") {
  PaneSettings saved;
  saved.weight = 2;
  CHECK(as_command({}, "it's $(x).json", saved) ==
        R"(pathscope solve 'it'\''s $(x).json' --algorithm astar --set weight=1)");
  CHECK_HAS(as_cpp(saved, "a\"b\\c", {1, 2}, {3, 4}), R"(Map::load("a\"b\\c"))");
}

}  // namespace
}  // namespace pathscope
