#include <fmt/format.h>

#include "analysis/maps/programs/advice.hpp"
#include "analysis/maps/programs/expectation.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "cli/output.hpp"
#include "cli/traces/causes.hpp"
#include "cli/world_commands.hpp"
#include "explain/difference.hpp"
#include "io/json/json_stream.hpp"

namespace pathscope {
namespace {

Json trace_json(const Run& run, const std::vector<Cause>& causes,
                const std::optional<Difference>& difference) {
  const CellTrace& trace = *run.scene.pane().trace.of_cells;
  Json faults = Json::list();
  for (const TraceFault& fault : run.check.faults) {
    faults.add(Json::object()
                   .add("type", fault_id(fault.type))
                   .add("step", fault.step)
                   .add("cell", fault.cell)
                   .add("line", fault.line)
                   .add("message", fault.sentence));
  }
  Json json = Json::object();
  json.add("status", status_id(run.outcome.status))
      .add("events", trace.events_in_file)
      .add("expanded", run.outcome.expanded);
  json.add("start", trace.start)
      .add("goal", trace.goal)
      .add("has_map", trace.has_map)
      .add("unit", run.check.fit.unit);
  json.add("conventions", conventions_json(run.prepared->settings(), run.scene.world().lattice(),
                                           run.check.fit.unit))
      .add("causes", causes_json(causes))
      .add("notes", run.diagnosis.notes);
  json.add("cost", run.verdict.cost)
      .add("shortest", run.verdict.shortest)
      .add("verdict", run.verdict.plain_headline())
      .add("turns", run.verdict.turns);
  json.add("illegal_moves", run.check.counts[0])
      .add("wrong_g", run.check.counts[1])
      .add("out_of_order", run.check.counts[2]);
  json.add("first_difference", difference ? Json(difference->step) : Json()).add("faults", faults);
  return json;
}

// The path as it was printed, if it waits. Then this also adds the time that it takes to `json`.
Path path_with_waits(const Run& run, Json& json) {
  const CellTrace& trace = *run.scene.pane().trace.of_cells;
  if (trace.waits() == 0) return run.outcome.path;
  json.add("waits", trace.waits()).add("time_steps", trace.path.size() - 1);
  Path path(trace.path.size());
  std::ranges::transform(trace.path, path.begin(), centre);
  return path;
}

void print_faults(const TraceCheck& check, std::ostream& out) {
  constexpr std::size_t kMostShown = 10;
  out << check.summary() << ".\n";
  for (const TraceFault& fault :
       std::span(check.faults).first(std::min(kMostShown, check.faults.size())))
    out << fmt::format("  line {}, step {}: {}\n", fault.line, fault.step, fault.sentence);
}

void print_trace_report(const Run& run, const std::vector<Cause>& causes,
                        const std::optional<Difference>& difference, std::ostream& out) {
  const CellTrace& trace = *run.scene.pane().trace.of_cells;
  out << fmt::format("{}, from {} to {}.\n{}\n", trace.size_in_words(), to_text(trace.start),
                     to_text(trace.goal), run.diagnosis.conventions);
  for (const std::string& note : run.diagnosis.notes) out << note << "\n";
  out << fmt::format("{}. {}\n", run.verdict.headline(), run.verdict.explanation());
  print_causes(causes, run.scene.pane().trace.notes(), out);
  if (!causes.empty()) out << "\n";
  // After a cause that is a fault, a line that reports no faulty steps would read as praise.
  if (!trace.is_bare_path() &&
      (!run.check.faults.empty() || causes.empty() || !causes.front().is_fault))
    print_faults(run.check, out);
  if (!trace.has_map) {
    out << "Every cell was taken for plain ground. Name the map with --map.\n";
  } else if (!trace.is_bare_path()) {
    out << "For comparison only: "
        << (difference ? difference->sentence
                       : "It expands the same cells as our own run, in the same order.")
        << "\n";
  }
}

MapScene scene_of_trace(const Loaded& loaded, const Options& options, const Console& console) {
  MapScene scene = map_scene(loaded.scene);
  const auto own_notes = scene.settings.trace.of_cells->reading_notes();
  for (const std::string& note : loaded.notes) {
    if (options.json || !contains(own_notes, note)) console.err << "Note: " << note << "\n";
  }
  if (!options.expected) return scene;
  // With --expect, --from and --to give the start and the goal that the program should have used.
  CellTrace trace = *scene.settings.trace.of_cells;
  if (options.flags.from) trace.map_start = std::exchange(scene.start, trace.start);
  if (options.flags.to) trace.map_goal = std::exchange(scene.goal, trace.goal);
  scene.settings.trace.of_cells = share(std::move(trace));
  return scene;
}

}  // namespace

int check_cell_trace(const Loaded& loaded, const Watch* watch, const Options& options,
                     const Console& console) {
  MapScene own = scene_of_trace(loaded, options, console);
  MapScene told = own;
  told.settings = {own.settings.movement(), kTraceId, own.settings.agent};
  told.settings.trace = own.settings.trace;
  if (own.settings.source == PaneSource::Trace)
    own.settings.choose(options.expected.value_or(SearchSettings().algorithm));
  const auto run = naming_file(options.file, [&] { return record_run(told); });
  std::vector<Cause> causes = run->diagnosis.causes;
  PaneSettings expected = own.settings;
  expected.choose(options.expected.value_or(""));
  const auto departure =
      options.expected ? first_departure(*run, expected, program_of(options).stated) : std::nullopt;
  if (options.expected) causes = causes_when_expected(*run, departure);
  if (program_of(options).stated.corners) drop_advice_on_corners(causes);
  const auto difference =
      told.settings.lacks_its_world() ? std::nullopt : first_difference(*run, *record_run(own));
  if (options.json) {
    Json report = trace_json(*run, causes, difference);
    if (options.expected) report.add("as_expected", !departure);
    if (watch != nullptr) add_watch_fields(report, *watch, *run);
    const Path path = path_with_waits(*run, report);
    JsonStream json(sink_into(console.out), report);
    json.add_points("path", path);
    json.finish();
  } else {
    print_trace_report(*run, causes, difference, console.out);
    if (options.expected && !departure)
      console.out << fmt::format("{} could have made this run.\n",
                                 find_algorithm(*options.expected).label);
  }
  // An algorithm that promises no shortest path may be what is expected.
  if (options.expected)
    return std::ranges::any_of(causes, &Cause::is_fault) ? kExitFailed : kExitDone;
  return run->diagnosis.fails() || !run->check.faults.empty() ? kExitFailed : kExitDone;
}

}  // namespace pathscope
