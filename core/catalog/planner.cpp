#include "catalog/planner.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "catalog/heuristics.hpp"

namespace pathscope {

Planner::Planner(const Grid& grid, const Plan& plan)
    : Planner(std::make_shared<GridGraph>(grid, plan), plan) {}

Planner::Planner(std::shared_ptr<const GridGraph> graph, const Plan& plan)
    : graph_(std::move(graph)),
      plan_(plan),
      algorithm_(&find_algorithm(plan.algorithm)),
      metric_(heuristic_of(plan).metric),
      ordering_{algorithm_->order, algorithm_->has(kUsesWeight) ? plan.weight : 1, plan.tie_break} {
  const std::string refusal = why_refused(*algorithm_, graph_->has_terrain());
  if (!refusal.empty()) throw InputError(refusal);
  if (!algorithm_->uses_heuristic()) metric_ = Metric::Zero;
}

Planner Planner::with(const Plan& plan) const {
  return plan.movement() == plan_.movement() ? Planner(graph_, plan)
                                             : Planner(graph_->grid(), plan);
}

std::unique_ptr<Search> Planner::start(Cell start, Cell goal, Workspace& workspace,
                                       Observer* observer) const {
  auto search =
      algorithm_->start({*graph_, start, goal, plan_, metric_, ordering_, workspace, observer});
  Reporter(observer).end_step();
  return search;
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
  return measure_moves(graph_->grid(), plan_, path, start, goal);
}

void check_names(Plan& plan) {
  plan.algorithm = find_algorithm(plan.algorithm).id;
  plan.heuristic =
      lower_case(plan.heuristic) == kAutoHeuristic ? kAutoHeuristic : heuristic_of(plan).id;
}

}  // namespace pathscope
