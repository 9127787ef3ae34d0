// A heuristic, times its weight, held against the true cost to the goal at every cell of one map.
#pragma once

#include <mutex>

#include "catalog/maps/prepared_map.hpp"
#include "world/scene.hpp"

namespace pathscope {

struct HeuristicCheck {
  // Differences up to 1e-6 are rounding.
  static constexpr double kTolerance = 1e-6 * kUnitCost;

  NodePositions positions;
  Cell goal;
  std::vector<Cost> truth =
      {};  // kInfiniteCost where the goal cannot be reached; such cells do not count
  std::vector<double> h = {};  // on the same scale
  std::vector<std::uint8_t> inconsistent_moves =
      {};  // those along which h falls by more than they cost

  bool is_of_trace = false;  // then only the cells count for which it printed an f
  int cells = 0;
  int overestimated_cells = 0;
  int inconsistent_edges = 0;
  NodeId worst = 0;  // where h exceeds the truth most, or else falls short of it least
  double largest_factor =
      0;  // by which h could be multiplied and be admissible here; infinite for h = 0
  double highest_h = 0;
  Cost highest_truth = 0;
  std::vector<NodeId> sample = {};  // for a scatter plot

  bool admissible() const { return overestimated_cells == 0; }
  bool consistent() const { return inconsistent_edges == 0; }
  bool counts(NodeId node) const { return truth[node] != kInfiniteCost; }
  double excess(NodeId node) const { return h[node] - static_cast<double>(truth[node]); }

  std::string headline() const;
  std::string explanation() const;
};

// A* on the grid with the plan's heuristic, weight and rules, whatever its algorithm.
PaneSettings as_astar(const PaneSettings& settings);

// The scene with the heuristic and the weight that its algorithm really uses.
MapScene as_searched(MapScene scene);

// Throws InputError for a goal that is missing or in a wall, and for a value that is no cost.
HeuristicCheck check_heuristic(const MapScene& scene, Progress* progress = nullptr);

// The check of a run's heuristic. It is large, so it is kept only while somebody holds it.
class SharedHeuristicCheck {
 public:
  std::shared_ptr<const HeuristicCheck> of(const Scene& scene, Progress* progress);

 private:
  std::mutex mutex_;
  std::weak_ptr<const HeuristicCheck> held_;
};

}  // namespace pathscope
