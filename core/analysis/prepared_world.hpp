// A world, made ready for one pane's search between its start and its goal. It never changes, so
// threads can share it.
#pragma once

#include "analysis/verdict.hpp"
#include "catalog/maps/heuristics.hpp"
#include "catalog/search_session.hpp"

namespace pathscope {

class KnownReferences;
struct Run;

class PreparedWorld {
 public:
  virtual ~PreparedWorld() = default;

  // The pane's settings, as they take effect.
  const PaneSettings& settings() const { return settings_; }
  const AlgorithmInfo& algorithm() const { return algorithm_; }
  const Ordering& ordering() const { return ordering_; }
  const OpenListInfo& open_list() const { return algorithm_.open_list; }
  const NodeKey& start() const { return start_; }
  // Where the search ends. It is empty if there are several goals.
  const NodeKey& goal() const { return goal_; }

  // A search on the world's space. This object must outlive it.
  virtual std::unique_ptr<SearchSession> begin(const SessionOptions& options = {}) const = 0;
  virtual Guarantee guarantee() const = 0;
  // The validator's finding on the outcome's path. `names` are those of the search's nodes.
  virtual PathCheck check(const Outcome& outcome, const NodeNames& names) const = 0;
  // Compares the outcome with a reference search, which uses none of the user's settings.
  virtual Verdict judge(const Outcome& outcome, const NodeNames& names, Workspace& workspace,
                        Progress* progress = nullptr, KnownReferences* known = nullptr) const = 0;

  // The methods below are optional: their defaults suit a world without the feature.
  virtual std::string obstruction(const Verdict& verdict, Progress* /*progress*/) const {
    return verdict.obstruction;
  }
  // Adds the world's own checks of the single steps to a run that has its verdict.
  virtual void examine(Run& /*run*/, Progress* /*progress*/) const {}
  virtual bool is_wall(const NodeKey& /*key*/) const { return false; }
  // True only if it is known that no path leads from the start to the node.
  virtual bool is_cut_off(const NodeKey& /*key*/) const { return false; }
  virtual std::size_t table_bytes() const { return 0; }

 protected:
  PreparedWorld(const PaneSettings& pane, const AlgorithmInfo& algorithm)
      : settings_(effective(pane)),
        algorithm_(algorithm),
        ordering_{algorithm_.open_list.by, settings_.weight, settings_.tie_break} {}

  PaneSettings settings_;
  const AlgorithmInfo& algorithm_;
  Ordering ordering_;
  NodeKey start_;
  NodeKey goal_;
};

// How searches work in one kind of world.
struct WorldRules {
  std::span<const NamedHeuristic> heuristics;
  // The pane's heuristic, with "auto" resolved. Throws InputError if this world does not have it.
  const NamedHeuristic& (*heuristic_of)(const Scene& scene, const PaneSettings& pane);
  // `earlier` may be null. If its world differs only in the start and the goal, its tables are
  // reused.
  std::unique_ptr<PreparedWorld> (*prepare)(const Scene& scene, Progress* progress,
                                            const PreparedWorld* earlier);
};
const WorldRules& map_rules();
const WorldRules& graph_rules();
const WorldRules& puzzle_rules();

inline const WorldRules& rules_of(const Scene& scene) {
  return scene.by_world(map_rules, graph_rules, puzzle_rules)();
}

// Prepares the first pane. Throws InputError for bad endpoints, or settings that the world refuses.
inline std::unique_ptr<PreparedWorld> prepare(const Scene& scene, Progress* progress = nullptr,
                                              const PreparedWorld* earlier = nullptr) {
  return rules_of(scene).prepare(scene, progress, earlier);
}

inline const NamedHeuristic& heuristic_in(const Scene& scene, std::size_t pane = 0) {
  return rules_of(scene).heuristic_of(scene, scene.pane(pane));
}
// The label of the pane's heuristic, or the expression that was typed.
std::string heuristic_label(const Scene& scene, std::size_t pane = 0);

// Respells each pane's algorithm, partition and heuristic as the catalog does. Throws InputError
// for an unknown name or a bad expression.
void check_names(Scene& scene);

}  // namespace pathscope
