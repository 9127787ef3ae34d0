#include "cli/world_commands.hpp"

#include <fmt/format.h>

#include "api/access.hpp"
#include "cli/commands.hpp"
#include "cli/maps/fleets.hpp"
#include "cli/output.hpp"
#include "io/files.hpp"
#include "io/maps/fleets/given_plan.hpp"
#include "io/scene/examples.hpp"

namespace pathscope {
namespace {

std::string read_input(std::istream& in) {
  std::string bytes;
  for (std::array<char, 1 << 16> block; in.read(block.data(), block.size()) || in.gcount() > 0;) {
    bytes.append(block.data(), in.gcount());
    if (bytes.size() > kLargestFile)
      throw input_error("standard input: it is larger than the limit of {} MiB", kLargestFileMiB);
  }
  return bytes;
}

}  // namespace

Json report_json(const Report& report) {
  const Solution& solution = report.solution;
  Json json = Json::object();
  json.add("status", status_id(internal_status(solution.status)))
      .add("cost", solution.cost)
      .add("expanded", solution.expanded);
  json.add("sight_checks", solution.sight_checks)
      .add("algorithm", report.algorithm.id)
      .add("heuristic", report.heuristic);
  json.add("guarantee", report.guarantee.headline)
      .add("reachable", report.verdict.reachable)
      .add("shortest", report.verdict.shortest);
  return json.add("explanation", report.verdict.explanation);
}

std::string guarantee_line(const Report& report) {
  return fmt::format("Guarantee: {}. {}\n", lower_case(report.guarantee.headline),
                     report.guarantee.reason);
}

int solve_scene(const Scene& scene, const Options& options, const Console& console) {
  Report report = naming_file(
      options.file.starts_with(kTilesPrefix) ? "the puzzle" : options.file,
      [&] { return with_input_errors([&] { return Access::scene_solver(scene).report(); }); });
  return commands_of(scene).solve(scene, std::move(report), options, console);
}

int solve_command(const Options& options, const Console& console) {
  const Scene scene = load_with_flags(options.file, options.flags, console).scene;
  if (scene.mode == Mode::Fleets) return report_on_fleet(scene, options, console);
  print_unused_settings(scene.pane(), scene, console.err);
  return solve_scene(scene, options, console);
}

int heuristic_command(const Options& options, const Console& console) {
  if (options.out == kStandardOutput && options.json)
    throw InputError("--counterexample - and --json cannot share standard output");
  const Scene scene = load_with_flags(options.file, options.flags, console).scene;
  if (!options.out.empty()) check_takes("--counterexample", kTakesMaps, scene.world());
  return commands_of(scene).heuristic(scene, options, console);
}

int info_command(const Options& options, const Console& console) {
  const Loaded loaded = load_with_flags(options.file, options.flags);
  Json json = Json::object().add("format", format_id(loaded.format));
  const std::string text = commands_of(loaded.scene).info(loaded, json);
  console.out << (options.json ? json.add("notes", loaded.notes).dump()
                               : fmt::format("{}, {}\n", format_id(loaded.format), text));
  if (!options.json) print_notes(loaded.notes, console.out);
  return kExitDone;
}

int trace_command(const Options& options, const Console& console) {
  const bool is_input = options.file == "-";
  if (is_built_in(options.file)) throw InputError("is no trace").in_file(options.file);
  std::string bytes = is_input ? read_input(*console.in)
                               : naming_file(options.file, [&] { return read_file(options.file); });
  const Loaded loaded =
      with_flags(load_trace_over_map(std::move(bytes), is_input ? "" : options.file, options.flags),
                 options.file, options.flags);
  if (loaded.scene.mode == Mode::Fleets) {
    if (!holds_given_plan(loaded.scene))
      throw InputError("is no plan for many agents").in_file(options.file);
    if (options.expected)
      throw InputError("--expect needs one agent's search, and this is a plan for many");
    print_notes(loaded.notes, console.err);
    return report_on_fleet(loaded.scene, options, console);
  }
  if (options.expected) check_takes("--expect", kTakesMaps, loaded.scene.world());
  return commands_of(loaded.scene).trace(loaded, nullptr, options, console);
}

}  // namespace pathscope
