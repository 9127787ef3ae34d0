#include "cli/graphs/named_spaces.hpp"

#include <ostream>

#include <fmt/format.h>

#include "analysis/runs/run.hpp"
#include "base/error.hpp"
#include "catalog/heuristics.hpp"
#include "cli/traces/causes.hpp"
#include "io/json/json.hpp"
#include "io/scene/examples.hpp"

namespace pathscope {
namespace {

using Names = std::vector<std::string>;

Names names_of(const Run& run, const std::vector<NodeId>& nodes) {
  Names names(nodes.size());
  std::ranges::transform(nodes, names.begin(),
                         [&](NodeId node) { return run.log.positions().name(node); });
  return names;
}

// Nothing for a long search.
std::optional<Names> order_of_expansion(const Run& run, std::uint64_t most) {
  if (run.outcome.expanded > most || run.log.is_cut) return std::nullopt;
  std::vector<NodeId> nodes;
  for (EventId id = 1; id <= run.log.size(); ++id) {
    if (run.log.record(id).is_expansion()) nodes.push_back(run.log.record(id).node);
  }
  return names_of(run, nodes);
}

Json named_solution_json(const Run& run) {
  constexpr std::uint64_t kLongestOrder = 10'000;
  const Verdict& verdict = run.verdict;
  const AlgorithmInfo& algorithm = run.planner.algorithm();
  const bool is_reachable =
      run.scene.puzzle ? run.scene.puzzle->is_solvable() : verdict.shortest || verdict.cost;
  Json json = Json::object();
  json.add("status", status_id(run.outcome.status))
      .add("cost", verdict.cost)
      .add("expanded", run.outcome.expanded);
  json.add("sight_checks", 0).add("algorithm", algorithm.id);
  json.add("heuristic", algorithm.uses_heuristic() ? Json(heuristic_in(run.scene).id) : Json());
  json.add("guarantee", run.planner.guarantee().headline)
      .add("reachable", is_reachable)
      .add("shortest", verdict.shortest);
  json.add("verdict", verdict.plain_headline()).add("explanation", verdict.explanation());
  json.add("path", names_of(run, run.outcome.best_nodes()));
  if (const auto order = order_of_expansion(run, kLongestOrder)) json.add("order", *order);
  return json;
}

std::vector<Cause> causes_in_trace(const Run& run) {
  const EstimateCheck check = check_own_heuristic(run.scene);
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

void print_named_solution(const Run& run, std::ostream& out) {
  constexpr std::size_t kMostPrinted = 200;
  const Guarantee guarantee = run.planner.guarantee();
  const Scene& scene = run.scene;
  out << fmt::format("{}. {}\n{} from {}{}: {}.\nGuarantee: {}. {}\n", run.verdict.headline(),
                     run.verdict.explanation(), run.planner.algorithm().label,
                     scene.graph ? scene.ends.start : scene.puzzle->name(),
                     scene.graph ? " to " + join(scene.ends.goals, " or ") : "",
                     counted(run.outcome.expanded, "expansion"), lower_case(guarantee.headline),
                     guarantee.reason);
  Names path = names_of(run, run.outcome.best_nodes());
  if (path.size() > kMostPrinted) {
    out << fmt::format("The path has {}. Add --json to print it.\n", counted(path.size(), "node"));
  } else if (scene.puzzle && path.size() > 1) {
    Names tiles;
    for (std::size_t move = 1; move < path.size(); ++move)
      tiles.push_back(
          std::to_string(Board::parse(path[move]).at(Board::parse(path[move - 1]).place_of(0))));
    out << "Slide: " << join(tiles, " ") << "\n";
  } else if (!path.empty()) {
    out << "Path: " << join(path, ", ") << "\n";
  }
  if (const auto order = order_of_expansion(run, 40); order && scene.graph)
    out << "Expanded: " << join(*order, ", ") << "\n";
}

}  // namespace

int solve_named(const Scene& scene, const Options& options, const Console& console) {
  // Enough for the order of a short search.
  constexpr std::size_t kBudget = std::size_t{24} << 20;
  const auto run = naming_file(options.file.starts_with(kTilesPrefix) ? "the puzzle" : options.file,
                               [&] { return record_run(scene, nullptr, {.budget = kBudget}); });
  const bool is_trace = plays_graph_trace(scene.plan);
  const std::vector<Cause> causes = is_trace ? causes_in_trace(*run) : std::vector<Cause>();
  if (options.json) {
    Json json = named_solution_json(*run);
    if (is_trace) json.add("causes", causes_json(causes));
    console.out << json.dump();
  } else {
    print_named_solution(*run, console.out);
    print_causes(causes, console.out);
  }
  const bool is_wrong_trace = is_trace && run->verdict.finding == Verdict::Finding::Longer;
  return run->verdict.cost && !is_wrong_trace ? kExitDone : kExitFailed;
}

int check_named_heuristic(const Scene& scene, const Options& options, const Console& console) {
  constexpr std::size_t kMostListed = 100;
  if (!options.out.empty()) check_is_map(scene, "--counterexample");
  Scene asked = scene;
  if (asked.graph && asked.ends.start.empty() && !asked.graph->nodes.empty())
    asked.ends.start = asked.graph->nodes[0].name;
  if (asked.graph) naming_file(options.file, [&] { check_graph_ends(asked); });
  const EstimateCheck check = check_own_heuristic(asked);
  Names faults;
  for (const auto& fault :
       std::span(check.overestimates).first(std::min(kMostListed, check.overestimates.size())))
    faults.push_back(check.sentence(fault));
  for (const auto& fault :
       std::span(check.inconsistencies).first(std::min(kMostListed, check.inconsistencies.size())))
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

int print_named_info(const Loaded& loaded, const Options& options, const Console& console) {
  const Scene& scene = loaded.scene;
  Json json = Json::object();
  json.add("format", format_id(loaded.format));
  std::string text;
  if (scene.puzzle) {
    json.add("width", scene.puzzle->side)
        .add("height", scene.puzzle->side)
        .add("start", scene.puzzle->name())
        .add("solvable", scene.puzzle->is_solvable());
    text = fmt::format("{} tiles, {}", scene.puzzle->places() - 1,
                       scene.puzzle->is_solvable() ? "solvable" : "with no solution");
  } else {
    const NamedGraph& graph = *scene.graph;
    json.add("nodes", graph.nodes.size())
        .add("edges", graph.links.size())
        .add("directed", graph.has_one_way_links());
    json.add("has_positions", graph.has_positions).add("has_h", graph.has_estimates());
    json.add("start", scene.ends.start.empty() ? Json() : Json(scene.ends.start))
        .add("goals", scene.ends.goals);
    text = fmt::format("{}, {}, {}", counted(graph.nodes.size(), "node"),
                       counted(graph.links.size(), "edge"),
                       graph.has_one_way_links() ? "directed" : "undirected");
    if (!scene.ends.start.empty()) text += "\nstart " + scene.ends.start;
    for (const std::string& goal : scene.ends.goals) text += "\ngoal " + goal;
  }
  console.out << (options.json ? json.add("notes", loaded.notes).dump()
                               : fmt::format("{}, {}\n", format_id(loaded.format), text));
  if (!options.json) print_notes(loaded, console.out);
  return kExitDone;
}

}  // namespace pathscope
