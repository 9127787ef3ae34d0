#include "catalog/maps/planner.hpp"

#include <utility>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "catalog/maps/heuristics.hpp"
#include "catalog/maps/partitions.hpp"
#include "catalog/search_session.hpp"
#include "search/heuristics/flood.hpp"
#include "space/maps/free_space.hpp"
#include "world/maps/clearance.hpp"
#include "world/maps/costmap.hpp"

namespace pathscope {

namespace {

bool needs_free_space(const PaneSettings& plan) {
  return algorithm_of(plan).samples() || (plan.agent.radius > 0 && gives_lines(plan));
}

// All of a plan that its graph depends on.
auto graph_settings(const PaneSettings& plan) {
  const bool is_exact = needs_free_space(plan);
  return std::tuple(plan.movement(), plan.agent.radius, plan.agent.inflation,
                    plan.agent.cost_scaling_factor, plan.agent.inflation_weight, is_exact,
                    is_exact && plans_lines(plan), algorithm_of(plan).samples());
}

Grid walls_alone(Grid grid) {
  for (int y = 0; y < grid.height(); ++y) {
    for (Terrain& cell : grid.edit_row(y)) cell = cell == kWall ? kWall : kPlain;
  }
  return grid;
}

PartitionBuilder builder_of(const PaneSettings& plan) {
  return is_partitioned(plan) ? find_partition(plan.partition).build
                              : find_algorithm(plan.algorithm).upper_level;
}

}  // namespace

Planner::Planner(const Grid& grid, const PaneSettings& plan, Progress* progress)
    : painted_(grid), covered_(grid) {
  prepare(effective(plan), progress);
}

Planner::Planner(const MapScene& scene, Progress* progress)
    : painted_(scene.grid),
      covered_(search_grid(scene)),
      shapes_(scene.shapes),
      cover_(scene.cover),
      scale_(scene.scale()),
      seed_(scene.seed) {
  prepare(effective(scene.plan), progress);
}

void Planner::prepare(const PaneSettings& plan, Progress* progress) {
  const bool same_graph = graph_ && graph_settings(plan) == graph_settings(plan_);
  const auto partition_of = [](const PaneSettings& any) {
    return std::tuple(builder_of(any), any.cell_size, any.regions, any.cluster);
  };
  if (!same_graph || partition_of(plan) != partition_of(plan_)) partition_graph_ = nullptr;
  if (!same_graph || plan.landmarks != plan_.landmarks ||
      plan.landmark_count != plan_.landmark_count || !uses_landmarks(plan))
    estimate_.landmarks = nullptr;
  plan_ = plan;
  algorithm_ = &algorithm_of(plan);
  if (!same_graph) prepare_graph();
  check_takes(plan, feature::kMap | (graph_->has_terrain() ? feature::kMixedTerrain : 0U));
  prepare_search(progress);
}

void Planner::prepare_graph() {
  const Grid priced = inflated(ground(), plan_.agent, scale_);
  const auto free_space =
      needs_free_space(plan_)
          ? std::make_shared<const FreeSpace>(
                priced, algorithm_->samples() ? shapes_ : std::vector<Shape>(), plan_.agent.radius)
          : nullptr;
  // Moves between centres that cut no corner keep half a cell from the walls by themselves.
  const Grid cells = free_space && plans_lines(plan_) ? free_space->standing_cells()
                                                      : eroded(priced, plan_.agent.radius - 0.5);
  graph_ = std::make_shared<GridGraph>(cells, plan_, free_space);
  prepared_ = nullptr;
  prepared_by_ = nullptr;
}

void Planner::prepare_search(Progress* progress) {
  if (!partition_graph_ && builder_of(plan_) != nullptr)
    partition_graph_ = builder_of(plan_)(*graph_, plan_, progress);
  if (std::exchange(prepared_by_, algorithm_->prepare) != algorithm_->prepare)
    prepared_ = prepared_by_ != nullptr ? prepared_by_(*graph_, progress) : nullptr;
  prepare_heuristic(progress);
  const bool is_taut = algorithm_->path == PathForm::Taut;
  const bool has_places = algorithm_->samples() || (is_taut && graph_->free_space() != nullptr &&
                                                    graph_->free_space()->has_curves());
  positions_ = {.width = covered_.width(),
                .height = covered_.height(),
                .has_corners = is_taut && !has_places,
                .points = partition_graph_ ? partition_graph_->points() : nullptr,
                .has_places = has_places};
  ordering_ = {algorithm_->open_list.by, plan_.weight, plan_.tie_break};
}

void Planner::prepare_heuristic(Progress* progress) {
  // Finding a clearance takes time in proportion to it.
  constexpr double kWidestClearance = 100;
  if (!estimate_.landmarks && uses_landmarks(plan_))
    estimate_.landmarks =
        std::make_shared<Landmarks>(*graph_, plan_.landmarks, plan_.landmark_count, progress);
  estimate_ = {heuristic_of(plan_).metric, plan_.heuristic, estimate_.landmarks};
  if (estimate_.metric == Metric::Typed) estimate_.memo = memo_for(plan_.heuristic, covered_);
  if (heuristic_reads(plan_, "clearance"))
    estimate_.clearances =
        std::make_shared<std::vector<float>>(clearances(covered_, kWidestClearance));
  if (!heuristic_reads(plan_, "table")) return;
  if (!plan_.table) throw InputError("the heuristic reads a table, but none has been opened");
  if (plan_.table->width != covered_.width() || plan_.table->height() != covered_.height())
    throw InputError(fmt::format("the heuristic's table is {} by {}, and the map {} by {}",
                                 plan_.table->width, plan_.table->height(), covered_.width(),
                                 covered_.height()));
  estimate_.table = plan_.table;
}

Planner Planner::with(const PaneSettings& plan) const {
  Planner other = *this;
  other.prepare(effective(plan), nullptr);
  return other;
}

Planner Planner::with_seed(int seed) const {
  Planner other = *this;
  other.seed_ = seed;
  return other;
}

Planner Planner::with_heuristic(std::function<Cost(Point, Cell)> heuristic) const {
  if (const std::string unused = why_unused(plan_, "heuristic"); !unused.empty())
    throw InputError("a heuristic was given, but " + unused.substr(0, unused.size() - 1));
  Planner other = *this;
  other.estimate_ = {.metric = Metric::Typed, .function = std::move(heuristic)};
  return other;
}

Planner Planner::reference(const char* algorithm) const {
  Planner exact = *this;
  exact.plan_ = {plan_.movement(), algorithm};
  if (find_algorithm(algorithm).path != PathForm::Edges) exact.plan_.heuristic = "euclidean";
  exact.plan_.agent.radius = plan_.agent.radius;
  exact.algorithm_ = &algorithm_of(exact.plan_);
  exact.partition_graph_ = nullptr;
  exact.estimate_ = {};
  // Legs pay for both cells of a move, and so must the moves that they are compared with.
  if (gives_lines(plan_) && !graph_->is_symmetric()) {
    exact.plan_.move_cost = MoveCost::Mean;
    exact.graph_ = std::make_shared<GridGraph>(graph_->with(exact.plan_));
  }
  exact.prepare_search(nullptr);
  return exact;
}

Planner Planner::for_the_agent_itself() const {
  Planner exact = *this;
  exact.plan_ = {{}, "taut"};
  exact.plan_.agent.radius = plan_.agent.radius;
  exact.plan_ = effective(exact.plan_);
  exact.algorithm_ = &algorithm_of(exact.plan_);
  const auto free_space =
      std::make_shared<const FreeSpace>(walls_alone(painted_), shapes_, plan_.agent.radius);
  exact.graph_ = std::make_shared<GridGraph>(free_space->standing_cells(), exact.plan_, free_space);
  exact.partition_graph_ = nullptr;
  exact.estimate_ = {};
  exact.prepare_search(nullptr);
  return exact;
}

Guarantee Planner::guarantee() const {
  return guarantee_of(plan_, graph_->has_terrain());
}

const Grid& Planner::traced_grid() const {
  return plans_lines(plan_) ? graph_->ground() : graph_->grid();
}

Cell Planner::goal_for(Cell start, Cell goal) const {
  const Grid& grid = graph_->grid();
  if (grid.is_free(goal) || plan_.agent.tolerance == 0 || !grid.contains(goal) ||
      !grid.is_free(start))
    return goal;
  const std::vector<Cost> costs = costs_from(*graph_, start);
  const Cell first = cell_within(grid, centre(goal) - plan_.agent.tolerance);
  const Cell last = cell_within(grid, centre(goal) + plan_.agent.tolerance);
  Cell best = goal;
  std::tuple best_rank = {true, 1e300, kInfiniteCost};
  for (int y = first.y; y <= last.y; ++y) {
    for (int x = first.x; x <= last.x; ++x) {
      const double distance = glm::distance(Point(x, y), centre(goal));
      const Cost cost = costs[graph_->node({x, y})];
      const std::tuple rank = {cost == kInfiniteCost, distance, cost};
      if (!grid.is_free({x, y}) || distance > plan_.agent.tolerance || rank >= best_rank) continue;
      best = {x, y};
      best_rank = rank;
    }
  }
  return best;
}

void Planner::check_endpoints(const MapScene& given) const {
  MapScene scene = given;
  if (scene.start && scene.goal && ground().contains(*scene.goal)) {
    // A start that will not do is named first.
    scene.goal = plan_.agent.tolerance > 0 && !graph_->grid().is_free(*scene.start)
                     ? *scene.start
                     : goal_for(*scene.start, *scene.goal);
    if (plan_.agent.tolerance > 0 && scene.goal != scene.start &&
        !graph_->grid().is_free(*scene.goal))
      throw InputError(
          fmt::format("the agent can stand nowhere within the tolerance, {}, of the goal {}",
                      scale_.in_both(plan_.agent.tolerance), to_text(*scene.goal)));
  }
  pathscope::check_endpoints(scene, painted_);
  for (const Cell cell : {*scene.start, *scene.goal}) {
    if (!graph_->grid().is_free(cell))
      throw InputError(why_no_footing(cell) + (cell != scene.start && plan_.agent.radius > 0
                                                   ? "; a tolerance would let it end nearby"
                                                   : ""));
  }
}

std::string Planner::why_no_footing(Cell cell) const {
  const Point at = centre(cell);
  if (!FreeSpace(painted_, shapes_, 0).fits(at)) return to_text(cell) + " is in a shape";
  if (!FreeSpace(painted_, shapes_, plan_.agent.radius).fits(at))
    return fmt::format("{} is too near a wall for an agent of radius {}", to_text(cell),
                       scale_.in_both(plan_.agent.radius));
  return fmt::format("the agent fits at {}, but the grid blocks that cell, as {}", to_text(cell),
                     ground().is_free(cell) ? "a part of it is too near a wall for the radius"
                                            : "a shape reaches into it");
}

Outcome Planner::solve(Cell start, Cell goal, Workspace& workspace, Observer* observer,
                       Progress* progress) const {
  return SearchSession(*this, start, goal, {.workspace = &workspace, .observer = observer})
      .finish(progress);
}

void Planner::warm_up(Workspace& workspace) const {
  const Lane last = algorithm_->lanes[kBackward] != nullptr ? kBackward : kForward;
  for (Lane lane = kForward; lane <= last; ++lane)
    workspace.warm_up(positions_.node_count(), positions_.width, lane);
}

Measure Planner::measure(const Path& path, Cell start, Cell goal) const {
  goal = goal_for(start, goal);
  if (!gives_lines(plan_)) return measure_moves(graph_->grid(), plan_, path, start, goal);
  const Corners rule = algorithm_->path == PathForm::Taut
                           ? std::max(Corners::Touch, plan_.sight_rule())
                           : plan_.sight_rule();
  Measure measure = measure_lines(graph_->ground(), rule, path, start, goal);
  if (!measure.valid() || graph_->free_space() == nullptr) return measure;
  const std::string fault =
      clearance_fault(graph_->ground(), graph_->free_space()->shapes(), plan_.agent.radius, path);
  return {fault.empty() ? measure.cost : 0, fault};
}

Measure Planner::measure(const Outcome& outcome, Cell start, Cell goal) const {
  Measure on_cells = outcome.edits.empty() ? measure(outcome.best_path(), start, goal)
                                           : measure_walk(graph_->grid(), plan_, outcome.edits,
                                                          outcome.path, outcome.ticks);
  if (!on_cells.valid() || !may_enter_shapes()) return on_cells;
  const std::string fault = shape_fault(shapes_, plan_.agent.radius, outcome.best_path());
  return fault.empty() ? on_cells
                       : Measure{0, fault +
                                        ", which covers too little of a cell to block it; with "
                                        "a cover of 0, no path does"};
}

}  // namespace pathscope
