#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/traces/causes.hpp"
#include "cli/world_commands.hpp"
#include "views/search/maps/python_heuristic.hpp"
#include "views/search/traces/observer.hpp"
#include "world/maps/games/layout_keys.hpp"

namespace pathscope {
namespace {

// An empty map, with what the flags say.
Scene flagged_scene(const Options& options) {
  const SceneFlags& flags = options.flags;
  if (options.command.empty() && options.file.empty())
    throw InputError(
        "test needs your program, as in: pathscope test astar.py, or: pathscope test -- ./astar "
        "{map}");
  if (flags.from || flags.to || flags.map || flags.table || !flags.links.empty() ||
      heuristic_script(flags.heuristic.value_or("")))
    throw InputError(
        "test makes maps of its own, so it takes no --from, --to, --map, --link, --heuristic-table "
        "or heuristic in Python");
  Scene scene = with_flags({}, "", options.file.empty() ? flags : without_corrections(flags)).scene;
  if (options.expected) scene.pane().choose(*options.expected);
  check_names(scene);
  return scene;
}

std::string problem_text(const ProgramTest& test) {
  return commands_of(*test.counterexample).problem_text(*test.counterexample);
}

Json test_json(const ProgramTest& test, const std::string& file) {
  Json json = Json::object();
  json.add("status", test.counterexample ? "failed" : "passed")
      .add("runs", test.runs)
      .add("maps", test.maps);
  json.add("conventions",
           test.movement ? conventions_json(*test.movement, test.lattice, test.unit) : Json())
      .add("terrain", test.has_terrain)
      .add("notes", test.notes);
  json.add("causes", causes_json(test.causes))
      .add("counterexample", test.counterexample && !file.empty() ? Json(file) : Json());
  if (!test.counterexample) return json;
  const std::string text = problem_text(test);
  const auto rows = split(text, "\n");
  return json.add("map", std::vector<std::string>(rows.begin(), rows.end()))
      .add("result", test.result);
}

void print_test(const ProgramTest& test, const Program& program, std::ostream& out) {
  out << test.summary() << "\n";
  for (const std::string& note : test.notes) out << note << "\n";
  if (!test.counterexample) return;
  out << "\n" << (test.is_its_own ? "" : problem_text(test) + "\n") << test.result << "\n";
  print_causes(test.causes,
               program.watch ? program.watch->own.scene.pane().trace.notes() : ProgramNotes(), out);
}

}  // namespace

int test_command(const Options& options, const Console& console) {
  const Scene scene = flagged_scene(options);
  TestRequest request = {scene.pane(), program_of(options).stated, options.expected.has_value(),
                         scene.seed};
  if (options.flags.names("grid")) request.lattice = scene.world().lattice();
  if (options.json && options.out == kStandardOutput)
    throw InputError("--json has the map in it, and cannot be used with --counterexample -");
  Program program = program_of(options);
  if (!options.file.empty()) {
    const Script script = script_of(options);
    program.watch =
        naming_file(options.file, [&] { return watch_script(script, options.timeout); });
  }
  const ProgramTest test =
      test_program(program, options.world == "graph" ? Scene(GraphWorld()) : scene, request);
  if (options.json) {
    console.out << test_json(test, options.out).dump();
  } else {
    print_test(test, program, options.out == kStandardOutput ? console.err : console.out);
  }
  if (!test.counterexample) return kExitDone;
  if (!options.out.empty())
    write_output(options.out, commands_of(*test.counterexample).problem_file(*test.counterexample),
                 console);
  return kExitFailed;
}

}  // namespace pathscope
