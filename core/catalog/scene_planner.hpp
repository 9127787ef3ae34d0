// A scene's first plan, made ready for its start and goal in whatever world it has. It never
// changes, so threads can share it.
#pragma once

#include "catalog/maps/planner.hpp"
#include "catalog/search_session.hpp"
#include "space/graphs/estimate_check.hpp"
#include "space/graphs/graph_reference.hpp"
#include "space/graphs/graph_space.hpp"
#include "world/maps/query.hpp"

namespace pathscope {

class ScenePlanner {
 public:
  // Throws InputError for bad endpoints, and for settings that cannot serve the scene.
  explicit ScenePlanner(const Scene& scene, Progress* progress = nullptr);

  // As it takes effect.
  const SearchSettings& plan() const { return plan_; }
  const AlgorithmInfo& algorithm() const { return *algorithm_; }
  const Ordering& ordering() const { return ordering_; }
  const OpenListInfo& open_list() const { return algorithm_->open_list; }
  Guarantee guarantee() const;

  // This must outlive the session.
  std::unique_ptr<SearchSession> begin(const SessionOptions& options = {}) const;

  bool has_map() const { return map_.has_value(); }
  // These throw in another world.
  const Planner& map() const { return map_.value(); }
  // On a map, where the search ends: see Planner::goal_for().
  Cell goal() const { return query_.goal; }
  const WaysToGoal& ways_in_graph() const { return *ways_.value(); }

 private:
  void prepare_graph(const Scene& scene, Progress* progress);
  void prepare_puzzle(const Scene& scene);

  SearchSettings plan_;
  const AlgorithmInfo* algorithm_;
  Ordering ordering_;
  std::optional<Planner> map_;
  Query query_ = {};
  // Off the map.
  std::function<std::unique_ptr<Space>()> make_space_;
  NodePositions positions_ = {0, 0};
  SpaceFacts facts_;
  std::optional<std::shared_ptr<const WaysToGoal>> ways_;
};

// The heuristic of a graph or a puzzle, times the weight, whatever the algorithm. A graph needs no
// start for this, and no goal. Where a trace is played, it is the h that the trace has printed.
EstimateCheck check_own_heuristic(const Scene& scene, Progress* progress = nullptr);

}  // namespace pathscope
