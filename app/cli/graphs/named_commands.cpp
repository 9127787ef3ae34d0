#include "cli/graphs/named_commands.hpp"

#include <ranges>

#include <fmt/format.h>

#include "analysis/graphs/named_search.hpp"
#include "api/access.hpp"
#include "cli/traces/causes.hpp"
#include "cli/world_commands.hpp"
#include "io/scene/scene_file.hpp"

namespace pathscope {
namespace {

Json named_report_json(const Report& report) {
  Json json =
      report_json(report).add("verdict", report.verdict.plain_headline).add("path", report.nodes);
  if (report.order) json.add("order", *report.order);
  return json;
}

}  // namespace

int print_named_report(const Scene& scene, const Report& report, const std::string& path_text,
                       const Options& options, const Console& console) {
  constexpr std::size_t kMostPrinted = 200;
  const auto run = played_trace(scene.pane()) != nullptr ? record_run(scene) : nullptr;
  if (options.json) {
    Json json = named_report_json(report);
    if (run)
      json.add("causes", causes_json(run->diagnosis.causes)).add("notes", run->diagnosis.notes);
    console.out << json.dump();
  } else {
    console.out << fmt::format(
        "{}. {}\n{} {}: {}.\n{}", report.verdict.headline, report.verdict.explanation,
        report.algorithm.label, scene.world().ends_in_words(),
        counted(report.solution.expanded, "expansion"), guarantee_line(report));
    console.out << (report.nodes.size() <= kMostPrinted
                        ? path_text
                        : fmt::format("The path has {}. Add --json to print it.\n",
                                      counted(report.nodes.size(), "node")));
    if (run) print_causes(run->diagnosis.causes, scene.pane().trace.notes(), console.out);
  }
  return report.solution.cost && !(run && run->diagnosis.fails()) ? kExitDone : kExitFailed;
}

int print_estimate_check(const Scene& scene, const EstimateCheck& check, const Options& options,
                         const Console& console) {
  constexpr int kMostListed = 100;
  std::vector<std::string> faults;
  for (const auto& fault : check.overestimates | std::views::take(kMostListed))
    faults.push_back(check.sentence(fault));
  for (const auto& fault : check.inconsistencies | std::views::take(kMostListed))
    faults.push_back(check.sentence(fault));
  if (options.json) {
    Json json = Json::object();
    json.add("admissible", check.admissible())
        .add("consistent", check.harmful_inconsistencies() == 0)
        .add("cells", check.nodes);
    json.add("overestimated_cells", check.overestimates.size())
        .add("inconsistent_edges", check.harmful_inconsistencies());
    console.out << json.add("heuristic", heuristic_in(scene).id).add("faults", faults).dump();
  } else {
    console.out << fmt::format("{}: {}. {}\n", heuristic_in(scene).label,
                               lower_case(check.headline()), check.explanation());
    for (const std::string& fault : faults) console.out << "  " << fault << "\n";
  }
  return check.admissible() ? kExitDone : kExitFailed;
}

int check_named_trace(const Loaded& loaded, const Watch* watch, const Options& options,
                      const Console& console) {
  print_notes(loaded.notes, console.err);
  Scene scene = loaded.scene;
  scene.pane().choose(kGraphTraceId);
  if (watch == nullptr) return solve_scene(scene, options, console);

  const auto run = record_run(scene);
  const Diagnosis& diagnosis = run->diagnosis;
  if (options.json) {
    Report report = Access::scene_solver(scene).report();
    report.order.reset();
    Json json = named_report_json(report)
                    .add("causes", causes_json(diagnosis.causes))
                    .add("notes", diagnosis.notes);
    json.add("start", run->prepared->start().name).add("goal", run->prepared->goal().name);
    add_watch_fields(json, *watch, *run);
    console.out << json.dump();
  } else {
    console.out << fmt::format("{}, {}.\n", counted(run->outcome.expanded, "expansion"),
                               scene.world().ends_in_words());
    for (const std::string& note : diagnosis.notes) console.out << note << "\n";
    console.out << fmt::format("{}. {}\n", run->verdict.headline(), run->verdict.explanation());
    print_causes(diagnosis.causes, scene.pane().trace.notes(), console.out);
    if (diagnosis.causes.empty()) console.out << "No fault found in its steps.\n";
  }
  return diagnosis.fails() ? kExitFailed : kExitDone;
}

std::string scene_as_file(const Scene& scene) {
  return scene_to_json(scene).dump();
}

}  // namespace pathscope
