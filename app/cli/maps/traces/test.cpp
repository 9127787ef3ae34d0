#include "analysis/prepared_world.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/traces/causes.hpp"
#include "io/maps/text_map.hpp"

namespace pathscope {
namespace {

TestRequest test_request(const Options& options) {
  if (options.command.empty())
    throw InputError(
        "test needs your program's command, as in: pathscope test -- python3 astar.py {map}");
  if (options.flags.from || options.flags.to || options.flags.map || options.flags.table)
    throw InputError(
        "test makes maps of its own, so it takes no --from, --to, --map or --heuristic-table");
  Scene scene = with_flags({}, "", options.flags).scene;
  if (options.expected) scene.pane().choose(*options.expected);
  check_names(scene);
  return {scene.pane(), program_of(options).stated, options.expected.has_value(), scene.seed};
}

Json test_json(const ProgramTest& test, const std::string& file) {
  Json json = Json::object();
  json.add("status", test.counterexample ? "failed" : "passed")
      .add("runs", test.runs)
      .add("maps", test.maps);
  json.add("conventions", conventions_json(test.movement, test.unit))
      .add("terrain", test.has_terrain)
      .add("notes", test.notes);
  json.add("causes", causes_json(test.causes))
      .add("counterexample", test.counterexample && !file.empty() ? Json(file) : Json());
  if (!test.counterexample) return json;
  const std::string map = to_text_map(*test.counterexample);
  const auto rows = split(map, "\n");
  json.add("map", std::vector<std::string>(rows.begin(), rows.end())).add("result", test.result);
  return json;
}

void print_test(const ProgramTest& test, std::ostream& out) {
  out << test.summary() << "\n";
  for (const std::string& note : test.notes) out << note << "\n";
  if (!test.counterexample) return;
  out << "\n" << to_text_map(*test.counterexample) << "\n" << test.result << "\n";
  print_causes(test.causes, out);
}

}  // namespace

int test_command(const Options& options, const Console& console) {
  const TestRequest request = test_request(options);
  if (options.json && options.out == kStandardOutput)
    throw InputError("--json has the map in it, and cannot be used with --counterexample -");
  const Program program = program_of(options);
  const ProgramTest test =
      test_program([&](const MapScene& asked) { return ask_program(program, asked); }, request);
  if (options.json) {
    console.out << test_json(test, options.out).dump();
  } else {
    print_test(test, options.out == kStandardOutput ? console.err : console.out);
  }
  if (!test.counterexample) return kExitDone;
  if (!options.out.empty()) write_output(options.out, to_text_map(*test.counterexample), console);
  return kExitFailed;
}

}  // namespace pathscope
