#include "fuzz/targets.hpp"

#include "analysis/motion/fleet_moment.hpp"
#include "base/formulas/expression.hpp"
#include "course/files/assignment.hpp"
#include "course/files/roster.hpp"
#include "course/marking/submissions/submission.hpp"
#include "explain/narration.hpp"
#include "io/files.hpp"
#include "io/graphs/graph_readers.hpp"
#include "io/json/yaml.hpp"
#include "io/maps/arrays/literals.hpp"
#include "io/maps/arrays/npy.hpp"
#include "io/maps/grids/letter_rows.hpp"
#include "io/maps/grids/line_maze.hpp"
#include "io/maps/grids/matrix.hpp"
#include "io/maps/ldtk.hpp"
#include "io/maps/ros_map.hpp"
#include "io/maps/text_map.hpp"
#include "io/maps/tiled/tiled.hpp"
#include "io/maps/value_table.hpp"
#include "io/pictures/picture_readers.hpp"
#include "io/pictures/png.hpp"
#include "io/scene/scene_file.hpp"
#include "io/text/decoding.hpp"
#include "io/text/folding.hpp"
#include "io/text/xml.hpp"
#include "io/traces/trace_writer.hpp"
#include "shell/files/autosave.hpp"
#include "shell/preferences.hpp"
#include "support/graphs.hpp"
#include "support/places.hpp"

namespace pathscope {
namespace {

using namespace std::string_literals;

std::string test_file(const char* name) {
  return read_file(project_root() / "tests/files" / name);
}

// A trace can say anything, so it is also played, checked and told.
void read_and_play(const std::string& bytes) {
  Scene scene = load_bytes(bytes).scene;
  check_names(scene);
  if (scene.pane().source != PaneSource::Trace || scene.world().cell_count() > 10'000) return;
  Replay replay(record_run(scene));
  for (int sub_step = 0; sub_step < 200; ++sub_step) {
    narrate(replay);
    replay.move_line(+1);
  }
  for (int step = 0; step <= replay.last_step(); ++step) {
    replay.seek(step);
    narrate(replay);
  }
}

void read_and_check_fleet(const std::string& bytes) {
  const Scene scene = load_bytes(bytes).scene;
  if (scene.mode != Mode::Fleets || scene.world().cell_count() > 10'000) return;
  MapScene map = map_scene(scene);
  map.fleet.time_limit = 0.01;
  const FleetRun run = run_fleet(map, FleetRunner::Record::Steps);
  moment_at(run, result_step_of(run));
}

// What was read must save and open again.
void read_and_save(const std::string& bytes) {
  Scene scene = scene_from_json(Json::parse(bytes));
  check_names(scene);
  const Json saved = Json::parse(scene_to_json(scene).dump());
  try {
    scene_from_json(saved);
  } catch (const InputError& error) {
    throw std::logic_error(error.what());
  }
}

// Answers each question about the file, with an answer that its length picks.
template <class Read>
auto answering(const std::string& bytes, const Read& read) {
  TableChoices choices;
  for (int count = 0;; ++count) {
    try {
      return read(choices);
    } catch (const FileQuestion& question) {
      if (question.answers.empty() || count == 5) throw;
      choices.add(question.answers[bytes.size() % question.answers.size()].choices);
    }
  }
}

// A graph that was read can be laid out and searched.
void read_and_search(const std::string& bytes) {
  Scene scene = answering(bytes, [&](const TableChoices& choices) {
    return load_bytes(bytes, {.table = choices}).scene;
  });
  if (!scene.holds<GraphWorld>() || graph_in(scene).nodes.size() > 100) return;
  settle_endpoints(scene);
  record_run(scene);
}

void evaluate_expression(const std::string& text) {
  static constexpr std::array kVariables = {"dx", "dy", "octile"};
  Expression(text, kVariables).evaluate();
}

std::vector<std::string> trace_seeds() {
  const auto run = record_run(load_bytes("S#G\n...\n").scene);
  const std::string yaml =
      "version: 1.4.0\nevents:\n- {type: source, id: 1, x: 0, y: 0}\n- {type: expand, id: 1, g: 0, "
      "f: 2}\n"
      "- type: generating\n  id: b\n  pId: 1\n  x: 2\n  y: 2\n  g: 2.8\n- {type: end, id: b}\n";
  const std::string lines = R"({"type":"close","id":1,"x":1,"y":0,"g":0,"h":1})"
                            "\n"
                            R"({"type":"update","id":2,"pId":1,"x":3,"y":1})";
  const std::string over_a_map =
      R"({"scene": {"format": "pathscope-scene", "version": 3, "map": [".2.", "..#"], "plan": {"algorithm": "trace"}}, "events": [)"
      R"({"type":"expand","id":1,"x":0,"y":0,"g":0,"f":2}, {"type":"generate","id":2,"pId":1,"x":1,"y":0,"g":2,"f":3},)"
      R"({"type":"expand","id":2,"g":2,"f":3}, {"type":"generate","id":3,"pId":2,"x":2,"y":0,"g":3,"f":3}, {"type":"end","id":3}]})";
  return {to_posthoc(*run),
          to_posthoc(*record_run(load("example:inconsistent").scene)),
          yaml,
          lines,
          over_a_map,
          "Reading\nPath: [(0, 0), (1, 1),\n (2, 1)]\n",
          test_file("scene-v2.json")};
}

std::vector<std::string> test_files(std::string_view folder, std::string_view names) {
  std::vector<std::string> files;
  for (const std::string_view name : split(names, " "))
    files.push_back(read_file(project_root() / "tests/files" / folder / name));
  return files;
}

void read_layers(const GridFile& file) {
  for (std::size_t layer = 0; layer < std::min<std::size_t>(3, file.layers.size()); ++layer)
    file.read({}, layer);
}

void read_lists(const std::string& text) {
  const Literals found = find_literals(text);
  for (std::size_t index = 0; index < found.grids.size(); ++index) read_literal(text, found, index);
}

std::vector<FuzzTarget> grid_targets() {
  using Bytes = const std::string&;
  return {
      {"text-map",
       [](Bytes bytes) { read_letter_grid(decode_text(bytes)); },
       {"S.#\n9.G\n", "\xff\xfeS\0.\0G\0"s, "A title\n2 3\n# # #\n█ S\n", " _ _\n|  _|\n|_ _|\n",
        test_file("grids/mouse.txt"), test_file("grids/pacman.lay")}},
      {"matrix",
       [](Bytes bytes) {
         looks_like_matrix(bytes), read_matrix(bytes, bytes.size() % 2 == 0),
             numbers_its_columns(bytes, false);
       },
       {"title\n,0,1,2\n0,0,1,0\n", "2 3\n1,,x\n,,\n1,1,1,\n", "0;\"1,0\"\n01\n"}},
      {"literal", read_lists,
       test_files("grids",
                  "c-array.c matrix-in-source.js quoted-rows.py matlab-semicolons.m "
                  "object-with-grid.json weights-inf.txt")},
      {"pyamaze", [](Bytes bytes) { read_pyamaze(bytes); }, {test_file("grids/pyamaze.csv")}},
      {"npy", [](Bytes bytes) { read_npy(bytes); }, {test_file("grids/grid.npy")}},
      {"tiled",
       [](Bytes bytes) {
         read_layers(
             read_tiled(looks_like_xml(bytes) ? tiled_tree(Xml(bytes)) : Json::parse(bytes), {}));
       },
       {test_file("grids/level.tmx"), test_file("levels/tiled-collision-editor.tmx"),
        test_file("levels/tiled-group-offset.tmx"), test_file("levels/tiled-inherited-class.tmx"),
        test_file("levels/tiled-1.1.json"), test_file("levels/chunk.tmx"),
        test_file("grids/level.tmj"), test_file("games/hex.tmj"),
        to_tmx(map_scene(load_bytes("S3#G").scene))}},
      {"ldtk",
       [](Bytes bytes) { read_layers(read_ldtk(Json::parse(bytes))); },
       {test_file("grids/level.ldtk")}},
      {"bmp", [](Bytes bytes) { read_bmp(bytes); },
       test_files("pictures", "runs.bmp one-bit.bmp masks.bmp alpha.bmp")},
      {"jpeg",
       [](Bytes bytes) { read_jpeg(bytes); },
       {test_file("grids/maze.jpg"), test_file("pictures/progressive.jpg")}},
      {"pgm",
       [](Bytes bytes) { symbols_of(read_pgm(bytes), {.pixels = 2}); },
       {"P2 # a\n2 1 9 0 9", "P5 2 1 300\n\0a\1\0"s, "P6 1 1 255 abc"}},
      {"png",
       [](Bytes bytes) { symbols_of(read_png(bytes), {}); },
       {to_png(Grid(3, 2)), to_png(1, 2, std::vector<std::uint8_t>(8, 99)),
        test_file("grids/green-start-red-goal.png")}},
  };
}

std::vector<FuzzTarget> graph_targets() {
  using Bytes = const std::string&;
  return {
      {"edge-list",
       read_and_search,
       {test_file("graphs/towns.csv"), "3 2\n1 2 7\n2 3 4\n", "a b {'weight': 1}\nb c {}\n",
        test_file("tables/edges-then-h.csv"), test_file("tables/link-id.csv"),
        test_file("tables/nx-grid.edgelist"),
        "Roads\nu;v;oneway;km;min\n\"A\nB\";C;yes;1,5;2\nC;D;no;3;4\n"}},
      {"neighbour-lists",
       read_and_search,
       {"#a\n# GMT b\nA B C\nB C\n", "A: B,1 C,2\nB: A,1\nC: A,2\n"}},
      {"networkx",
       read_and_search,
       {"[('A', (0, 1), {'weight': np.int64(2)})]", "g = {'A': [('B', 1)], 'B': {'A': {'w': 2}}}",
        "g = [[0, 4, 0], [4, 0, 8], [0, 8, 0]]", "('A', 'B', 1)\n('B', 'C', 2)",
        "import a\ng = {'A': {'A': 0, 'B': 1}, 'B': {'A': 1, 'B': 0}}\nh = {('A', 'B'): 1}",
        R"({"directed": true, "nodes": [{"id": 1, "x": 0, "y": 0}], "links": [{"source": 1, "target": 1}]})"}},
      {"adjacency-matrix",
       read_and_search,
       {test_file("graphs/adjacency-named.csv"), test_file("tables/adjacency-01.csv")}},
      {"dot",
       read_and_search,
       {test_file("graphs/towns.dot"), test_file("graphs/dot-entity.dot"),
        test_file("graphs/dot-subgraph-again.dot"), test_file("graphs/dot-N-h.dot"),
        R"(strict digraph { node [h=1] a [pos="1,2!", label=<<b>A</b>>] a -> {b "c" + "d"} /**/ })"}},
      {"dimacs", read_and_search, {test_file("graphs/towns.gr")}},
      {"dimacs-positions",
       [](Bytes bytes) { read_dimacs_coordinates(bytes, 2); },
       {"p aux sp co 2\nv 1 -7 4\nv 2 3 4\n"}},
      {"graph-xml",
       read_and_search,
       {test_file("graphs/towns.graphml"), test_file("graphs/yed-no-arrows.graphml"),
        test_file("graphs/graphml-latin1.graphml"),
        test_file("graphs/graphml-nested-default.graphml"), test_file("graphs/towns.xml")}},
  };
}

std::vector<FuzzTarget> with_grids_and_graphs(std::vector<FuzzTarget> targets) {
  std::ranges::move(grid_targets(), std::back_inserter(targets));
  std::ranges::move(graph_targets(), std::back_inserter(targets));
  return targets;
}

void read_and_mark(const std::string& bytes) {
  static const Exercise exercise(load_bytes("S..\n..G\n").scene);
  const Submission submission = submission_of(bytes);
  folded_words(submission.name_inside);
  const Grade grade = mark_submission(exercise, submission);
  if (grade.status == Grade::Status::Unreadable) throw InputError(grade.feedback);
}

}  // namespace

bool FuzzTarget::accepts(const std::string& bytes) const {
  try {
    read(bytes);
    return true;
  } catch (const InputError&) {
    return false;
  }
}

std::span<const FuzzTarget> fuzz_targets() {
  using Bytes = const std::string&;
  static const std::vector<FuzzTarget> table = with_grids_and_graphs({
      {"moving-ai-map",
       [](Bytes bytes) { read_moving_ai_map(bytes); },
       {"type octile\nheight 2\nwidth 2\nmap\n.@\nT.\n"}},
      {"scenario",
       [](Bytes bytes) { read_scenario(bytes); },
       {"version 1\n0\ta.map\t2\t2\t0\t0\t1\t1\t1.4\n", "0 a.map 0 0 1 1 2\n"}},
      {"ros-map",
       [](Bytes bytes) {
         scene_of_ros_map(ros_map_from(parse_yaml(bytes)), {3, 1, {0, 30000, 65280}});
       },
       {"image: &a m.pgm\nmode: scale\nresolution: 0.05\norigin: [-1, 2.5, 0]\nnegate: "
        "false\noccupied_thresh: 0.65\nfree_thresh: 0.2\nb: *a\n"}},
      {"trace", read_and_play, trace_seeds()},
      {"fleet",
       read_and_check_fleet,
       {test_file("fleets/bay.yaml"), test_file("fleets/bay-schedule.yaml"),
        test_file("fleets/bay-by-agent.txt"), test_file("fleets/bay-by-time.txt"),
        test_file("fleets/scene-v5.json")}},
      {"scene",
       read_and_save,
       {test_file("scene-v1.json"), test_file("scene-v2.json"), test_file("scene-v3.json"),
        test_file("scene-v4.json"), test_file("scene-v4-puzzle.json"),
        test_file("scene-v4-labels.json"), test_file("scene-v5.json"),
        test_file("scene-v5-games.json")}},
      {"table",
       [](Bytes bytes) { read_heuristic_table(bytes, Grid(2, 2)); },
       {",0,1\n0,1.5,inf\n1,2,0\n", "[[1, 2], [3, 0]]"}},
      {"lesson",
       [](Bytes bytes) { lesson_to_json(lesson_from_json(Json::parse(bytes))); },
       {test_file("lesson-v1.json")}},
      {"settings",
       [](Bytes bytes) { preferences_from_json(Json::parse(bytes)); },
       {test_file("settings-v1.json")}},
      {"unsaved",
       [](Bytes bytes) { unsaved_from_json(Json::parse(bytes)); },
       {test_file("unsaved-v1.json"), test_file("unsaved-v2.json"), test_file("unsaved-v3.json")}},
      {"roster",
       [](Bytes bytes) {
         answering(bytes, [&](const TableChoices& choices) {
           TableReading table = {choices};
           return read_roster(roster_text(bytes), table);
         });
       },
       {"First name;Last name;ID\nStudent;\"A\";1001\n", "A, Student\nÉlève 2\n"}},
      {"assignment",
       [](Bytes bytes) { assignment_to_json(assignment_from_json(Json::parse(bytes))); },
       {test_file("assignment-v1.json")}},
      {"submission",
       read_and_mark,
       {test_file("quiz-result-v1.json"),
        "Name,Student 1\nStep,Expand,g,h,f\n1,\"(0, 0)\",0,2.41,2.41\n2,1 1,√2,1,2.4\n",
        R"({"type": "expanding", "id": 1, "x": 0, "y": 0, "g": 0, "f": 2.41})"}},
      {"expression",
       evaluate_expression,
       {"max(dx, dy) + 0.41 * min(dx,dy)", "dx > 2 ? hypot(dx, dy)^2 : -octile / 1e3"}},
  });
  return table;
}

}  // namespace pathscope
