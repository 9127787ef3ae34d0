// Users' own files: matrices, pictures and robots' maps.
#include <fmt/format.h>

#include "io/files.hpp"
#include "io/maps/text_map.hpp"
#include "io/pictures/png.hpp"
#include "io/scene/scene_file.hpp"
#include "support/check.hpp"
#include "support/places.hpp"

namespace pathscope {
namespace {

using namespace std::string_literals;

std::string rows_in(const std::string& bytes) {
  return text_picture(map_scene(load_bytes(bytes).scene), {});
}
std::string refusal_of(const std::string& bytes) {
  return error_of([&] { load_bytes(bytes); });
}

std::string as_utf16(std::string_view ascii) {
  std::string bytes = "\xff\xfe";
  for (const char letter : ascii) bytes += {letter, '\0'};
  return bytes;
}

constexpr const char* kRosKeys =
    "resolution: 0.5\norigin: [1, 2, 0]\noccupied_thresh: 0.65\nfree_thresh: 0.196\n";

MapScene ros_scene(const std::string& more,
                   const std::string& picture = "P2 4 1 255 0 205 254 50") {
  const ScratchFolder folder;
  folder.write("地図.pgm", picture);
  return map_scene(load(folder.write("карта", fmt::format("# A map\nimage: maps/地図.pgm\n{}{}",
                                                          kRosKeys, more)))
                       .scene);
}

std::string saved_row(const MapScene& scene) {
  return scene_to_json(scene).at("map").items()[0].text();
}

TEST_CASE("a matrix gives the same map however it was written") {
  for (const std::string& text :
       {"0,1,0\n0,0,1\n"s,
        "0;1;0\r\n0;0;1"s,
        "0\t1\t0\n\n0\t0\t1\n"s,
        " 0 1  0 \n 0 0 1\n"s,
        "010\n001\n"s,
        "```csv\n0,1,0\n0,0,1\n```\n"s,
        "My floor 1,,\na,b,c\n0,1,0,\n0,0,1,\n,,\n"s,
        "0,1,2\n0,1,0\n0,0,1\n"s,
        ",0,1,2\n0,0,1,0\n1,0,0,1\n"s,
        "\t0\t1\t2\n0\t0\t1\t0\n1\t0\t0\t1\n"s,
        "sep=;\n0,0;1,0;0,0\n0,0;0,0;1,0\n"s,
        "\"0\",\"1\",\"0\"\n\"0\",\"0\",\"1\"\n"s,
        "0.0e+00 1.0e+00 0.0e+00\n0.0e+00 0.0e+00 1.0e+00\n"s,
        "FALSE,TRUE,FALSE\nFALSE,FALSE,TRUE\n"s,
        "[[0, 1, 0], [0, 0, 1]]"s,
        "grid = np.array([[0., 1., 0.],  # top\n  [0., 0.,\n 1.]], dtype=float)\n"s,
        "[[0 1 0]\n [0 0 1]]\n"s,
        "[0, 1, 0],\n[0, 0, 1]\n"s,
        as_utf16("0\t1\t0\r\n0\t0\t1\r\n"),
        "\xef\xbb\xbf"s + "0,1,0\n0,0,1"}) {
    CHECK_MESSAGE(rows_in(text) == ".#.\n..#\n", text);
  }
  CHECK(load_bytes("111\n111\n").format == Format::TextMap);
}

TEST_CASE("a broken matrix is refused with its cause, and no row is taken for a title") {
  for (const auto& [text, cause] :
       {std::pair{"0,1,0\n0,1\n", "this row has 2 cells, but the first has 3"},
        {"0,y,0\n0,0,1\n", "'y' in column 2"},
        {"o,1,0\n0,0,1\n", "'o' in column 1"},
        {"0,1,0\n0,,1\n", "the empty cell in column 2"},
        {"0,1,0\n0,2,1\n", "'2' in column 2"},
        {"[[0,1],[0,", "cut short"},
        {"[[0, 1, 0],\n x, [1, 0, 0]]", "'x' stands between two rows"},
        {"[[0, 1, ..., 0]]", "NumPy has left out cells"}}) {
    CHECK_HAS(refusal_of(text), cause);
  }
}

TEST_CASE("pictures of any depth give the same walls") {
  const std::vector<std::uint8_t> greys = {255, 0, 128, 200, 255, 127};
  const std::vector<std::uint8_t> colours = {0, 0, 0, 0,  255, 0,   0,   255, 255, 255, 0,  255,
                                             0, 0, 0, 60, 255, 255, 255, 255, 0,   0,   90, 255};
  for (const std::string& bytes :
       {"P2\n# a comment\n3 2\n15\n15 0 8\n12 15 7\n"s, "P5 3 2 255\n\xff\0\x80\xc8\xff\x7f"s,
        "P5\r\n3 2\r\n255\r\n\xff\n\x80\xc8\xff\x7f"s,
        "P5 3 2 65535\n\xff\0\0\xff\x90\0\xc8\0\xff\0\x70\xff"s, to_png(3, 2, greys),
        to_png(3, 2, colours)}) {
    CHECK_MESSAGE(rows_in(bytes) == ".#.\n..#\n", bytes);
  }
}

TEST_CASE("a floor plan's cells are walls by the share that is covered") {
  const auto walls = [&](const FloorPlan& settings) {
    return saved_row(
        map_scene(load_bytes("P2 5 2 1  0 1 0 0 0  1 1 0 1 1", {{.floor_plan = settings}}).scene));
  };
  CHECK(walls({.pixels = 2, .wall_share = 0}) == "###");
  CHECK(walls({.pixels = 2, .wall_share = 0.5}) == ".##");
  CHECK(walls({.pixels = 2, .wall_share = 0.75}) == ".#.");
  CHECK(walls({.invert = true}) == ".#...");
}

TEST_CASE("a picture that is cut short anywhere, or too large, is refused") {
  const std::string png = to_png(Grid(9, 7));
  for (std::size_t size = 4; size < png.size(); ++size)
    CHECK_HAS(refusal_of(png.substr(0, size)), "cut short");
  CHECK_HAS(refusal_of("P5 8000 8000 255\nabc"), "cut short");
  CHECK_HAS(refusal_of("P2 2 2 255 1 2 3"), "cut short");
  CHECK_HAS(refusal_of("P5 30000 30000 255\n"), "too large");
  CHECK_HAS(refusal_of("P2 1 1 15 16"), "above the largest grey");
  CHECK_HAS(refusal_of("\xff\xd8\xff\xe0"), "JPEG");
}

TEST_CASE("a ROS map is read by its thresholds and its mode") {
  CHECK(saved_row(ros_scene("negate: 0\n")) == "#?.#");
  CHECK(saved_row(ros_scene("Negate: True\nmode: TRINARY\n")) == ".##?");
  CHECK(saved_row(ros_scene("negate: false\nmode: raw\n")) == ".??5");
  // (1 - 128/255 - 0.196) / (0.65 - 0.196) is 67%.
  CHECK(saved_row(ros_scene("negate: 0\nmode: scale\n", "P2 3 1 255 0 128 254")) == "#7.");
  CHECK(saved_row(ros_scene(
            "negate: 0\n",
            to_png(2, 1, std::vector<std::uint8_t>{255, 255, 255, 254, 255, 255, 255, 255}))) ==
        "?.");
  CHECK_HAS(error_of([] { ros_scene(""); }), "lacks 'negate'");
  CHECK_HAS(error_of([] { ros_scene("negate: 0\nresolution: .nan\n"); }), "given twice");
  CHECK_HAS(error_of([] { ros_scene("negate: 0\n", "junk"); }), "is no PNG, PGM, BMP or JPEG");
  CHECK_HAS(refusal_of("image: a\nresolution: 0,05\n"), "'resolution' must be a number");
  CHECK_HAS(refusal_of("image: a\nx: " + std::string(100'000, '[')), "nested more than 64 deep");
  CHECK_HAS(refusal_of("image: &a [*a]\n"), "must be a single value");
}

TEST_CASE("metres run up from the lower left corner") {
  const MapFrame frame = MapFrame::from_lower_left(0.5, {1, 2}, 0, 4);
  CHECK(frame.to_metres({0, 3}) == Point(1.25, 2.25));
  CHECK(frame.to_metres({2, 0}) == Point(2.25, 3.75));
  const MapFrame turned = MapFrame::from_lower_left(1, {0, 0}, std::acos(0.0), 1);
  CHECK(glm::distance(turned.to_metres({2, 0}), Point(-0.5, 2.5)) == Near{0});
  CHECK(glm::distance(turned.from_metres({-0.5, 2.5}), Point(2, 0)) == Near{0});
}

TEST_CASE("unknown cells can be taken for free, and survive saving") {
  MapScene scene = ros_scene("negate: 0\n");
  find_parameter(map_parameters(), "unknown")->set(scene, 1);
  CHECK(text_picture(scene, {}) == "#..#\n");
  CHECK(load_bytes(scene_to_json(scene).dump()).scene == scene);
}

TEST_CASE("a scene saved in version 2 opens whole") {
  const std::string file = (project_root() / "tests/files/scene-v2.json").string();
  const MapScene scene = map_scene(load(file).scene);
  CHECK(scene.frame == MapFrame{0.05, {-1, 2.5}, 0.25});
  CHECK(scene.unknown->count(scene.grid) == 2);
  CHECK(scene.grid.is_free({3, 1}));
  REQUIRE((scene.settings.source == PaneSource::Trace));
  CHECK(scene.settings.trace.of_cells->name == "mine.jsonl");
  CHECK(scene.settings.trace.of_cells->events.back() ==
        CellEvent{CellEvent::Type::Expanded, {1, 0}, Cell{0, 0}, 10, 10, 0, 7});
  CHECK(solve(scene).cost() == 1);
}

TEST_CASE("a scene saved in version 3 opens whole") {
  const Scene whole = load((project_root() / "tests/files/scene-v3.json").string()).scene;
  const MapScene scene = map_scene(whole);
  for (const auto& [cell, cost] :
       {std::pair{Cell{1, 0}, 250.0}, {{0, 1}, 0.1}, {{1, 1}, 0.05}, {{2, 1}, 1.414}})
    CHECK(terrain_cost(scene.grid.at(cell)) == cost);
  CHECK(scene.settings.movement() == Movement{Moves::Eight, Corners::Avoid, 1.4, MoveCost::Enter});
  CHECK(scene.settings.landmark_count == 2);
  CHECK(scene.settings.own ==
        std::map<std::string, double>{{"depth", 7}, {"first_weight", 2}, {"weight_step", 0.25}});
  CHECK(*scene.settings.table == HeuristicTable{3, {2.5, 1, 0, 3, 2, 1}});
  CHECK(terrain_cost(scene.settings.changes.at(0).terrain) == 12.5);
  CHECK(whole.pane(1).method() == kProgramId);
  const CellTrace& trace = *whole.pane(2).trace.of_cells;
  CHECK((trace.events.back().is_backward && trace.path.size() == 3 && trace.stray_lines == 2 &&
         !trace.names_goal));
  CHECK((trace.infers_expansions && trace.infers_parents && trace.is_swapped && trace.was_asked));
  CHECK((trace.map_goal == Cell{2, 1} && trace.declared == DeclaredMethod{false, true, true}));
}

TEST_CASE("numbers are read and written alike in a German locale") {
  const std::string json = scene_to_json(ros_scene("negate: 0\n")).dump();
  const GermanLocale german;
  if (!german.is_installed()) MESSAGE("de_DE is not installed, so only C++'s own locale is German");
  const MapScene scene = ros_scene("negate: 0\n");
  CHECK(scene.frame->cell == 0.5);
  CHECK(scene_to_json(scene).dump() == json);
  CHECK(load_bytes(json).scene == scene);
  CHECK(rows_in("1.0,0.0\n0.0,1.0\n") == "#.\n.#\n");
  CHECK(load_bytes(R"({"type": "generate", "x": 0, "y": 0, "g": 1.5})")
            .scene.pane()
            .trace.of_cells->events[0]
            .g == 1.5);
  MapScene typed = scene_of("S..G");
  typed.settings.heuristic = "0.5 * dx";
  CHECK(solve(typed).cost() == 3);
}

TEST_CASE("public data: the counts of the ROS maps" * doctest::skip(!has_data())) {
  for (const auto& [name, free, occupied, unknown] :
       {std::tuple{"turtlebot3_world", 7903, 870, 138683},
        {"depot", 179481, 5947, 0},
        {"testmap", 71, 29, 0}}) {
    const MapScene scene =
        map_scene(load((data_folder() / "ros" / (name + ".yaml"s)).string()).scene);
    CHECK(scene.grid.count(kPlain) == free);
    CHECK((scene.unknown ? scene.unknown->count(scene.grid) : 0) == unknown);
    CHECK(scene.grid.count(kWall) == occupied + unknown);
  }
}

}  // namespace
}  // namespace pathscope
