// What stands behind report.hpp, the typed options and the list of algorithms.

#include "analysis/maps/prepared_query.hpp"
#include "api/access.hpp"
#include "api/solver_state.hpp"
#include "api/solving.hpp"
#include "catalog/settings.hpp"

namespace pathscope {
namespace {

AlgorithmEntry entry_of(const AlgorithmInfo& algorithm) {
  return {algorithm.id,
          algorithm.label,
          algorithm.summary,
          algorithm.runs_on_any_graph(),
          !algorithm.needs_even_terrain,
          algorithm.path != PathForm::Edges,
          algorithm.replans};
}

SearchVerdict public_verdict(const Verdict& verdict) {
  // The two lists of findings begin alike.
  const auto finding = std::min(static_cast<SearchVerdict::Finding>(verdict.finding),
                                SearchVerdict::Finding::Unknown);
  const std::optional<Cell> nearest = verdict.nearest_reachable;
  return {
      finding,          verdict.headline(),      verdict.plain_headline(), verdict.explanation(),
      verdict.shortest, verdict.compared_with(), verdict.is_reachable(),   position_of(nearest)};
}

std::vector<std::string> names_of(const NodeNames& names, std::span<const NodeId> nodes) {
  std::vector<std::string> found(nodes.size());
  std::ranges::transform(nodes, found.begin(),
                         [&](NodeId node) { return names.name(names.state(node)); });
  return found;
}

// It runs the search again, so that a long search need not be watched.
std::vector<std::string> order_of_expansion(const PreparedWorld& prepared) {
  struct Watcher final : Observer {
    std::vector<NodeId> expanded;
    void change(const Event& event) override {
      if (event.kind == EventKind::Expanded) expanded.push_back(event.node);
    }
    void end_step() override {}
  } watcher;
  const auto session = prepared.begin({.observer = &watcher});
  session->finish();
  return names_of(session->space().names(), watcher.expanded);
}

Report report_on(const Scene& scene, const PreparedWorld& prepared) {
  constexpr std::uint64_t kLongestOrder = 10'000;
  Workspace workspace;
  auto session = prepared.begin({.workspace = &workspace});
  const Outcome outcome = session->finish();
  const NodeNames names = std::exchange(session, nullptr)->space().names();
  Verdict verdict = prepared.judge(outcome, names, workspace);
  workspace = {};
  verdict.best = Path();
  verdict.obstruction = prepared.obstruction(verdict, nullptr);

  const AlgorithmInfo& algorithm = prepared.algorithm();
  const Guarantee guarantee = prepared.guarantee();
  Report report;
  report.solution = solution_from(outcome);
  report.verdict = public_verdict(verdict);
  report.guarantee = {guarantee.headline, guarantee.reason, guarantee.factor};
  report.algorithm = entry_of(algorithm);
  report.notes = unused_settings(scene.pane(), scene.world());
  report.solution.cost = verdict.cost;
  report.solution.turns = verdict.turns.value_or(0);
  if (!outcome.found()) report.solution.path = waypoints_of(outcome.best_path());
  if (algorithm.uses_heuristic()) {
    Scene in_force = scene;
    in_force.panes = {prepared.settings()};
    const NamedHeuristic& heuristic = heuristic_in(in_force);
    report.heuristic = heuristic.metric == Metric::Typed ? lower_case(prepared.settings().heuristic)
                                                         : heuristic.id;
  }
  if (algorithm.samples()) report.samples = outcome.samples;
  for (const InterimSolution& interim : outcome.solutions)
    report.improvements.push_back({interim.cost, waypoints_of(interim.path), interim.expanded,
                                   interim.samples, interim.weight, interim.bound});
  if (!names.name) return report;
  report.nodes = names_of(names, outcome.best_nodes());
  if (outcome.expanded <= kLongestOrder) report.order = order_of_expansion(prepared);
  return report;
}

}  // namespace

SearchOptions::operator Settings() const {
  const auto text = [](const char* key, auto value) {
    return std::pair(std::string(key),
                     find_parameter(search_parameters(), key)->to_text(static_cast<int>(value)));
  };
  Settings settings = {{"algorithm", algorithm},
                       {"heuristic", heuristic},
                       {"weight", fmt::to_string(weight)},
                       text("moves", diagonal_moves),
                       text("corners", corners),
                       text("move_cost", move_cost),
                       text("tie_break", tie_break),
                       text("reopen", reopen),
                       text("smooth", smooth),
                       {"radius", fmt::to_string(radius)},
                       {"tolerance", fmt::to_string(tolerance)},
                       {"max_expansions", fmt::to_string(max_expansions)},
                       {"seed", fmt::to_string(seed)}};
  settings.emplace_back("size", fmt::to_string(size));
  settings.emplace_back("turn_cost", fmt::to_string(turn_cost));
  settings.insert(settings.end(), more.begin(), more.end());
  return settings;
}

std::vector<AlgorithmEntry> v1::list_algorithms() {
  std::vector<AlgorithmEntry> entries;
  std::ranges::transform(algorithms(), std::back_inserter(entries), entry_of);
  return entries;
}

Report Solver::report(Position from, Position to) {
  return with_public_errors([&] {
    MapScene scene = prepared_->scene();
    scene.start = standing_place(*prepared_->planner(), from);
    ending_place(*prepared_->planner(), *scene.start, to);
    scene.goal = {to.x, to.y};
    return report_on(scene, PreparedMapQuery(scene, *prepared_->planner()));
  });
}

struct SceneSolver::Contents {
  Scene scene;
  std::vector<std::string> notes;
};

SceneSolver Access::scene_solver(Scene scene, std::vector<std::string> notes) {
  return SceneSolver(std::make_shared<const SceneSolver::Contents>(
      SceneSolver::Contents{std::move(scene), std::move(notes)}));
}

Report SceneSolver::report() const {
  Report report =
      with_public_errors([&] { return report_on(contents_->scene, *prepare(contents_->scene)); });
  report.notes.insert(report.notes.begin(), contents_->notes.begin(), contents_->notes.end());
  return report;
}

}  // namespace pathscope
