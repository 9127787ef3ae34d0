#include "catalog/planner.hpp"

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "catalog/heuristics.hpp"
#include "search/smoothing.hpp"

namespace pathscope {

Planner::Planner(const Grid& grid, const Plan& plan, Progress* progress)
    : Planner(std::make_shared<GridGraph>(grid, effective(plan)), effective(plan), nullptr,
              progress) {}

Planner::Planner(std::shared_ptr<const GridGraph> graph, const Plan& plan,
                 std::shared_ptr<const Landmarks> landmarks, Progress* progress)
    : graph_(std::move(graph)),
      plan_(plan),
      algorithm_(&find_algorithm(plan.algorithm)),
      places_{graph_->grid().width(), graph_->grid().height(), algorithm_->has(kGeometric)},
      estimate_{heuristic_of(plan).metric, plan.heuristic},
      ordering_{algorithm_->order, plan.weight, plan.tie_break} {
  const std::string refusal = why_refused(plan, graph_->has_terrain());
  if (!refusal.empty()) throw InputError(refusal);
  if (uses_landmarks(plan))
    estimate_.landmarks = landmarks
                              ? std::move(landmarks)
                              : std::make_shared<Landmarks>(*graph_, plan.landmarks, progress);
}

Planner Planner::with(const Plan& plan) const {
  if (effective(plan).movement() != plan_.movement()) return {graph_->grid(), plan};
  return {graph_, effective(plan),
          plan.landmarks == plan_.landmarks ? estimate_.landmarks : nullptr, nullptr};
}

Planner Planner::reference() const {
  if (!gives_lines(plan_)) return with({plan_.movement(), "dijkstra"});
  // Unlike the taut planner that users choose, this one squeezes where the path under test may.
  return {graph_, {plan_.movement(), "taut", "euclidean"}, nullptr, nullptr};
}

std::unique_ptr<Search> Planner::start(Cell start, Cell goal, Workspace& workspace,
                                       Observer* observer) const {
  const Problem problem = {*graph_,   places_,   start,     goal,    plan_,
                           estimate_, ordering_, workspace, observer};
  auto search = algorithm_->start(problem);
  Reporter(observer).end_step();
  return plan_.smooth ? with_smoothing(std::move(search), problem) : std::move(search);
}

Outcome Planner::solve(Cell start, Cell goal, Workspace& workspace, Observer* observer,
                       Progress* progress) const {
  constexpr std::uint64_t kSlice = 4096;
  const auto search = this->start(start, goal, workspace, observer);
  while (!search->done()) {
    search->advance(kSlice);
    report(progress,
           std::min(1.0, static_cast<double>(search->outcome().expanded) / graph_->node_count()));
  }
  return search->take_outcome();
}

Measure Planner::measure(const Path& path, Cell start, Cell goal) const {
  if (!gives_lines(plan_)) return measure_moves(graph_->grid(), plan_, path, start, goal);
  const Corners rule = algorithm_->has(kGeometric) ? std::max(Corners::Touch, plan_.sight_rule())
                                                   : plan_.sight_rule();
  return measure_lines(graph_->grid(), rule, path, start, goal);
}

void check_names(Scene& scene) {
  for (std::size_t pane = 0; pane <= scene.rivals.size(); ++pane) {
    Plan& plan = scene.plan_of(pane);
    plan.algorithm = find_algorithm(plan.algorithm).id;
    if (heuristic_of(plan).metric != Metric::Typed)
      plan.heuristic =
          lower_case(plan.heuristic) == kAutoHeuristic ? kAutoHeuristic : heuristic_of(plan).id;
    try {
      uses_landmarks(plan);
    } catch (const InputError& error) {
      throw InputError(
          fmt::format("in the heuristic {}: {}", in_quotes(plan.heuristic), error.what()));
    }
  }
}

}  // namespace pathscope
