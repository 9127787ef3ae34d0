// A plan made ready for one map. It never changes, so threads can share it, each with a workspace
// of its own.
#pragma once

#include "base/progress.hpp"
#include "catalog/settings.hpp"
#include "events/outcome.hpp"
#include "search/engine/problem.hpp"
#include "space/maps/validator.hpp"
#include "world/scene.hpp"

namespace pathscope {

class PreparedMap {
 public:
  // Throws InputError if the plan names something unknown or cannot serve this map.
  PreparedMap(const Grid& grid, const PaneSettings& settings, Progress* progress = nullptr);

  // With the scene's shapes, scale and seed.
  explicit PreparedMap(const MapScene& scene, Progress* progress = nullptr);

  // The same map with another plan. What can be shared is not prepared again.
  PreparedMap with(const PaneSettings& settings) const;

  PreparedMap with_seed(int seed) const;
  // The same with a program's own heuristic.
  PreparedMap with_heuristic(std::function<Cost(Point at, Cell target)> heuristic) const;

  // An algorithm on this one's graph as it is, with none of the user's heuristic or settings: to
  // judge by. So, unlike the taut planner that users choose, it squeezes where this one may.
  PreparedMap reference(const char* algorithm) const;

  // The taut string among the exact shapes, whatever the terrain. It finds a path if and only if
  // the agent can pass, where a grid may have none.
  PreparedMap for_the_agent_itself() const;

  // As it takes effect.
  const PaneSettings& settings() const { return settings_; }
  const NodePositions& positions() const { return positions_; }
  const AlgorithmInfo& algorithm() const { return *algorithm_; }
  int seed() const { return seed_; }
  Scale scale() const { return scale_; }
  const std::vector<Shape>& shapes() const { return shapes_; }
  const Grid& painted() const { return painted_; }
  // Whether shapes reach into cells that its paths may cross.
  bool may_enter_shapes() const { return cover_ > 0 && !shapes_.empty() && !algorithm_->samples(); }
  // The map as it was given, and as the plan's agent can use it. Only a sampler keeps shapes apart
  // from its cells.
  const Grid& ground() const { return algorithm_->samples() ? painted_ : covered_; }
  const GridGraph& graph() const { return *graph_; }
  // The map whose cells its moves or legs may cross.
  const Grid& traced_grid() const;

  // Null when the search runs on the cells alone.
  const PartitionGraph* partition_graph() const { return partition_graph_.get(); }
  const AlgorithmTables* prepared() const { return prepared_.get(); }
  const HeuristicSpec& estimate() const { return estimate_; }
  const Ordering& ordering() const { return ordering_; }
  const OpenListInfo& open_list() const { return algorithm_->open_list; }

  Guarantee guarantee() const;

  // The goal itself if the agent can stand there. Otherwise the nearest such cell within the
  // tolerance, if there is one; those that it can reach come first.
  Cell goal_for(Cell start, Cell goal) const;

  // A whole SearchSession. The agent must be able to stand on the start and on goal_for().
  Outcome solve(Cell start, Cell goal, Workspace& workspace, Observer* observer = nullptr,
                Progress* progress = nullptr) const;

  // For many queries, of which even the first should be quick.
  void warm_up(Workspace& workspace) const;

  // The validator's finding on a path of this planner's kind. An outcome is also held against the
  // exact shapes.
  PathCheck measure(const Path& path, Cell start, Cell goal) const;
  PathCheck measure(const Outcome& outcome, Cell start, Cell goal) const;

  // Throws InputError unless the agent can stand on both.
  void check_endpoints(const MapScene& scene) const;

 private:
  void prepare(const PaneSettings& settings, Progress* progress);
  std::string why_no_footing(Cell cell) const;
  void prepare_graph();
  void prepare_search(Progress* progress);
  void prepare_heuristic(Progress* progress);

  Grid painted_;
  Grid covered_;  // with walls where shapes cover cells
  std::vector<Shape> shapes_;
  double cover_ = 0;
  Scale scale_;
  int seed_ = 1;
  std::shared_ptr<const GridGraph> graph_;
  std::shared_ptr<const PartitionGraph> partition_graph_;
  std::shared_ptr<const AlgorithmTables> prepared_;
  MapPreparer prepared_by_ = nullptr;
  PaneSettings settings_;
  const AlgorithmInfo* algorithm_ = nullptr;
  NodePositions positions_;
  HeuristicSpec estimate_;
  Ordering ordering_;
};

}  // namespace pathscope
