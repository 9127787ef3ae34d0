#include "cli/graphs/named_commands.hpp"

#include <ranges>

#include <fmt/format.h>

#include "analysis/graphs/named_search.hpp"
#include "cli/traces/causes.hpp"
#include "cli/world_commands.hpp"

namespace pathscope {
namespace {

std::vector<Cause> causes_in_trace(const EstimateCheck& check) {
  if (check.admissible()) return {};
  const auto worst = std::ranges::max(check.overestimates, {},
                                      [](const auto& fault) { return fault.h - fault.truth; });
  return {{"overestimates",
           true,
           0,
           {},
           "Its heuristic overestimates",
           check.sentence(worst) + ".",
           "For a shortest path, h may never exceed the true cost."}};
}

}  // namespace

int print_named_report(const Scene& scene, const Report& report, const std::string& path_text,
                       HeuristicChecker check, const Options& options, const Console& console) {
  constexpr std::size_t kMostPrinted = 200;
  const bool is_trace = played_trace(scene.pane()) != nullptr;
  const std::vector<Cause> causes =
      is_trace ? causes_in_trace(check(scene, nullptr)) : std::vector<Cause>();
  if (options.json) {
    Json json =
        report_json(report).add("verdict", report.verdict.plain_headline).add("path", report.nodes);
    if (report.order) json.add("order", *report.order);
    if (is_trace) json.add("causes", causes_json(causes));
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
    print_causes(causes, console.out);
  }
  const bool is_wrong_trace = is_trace && report.verdict.finding == SearchVerdict::Finding::Longer;
  return report.solution.cost && !is_wrong_trace ? kExitDone : kExitFailed;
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

int check_named_trace(const Loaded& loaded, const Options& options, const Console& console) {
  print_notes(loaded.notes, console.err);
  Scene scene = loaded.scene;
  scene.pane().choose(kGraphTraceId);
  return solve_scene(scene, options, console);
}

}  // namespace pathscope
