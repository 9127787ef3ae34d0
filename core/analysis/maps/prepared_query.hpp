// A map, made ready for one search.
#pragma once

#include "analysis/maps/obstruction.hpp"
#include "analysis/runs/run.hpp"

namespace pathscope {

class PreparedMapQuery final : public PreparedWorld {
 public:
  // `planner` must be made from the scene's map and settings. Throws InputError for bad endpoints.
  PreparedMapQuery(MapScene scene, PreparedMap planner);

  const PreparedMap& planner() const { return planner_; }

  // Whether planner() was made from the same cells, whatever the start and the goal.
  bool has_map_of(const MapScene& other) const;

  std::unique_ptr<SearchSession> begin(const SessionOptions& options) const override {
    return std::make_unique<SearchSession>(planner_, *start_.cell, *goal_.cell, options);
  }
  Guarantee guarantee() const override { return planner_.guarantee(); }
  PathCheck check(const Outcome& outcome, const NodeNames& /*names*/) const override {
    return planner_.measure(outcome, *start_.cell, *goal_.cell);
  }
  Verdict judge(const Outcome& outcome, const NodeNames& names, Workspace& workspace,
                Progress* progress, KnownReferences* known) const override;
  std::string obstruction(const Verdict& verdict, Progress* progress) const override {
    return find_obstruction(scene_, verdict, progress);
  }
  // If the run plays a trace, fills in run.check and run.diagnosis.
  void examine(Run& run, Progress* progress) const override;
  bool is_wall(const NodeKey& key) const override {
    return key.cell && !planner_.graph().grid().is_free(*key.cell);
  }
  bool is_cut_off(const NodeKey& key) const override;
  std::size_t table_bytes() const override {
    return planner_.prepared() != nullptr ? planner_.prepared()->bytes() : 0;
  }

 private:
  MapScene scene_;
  PreparedMap planner_;
};

// The run must be on a map.
inline const PreparedMap& prepared_map(const Run& run) {
  return dynamic_cast<const PreparedMapQuery&>(*run.prepared).planner();
}

Verdict judge(const PreparedMap& planner, Cell start, Cell goal, const Outcome& outcome,
              Workspace& workspace, Progress* progress = nullptr, KnownReferences* known = nullptr);

// A copy of a program's run, with its verdict worked out on `grid`. That has terrain under S and G
// which the program was not told of. The steps are still judged on the map that the program knew.
std::shared_ptr<const Run> priced_on(const Grid& grid, const Run& run,
                                     Progress* progress = nullptr);

}  // namespace pathscope
