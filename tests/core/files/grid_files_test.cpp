// Mazes, matrices, levels and pictures as people hold them, and the arrays that go back.
#include "io/bytes.hpp"
#include "io/files.hpp"
#include "io/maps/arrays/array_writer.hpp"
#include "io/maps/text_map.hpp"
#include "io/maps/tiled/tiled.hpp"
#include "io/maps/value_table.hpp"
#include "io/scene/scene_file.hpp"
#include "support/check.hpp"
#include "support/places.hpp"

namespace pathscope {
namespace {

constexpr const char* kSmallRoom = "...#../##.#.#/....../.####./...#../";
constexpr const char* kSmallMaze =
    "########/#S..#..#/###.#.##/#......#/#.####.#/#...#.G#/########/";

LoadOptions by_rules(std::string_view rules, std::string layer = "") {
  LoadOptions options = {{.layer = std::move(layer)}};
  for (const std::string_view rule : split(rules, " "))
    options.choices.cells.push_back(CellRule::parse(rule));
  return options;
}

std::string grid_path(const std::string& name) {
  return (project_root() / "tests/files" / (name.find('/') == std::string::npos ? "grids" : "") /
          name)
      .string();
}

std::string slashed(const Loaded& loaded) {
  if (!loaded.scene.holds<GridWorld>()) return "no map";
  std::string rows = text_picture(map_scene(loaded.scene), {});
  std::ranges::replace(rows, '\n', '/');
  return rows;
}

std::string all_notes(const Loaded& loaded) {
  return join(loaded.notes, " ");
}

TEST_CASE("one maze gives one map in every spelling") {
  for (const std::string_view name :
       split("pacman.lay cs50.txt aoc-S-E.txt blank-floor.txt spaced-cells.txt blocks.txt "
             "size-line.txt "
             "quoted-rows.py bits-S-G.txt matrix-S-G.csv matrix-2-3.csv",
             " "))
    CHECK_MESSAGE(slashed(load(grid_path(std::string(name)))) == kSmallMaze, name);
}

TEST_CASE("one room gives one map in every format") {
  for (const std::string_view name :
       split("c-array.c java-array.txt matlab-semicolons.m object-with-grid.json grid.npy "
             "level.tmx level.tmj level.ldtk maze.bmp maze.jpg "
             "matlab-line-rows.m js-flat-array.js row-column.py pictures/runs.bmp "
             "pictures/one-bit.bmp pictures/masks.bmp "
             "pictures/alpha.bmp pictures/progressive.jpg",
             " "))
    CHECK_MESSAGE(slashed(load(grid_path(std::string(name)))) == kSmallRoom, name);
  CHECK(slashed(load(grid_path("green-start-red-goal.png"))) ==
        "S..#../##.#.#/....../.####./...#.G/");
  CHECK(slashed(load(grid_path("one-is-walkable.py"), {{.floor_plan = {.invert = true}}})) ==
        kSmallRoom);
  for (const auto& [name, rules] : {std::pair{"occupancy-100.csv", "100=wall"},
                                    {"tiled-export.csv", "-1=free other=wall"},
                                    {"tile-ids.js", "2..3=free other=wall"}}) {
    CHECK_HAS(error_of([&, name = name] { load(grid_path(name)); }), "--cell SYMBOL=MEANING");
    CHECK(slashed(load(grid_path(name), by_rules(rules))) == kSmallRoom);
  }
}

TEST_CASE("no row, column or mark of a grid is lost") {
  for (const auto& [name, rules, rows] :
       {std::tuple{"matrix-in-source.js", "", "..../###./..../"},
        {"bits-ends-in-top-row.txt", "", "#S###G#/#...#.#/###.#.#/#.....#/#######/"},
        {"blank-floor-at-edges.txt", "", "###./.S.G/.###/"},
        {"sheet-empty-row.csv", "", "####/..../####/"},
        {"weights-first-row-1234.csv", "0=wall other=value", ".234/.##./..../"},
        {"weights-0-wall.py", "0=wall other=value", ".4.../.###./.2.../"},
        {"weights-inf.txt", "", ".4.../.###./.2.../"},
        {"weights-500.csv", "other=value", ".4.../.+++./.2.../"},
        {"digit-grid.txt", "", ".3..9/.9.9./.9.9./....8/"},
        {"mouse.txt", "", "#######/#...#G#/#.#.#.#/#S#...#/#######/"},
        {"pyamaze.csv", "", "#####/#...#/#.#.#/#.#.#/#####/"}})
    CHECK_MESSAGE(slashed(load(grid_path(name), by_rules(rules))) == rows, name);
  CHECK_HAS(all_notes(load(grid_path("weights-first-row-1234.csv"))),
            "Line 1, '1 2 3 4', is taken for a title or a header");
  CHECK_HAS(all_notes(load_bytes("1,0,\n0,0,\n")), "Separators after the last column");
  CHECK_HAS(all_notes(load_bytes("3 9\n###\n#.#\n")), "are not the map's size, 3 by 2");
}

TEST_CASE("mazes and lists open with what people put round them") {
  for (const char* text :
       {"Level one\n###\nS.#\n#.G\n", "3 3\n###\nS.#\n#.G\nMade by hand\n", "3\n3\nXXX\ns x\nx-f\n",
        "#,#,#\nS,.,#\n#,.,G\n", "3 3\n1 1 1\n2 0 1\n1 0 3\n", "x,x,x\nS,,x\nx,,G\n",
        "maze = '''\n    ###\n    S #\n    # G\n'''\nmoves = [(0, 1), (1, 0), (0, -1), (-1, 0)]\n",
        "\"###\",\n\"S.#\",\n\"#.G\"\n",
        R"(char[][] m = new char[][] { new char[] {'#','#','#'}, // top
           new char[] {'S',' ','#'}, new char[] {'#',' ','G'} };)",
        R"({"width": 3, "tiles": [1, 1, 1, 2, 0, 1, 1, 0, 3]})",
        "m = ((1, 1, 1), (2, 0, 1), (1, 0, 3))  # half = n // 2",
        "{1, 1, 1},\n{2, 0, 1},\n{1, 0, 3}\n", "┌──\nS │\n└ G\n",
        "M = [1 1 1; 2 0 1; 1 0 3]; % a maze"})
    CHECK_MESSAGE(slashed(load_bytes(text)) == "###/S.#/#.G/", std::string(text));
  for (const char* text : {"1111\n1..1\n1111\n", "****\n*00*\n****\n", "XXXX\nXOOX\nXXXX\n"})
    CHECK(slashed(load_bytes(text)) == "####/#..#/####/");
  CHECK(slashed(load_bytes("#####\n# #\n#   #\n")) == "#####/#.#../#...#/");
  CHECK(slashed(load_bytes(" _ _\n|  _|\n|_ _|\n")) == "#####/#...#/#.###/#...#/#####/");
}

TEST_CASE("an array is asked about if a comment gives 0 and 1 the opposite meanings") {
  LoadOptions board = by_rules("", "board");
  CHECK_HAS(error_of([&] { load(grid_path("two-arrays.cpp"), board); }),
            "line 2, '// 1 can be walked on', suggests that 1 is free");
  board.choices.floor_plan.invert = true;
  CHECK(slashed(load(grid_path("two-arrays.cpp"), board)) == "..#./#.#./#.../");
  const std::string maze = "\nmaze = [[0, 1, 0], [0, 0, 0]]";
  for (const char* comment : {"# 0 = wall", "/*\n 1--> The cell is not blocked\n*/", "WALL = 0"})
    CHECK(load_bytes(comment + maze, {.ask = Ask::IfNeeded}).unsettled);
  for (const char* comment : {"# 1 is a wall, 0 is free", "// 1 can't be walked on", "path[0] = 1"})
    CHECK(slashed(load_bytes(comment + maze)) == ".#./.../");
}

TEST_CASE("a choice that a grid needs is named, and what is not read is refused as what it is") {
  const std::string two = "a = [[0, 1, 0], [0, 0, 0]]\nb = [[1, 1, 0], [0, 0, 0]]\n";
  CHECK(slashed(load_bytes(two, by_rules("", "b"))) == "##./.../");
  CHECK(load_bytes(two, {.ask = Ask::IfNeeded}).unsettled);
  for (const auto& [text, cause] : {std::pair<std::string, const char*>{
                                        two, "several grids: 'a', 'b'. Choose one with --layer"},
                                    {"GIF89a", "is a GIF"},
                                    {"MATLAB 5.0 MAT-file", "is a MATLAB data file"},
                                    {"<svg/>", "is an SVG drawing"},
                                    {"<tileset/>", "is a tileset"},
                                    {std::string("\x7f"
                                                 "ELF\0\0\1\0\0\0",
                                                 10),
                                     "is a binary file"},
                                    {"def main():\n    print(1)\n", "is prose or source code"},
                                    {R"({"name": "x"})", "is JSON without a grid"}})
    CHECK_HAS(error_of([&, text = text] { load_bytes(text); }), cause);
}

TEST_CASE("a binary grid that is cut short anywhere is refused") {
  for (const char* name : {"grid.npy", "maze.bmp", "maze.jpg", "pictures/progressive.jpg"}) {
    const std::string bytes = read_file(grid_path(name));
    for (std::size_t size = 12; size + 2 < bytes.size(); ++size)
      CHECK_MESSAGE(error_of([&] { load_bytes(bytes.substr(0, size)); }) != "no error", name, size);
  }
  for (const std::string bytes : {"", "a", "ab", "abc", "\xff\xfe\xfd\xfc"})
    CHECK(from_base64(to_base64(bytes)) == bytes);
  CHECK(to_base64("Ma") == "TWE=");
}

TEST_CASE("every exported array, Tiled map and copied text opens as the map that it was") {
  Random random(18);
  for (int round = 0; round < 400; ++round) {
    Scene scene = random_scene(random, 6, round % 2 == 0);
    if (round % 5 == 0) scene.map().grid.set(*scene.map().start, terrain_costing(12.5));
    if (round % 3 == 0 || scene.map().start == scene.map().goal)
      scene.map().start = scene.map().goal = std::nullopt;
    std::vector<std::string> texts = {to_tmx(map_scene(scene)), to_copied_text(map_scene(scene))};
    for (const Language language : {Language::Python, Language::C, Language::JavaScript})
      texts.push_back(to_array(map_scene(scene), language));
    for (const std::string& text : texts) {
      INFO(text);
      const Scene again = load_bytes(text).scene;
      REQUIRE((again.map().grid == scene.map().grid && again.map().start == scene.map().start &&
               again.map().goal == scene.map().goal));
    }
    const Contents csv = to_grid_csv(map_scene(scene));
    csv.write([&](std::string_view text) {
      INFO(std::string(text));
      LoadOptions advised = by_rules(
          csv.warning.find("other=value") != std::string::npos ? "other=value inf=wall" : "1=wall");
      advised.table.has_headings = false;
      REQUIRE(load_bytes(std::string(text), csv.warning.empty() ? LoadOptions() : advised)
                  .scene.map()
                  .grid == scene.map().grid);
    });
  }
  // It has the shape of a list of edges.
  CHECK(slashed(load_bytes("1,2,inf\n2,inf,2\n2,2,2\ninf,2,1\n")) == ".2#/2#2/222/#2./");
}

TEST_CASE("the lines above a maze are named, and are none of its rows") {
  for (const auto& [name, rows, line] :
       {std::tuple{"ends-first.txt", "..#../..#../...../", "'2 4'"},
        {"two-header-lines.txt", "#.##/#..#/##.#/", "'0 1'"},
        {"legend-line.txt", "##S##/#...#/###G#/", "'5x3* o12'"}}) {
    CHECK(slashed(load(grid_path(name))) == rows);
    CHECK_HAS(all_notes(load(grid_path(name))), line);
  }
  // A count of bonuses and their list; and a legend that is as long as a row.
  const Loaded bonuses = load_bytes("3\n1 2 -7\n1 3 -4\n2 1 -9\nxxxxxxxx\nxS    Gx\nx xx   x\n");
  CHECK(slashed(bonuses) == "########/#S....G#/#.##...#/");
  CHECK_HAS(all_notes(bonuses), "lines 1 to 4");
  CHECK(slashed(load_bytes("3x8* o12\n*1******\n*      *\n******2*\n")) ==
        "#S######/#......#/######G#/");
  CHECK(slashed(load_bytes("0 1\n3x8* o12\n*1******\n*      *\n******2*\n")) ==
        "#S######/#......#/######G#/");
}

TEST_CASE("a maze is asked about if its 1s make a way within a border of 0s") {
  for (const char* text : {"000000\n021100\n000130\n000000\n",
                           "maze = [[0,0,0,0,0,0], [0,2,1,1,0,0], [0,0,0,1,3,0], [0,0,0,0,0,0]]"}) {
    CHECK_HAS(error_of([&] { load_bytes(text); }), "suggests that 1 is free");
    CHECK(load_bytes(text, {.ask = Ask::IfNeeded}).unsettled);
    LoadOptions inverted;
    inverted.choices.floor_plan.invert = true;
    CHECK(slashed(load_bytes(text, inverted)) == "######/#S..##/###.G#/######/");
    CHECK(slashed(load_bytes(text, by_rules("1=wall 0=free"))) == "....../.S##../...#G./....../");
  }
  CHECK(slashed(load_bytes("000000\n021000\n001030\n000000\n")) == "....../.S#.../..#.G./....../");
  CHECK(slashed(load_bytes("111111\n120031\n111111\n")) == "######/#S..G#/######/");
}

TEST_CASE("what NumPy and pandas print opens") {
  CHECK(slashed(load(grid_path("numpy2-list.txt"))) == "..#../..#../...../");
  for (const char* text :
       {"[[1 1 0]\n [0 0 1]]", "array([[1., 1., 0.],\n       [0., 0., 1.]], dtype=float32)",
        "[[np.True_, np.True_, np.False_], [np.False_, np.False_, np.True_]]",
        "[[np.str_('#'), np.str_('#'), np.str_('.')], [np.str_('.'), np.str_('.'), np.str_('#')]]",
        "   0  1  2\n0  1  1  0\n1  0  0  1\n\n[2 rows x 3 columns]\n",
        ",0,1,2\n0,1,1,0\n1,0,0,1\n", "0,1,2\n1,1,0\n0,0,1\n",
        "|  | 0 | 1 | 2 |\n|--:|--:|--:|--:|\n| 0 | 1 | 1 | 0 |\n| 1 | 0 | 0 | 1 |\n"})
    CHECK_MESSAGE(slashed(load_bytes(text, {.expects_map = true})) == "##./..#/",
                  std::string(text));
}

TEST_CASE("a first row that counts up is asked about, where it could be cells") {
  const char* tiles = "0,1,2,3\n7,7,7,5\n5,7,7,7\n";
  LoadOptions options = by_rules("7=free other=wall");
  CHECK_HAS(error_of([&] { load_bytes(tiles, options); }), "could be headings or a row of cells");
  options.table.has_headings = false;
  CHECK(slashed(load_bytes(tiles, options)) == "####/...#/#.../");
  options.table.has_headings = true;
  CHECK(slashed(load_bytes(tiles, options)) == "...#/#.../");
}

TEST_CASE("a table of words is a grid of symbols") {
  for (std::string text :
       {"tree,grass,water,road\ngrass,grass,tree,road\nsand,grass,tree,tree\n",
        "tree grass water tree\ngrass grass tree road\nsand grass tree tree\n"}) {
    CHECK(load_bytes(text, {.ask = Ask::IfNeeded}).unsettled);
    CHECK(slashed(load_bytes(text, by_rules("tree=wall other=free"))).ends_with("/..#./..##/"));
  }
}

TEST_CASE("a table of h may leave its rows of walls empty") {
  const Grid grid = load_bytes("#####\n#S..#\n#.#G#\n#####\n").scene.map().grid;
  const HeuristicTable table = read_heuristic_table(",,,,\n,3,2,1,\n,4,,0,\n,,,,\n", grid);
  CHECK((table.values[6] == 3 && table.values[11] == 4));
}

TEST_CASE("a square table of numbers is a graph by its shape, or by the user's word") {
  CHECK(load_bytes("0 5 0 2\n5 0 3 0\n0 3 0 4\n2 0 4 0\n")
            .scene.as<GraphWorld>()
            .graph->links.size() == 4);
  CHECK(load_bytes("A B C D\n0 1 4 0\n1 0 2 5\n4 2 0 1\n0 5 1 0\n")
            .scene.as<GraphWorld>()
            .graph->find("D") == 3);
  CHECK(load_bytes("北京 上海 5\n上海 Київ 2\n").scene.as<GraphWorld>().graph->nodes.size() == 3);
  const char* bits = "0,1,1,0\n1,0,0,1\n1,0,0,1\n0,1,1,0\n";
  CHECK_HAS(error_of([&] { load_bytes(bits); }), "could be a map or an adjacency matrix");
  CHECK(load_bytes(bits, {.expects_map = true}).scene.holds<GridWorld>());
  CHECK(load_bytes(bits, {.table = {.is_directed = false}})
            .scene.as<GraphWorld>()
            .graph->links.size() == 4);
}

}  // namespace
}  // namespace pathscope
