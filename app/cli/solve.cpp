#include <fmt/format.h>

#include "analysis/maps/obstruction.hpp"
#include "analysis/verdict.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "catalog/guarantee.hpp"
#include "catalog/heuristics.hpp"
#include "cli/commands.hpp"
#include "cli/graphs/named_spaces.hpp"
#include "cli/output.hpp"
#include "explain/narration.hpp"
#include "geometry/path.hpp"
#include "io/json/json_stream.hpp"

namespace pathscope {
namespace {

// The paths that an anytime search gave on its way.
Json interim_json(const std::vector<InterimSolution>& solutions, bool bounds_hold) {
  Json list = Json::list();
  for (const InterimSolution& solution : solutions) {
    Json path = Json::list();
    for (const Point point : solution.path) path.add(Json(point));
    Json entry = Json::object();
    entry.add("weight", solution.weight)
        .add("cost", solution.cost)
        .add("bound", bounds_hold ? Json(solution.bound) : Json())
        .add("expanded", solution.expanded)
        .add("path", std::move(path));
    list.add(std::move(entry));
  }
  return list;
}

std::string interim_text(const std::vector<InterimSolution>& solutions, bool bounds_hold) {
  std::string text;
  for (const InterimSolution& solution : solutions)
    text += fmt::format(
        "At weight {:.4g}, after {}: cost {:.2f}{}.\n", solution.weight,
        counted(solution.expanded, "expansion"), solution.cost,
        bounds_hold ? fmt::format(", at most {} times the least", bound_text(solution.bound)) : "");
  return text;
}

// The paths of a sampler, which has no weight and no bound.
Json improvements_json(const std::vector<InterimSolution>& solutions) {
  Json list = Json::list();
  for (const InterimSolution& solution : solutions)
    list.add(Json::object().add("samples", solution.samples).add("cost", solution.cost));
  return list;
}

std::string sampling_text(const Planner& planner, const Outcome& outcome) {
  std::string text = fmt::format(
      "{} with seed {}, {} added, {}.\n", counted(outcome.samples, "sample"), planner.seed(),
      counted(outcome.expanded, "node"), counted(outcome.sight_checks, "collision check"));
  if (outcome.solutions.size() > 1)
    text += fmt::format("Its first path, after {}, cost {:.2f}.\n",
                        counted(outcome.solutions.front().samples, "sample"),
                        outcome.solutions.front().cost);
  return text;
}

std::string searching_text(const Outcome& outcome, bool bounds_hold) {
  return fmt::format(
      "{}{}.\n{}", counted(outcome.expanded, "expansion"),
      outcome.sight_checks > 0 ? ", " + counted(outcome.sight_checks, "sight check") : "",
      interim_text(outcome.solutions, bounds_hold));
}

Json solution_json(const Planner& planner, const Outcome& outcome, const Verdict& verdict) {
  Json json = Json::object();
  json.add("status", status_id(outcome.status))
      .add("cost", verdict.cost)
      .add("expanded", outcome.expanded);
  json.add("sight_checks", outcome.sight_checks).add("algorithm", planner.algorithm().id);
  json.add("heuristic", planner.algorithm().uses_heuristic()
                            ? Json(lower_case(heuristic_label(planner.plan())))
                            : Json());
  const Guarantee guarantee = guarantee_of(planner.plan(), planner.graph().has_terrain());
  json.add("guarantee", guarantee.headline);
  json.add("reachable", verdict.shortest || verdict.agents_way).add("shortest", verdict.shortest);
  json.add("nearest_reachable", verdict.nearest_reachable())
      .add("explanation", verdict.explanation());
  json.add("compared_with", verdict.compared_with());
  if (planner.algorithm().samples()) {
    json.add("samples", outcome.samples)
        .add("seed", planner.seed())
        .add("improvements", improvements_json(outcome.solutions));
  } else if (!outcome.solutions.empty()) {
    json.add("solutions", interim_json(outcome.solutions, guarantee.shortest()));
  }
  return json;
}

void print_with_path(const Json& solution, const Scene& scene, const Outcome& outcome,
                     std::ostream& out) {
  JsonStream json(sink_into(out), solution);
  json.add_points("path", outcome.best_path());
  if (scene.frame) {
    json.add("length_metres", !outcome.best_path().empty()
                                  ? Json(path_length(outcome.best_path()) * scene.frame->cell)
                                  : Json());
    json.add_points("path_metres", outcome.best_path(), [&](Point point) {
      return glm::round(scene.frame->to_metres(point) * 1e9) / 1e9;
    });
  }
  json.finish();
}

std::string solution_text(const Scene& scene, const Planner& planner, const Outcome& outcome,
                          const Verdict& verdict) {
  const Guarantee guarantee = guarantee_of(planner.plan(), planner.graph().has_terrain());
  std::string text = fmt::format("{}. {}{}\n", verdict.headline(), verdict.explanation(),
                                 metres_sentence(scene, outcome.best_path()));
  text +=
      fmt::format("{} from {} to {}: {}", planner.algorithm().label, to_text(*scene.start),
                  to_text(*scene.goal),
                  planner.algorithm().samples() ? sampling_text(planner, outcome)
                                                : searching_text(outcome, guarantee.shortest()));
  text += fmt::format("Guarantee: {}. {}\n\n", lower_case(guarantee.headline), guarantee.reason);
  return text;
}

}  // namespace

int solve_command(const Options& options, const Console& console) {
  const Scene scene = load_with_flags(options.file, options.plan, console).scene;
  print_unused_settings(scene.plan, scene, console.err);
  if (!scene.is_map()) return solve_named(scene, options, console);
  const Planner planner(scene);
  naming_file(options.file, [&] { planner.check_endpoints(scene); });
  Workspace workspace;
  const Outcome outcome = planner.solve(*scene.start, *scene.goal, workspace);
  Verdict verdict = judge(planner, *scene.start, *scene.goal, outcome, workspace);
  workspace = {};
  verdict.obstruction = find_obstruction(scene, verdict);
  if (options.json) {
    print_with_path(solution_json(planner, outcome, verdict), scene, outcome, console.out);
  } else {
    console.out << solution_text(scene, planner, outcome, verdict)
                << map_for_terminal(scene, outcome.best_path(), options);
  }
  return verdict.cost ? kExitDone : kExitFailed;
}

}  // namespace pathscope
