// What graphs and puzzles share: a space that has its own heuristic, and whose nodes have names.
#pragma once

#include "analysis/prepared_world.hpp"
#include "catalog/guarantee.hpp"
#include "space/graphs/estimate_check.hpp"

namespace pathscope {

class PreparedNamedWorld : public PreparedWorld {
 public:
  std::unique_ptr<SearchSession> begin(const SessionOptions& options) const final {
    // The space has the heuristic in it.
    PaneSettings settings = settings_;
    settings.heuristic = kAutoHeuristic;
    return std::make_unique<SearchSession>(make_space(), settings, options, positions_,
                                           tables_.get());
  }
  Guarantee guarantee() const final { return guarantee_of(settings_, facts_); }
  std::size_t table_bytes() const final { return tables_ ? tables_->bytes() : 0; }

 protected:
  explicit PreparedNamedWorld(const Scene& scene)
      : PreparedWorld(scene.pane(), algorithm_off_maps(effective(scene.pane()))) {
    check_takes(settings_, scene.world().features(feature::kAnyWorld | feature::kSeveralGoals));
  }
  virtual std::unique_ptr<Space> make_space() const = 0;

  NodePositions positions_ = {0, 0};
  SpaceFacts facts_;
  std::shared_ptr<const AlgorithmTables> tables_;
};

// Null unless the pane plays a trace.
inline const GraphTrace* played_trace(const PaneSettings& pane) {
  return pane.source == PaneSource::Trace ? pane.trace.of_names.get() : nullptr;
}

// Checks the pane's heuristic, times its weight, against the true costs in `truth`. For a trace it
// checks the h that the trace printed, and `state` finds a node by its name in the trace.
EstimateCheck check_pane_estimates(const PaneSettings& pane, Space& space,
                                   std::span<const double> truth,
                                   const std::function<NodeId(const std::string&)>& state);

// Check the first pane's heuristic, whatever its algorithm. A graph needs no start or goal for it.
EstimateCheck check_graph_heuristic(const Scene& scene, Progress* progress = nullptr);
EstimateCheck check_puzzle_heuristic(const Scene& scene, Progress* progress = nullptr);

}  // namespace pathscope
