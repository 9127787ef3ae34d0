// What stands behind a Solver: its map, what is prepared for it, and the memory of its searches.
#pragma once

#include <mutex>

#include "api/session_memory.hpp"
#include "catalog/maps/reachability.hpp"
#include "pathscope/pathscope.hpp"

namespace pathscope {

// Its methods throw InputError.
struct Solver::Prepared {
 public:
  explicit Prepared(const MapScene& map) : Prepared(map, PreparedMap(map)) {}
  Prepared(MapScene map, PreparedMap ready);
  // A copy shares what is prepared, and has memory of its own.
  Prepared(const Prepared& other);
  Prepared& operator=(const Prepared& other);

  // With the settings as they were given, and all changes so far.
  const MapScene& scene() const { return scene_; }
  void set(Cell cell, Terrain terrain);

  // Null if there are changes that it has not followed.
  std::shared_ptr<const PreparedMap> planner_if_current() const;
  // These two first follow the changes.
  const std::shared_ptr<PreparedMap>& planner();
  const Reachability& reachability();

  Workspace workspace;
  const std::shared_ptr<SessionMemoryPool> session_memory = std::make_shared<SessionMemoryPool>();

 private:
  MapScene scene_;
  std::shared_ptr<PreparedMap> planner_;  // null after it has failed to follow a change
  std::shared_ptr<const Reachability> reachability_;
  std::vector<Cell> changed_;  // since planner_ was last brought up to date
  // The Solver's const methods may follow changes, and must stay safe to call side by side.
  mutable std::mutex mutex_;
};

}  // namespace pathscope
