#include "api/solver_state.hpp"

namespace pathscope {

Solver::Prepared::Prepared(MapScene map, PreparedMap ready)
    : scene_(std::move(map)), planner_(std::make_shared<PreparedMap>(std::move(ready))) {
  planner_->warm_up(workspace);
}

Solver::Prepared::Prepared(const Prepared& other) {
  *this = other;
  if (planner_) planner_->warm_up(workspace);
}

Solver::Prepared& Solver::Prepared::operator=(const Prepared& other) {
  if (this == &other) return *this;
  const std::scoped_lock lock(other.mutex_);
  std::tie(scene_, planner_, reachability_, changed_) =
      std::tie(other.scene_, other.planner_, other.reachability_, other.changed_);
  return *this;
}

void Solver::Prepared::set(Cell cell, Terrain terrain) {
  const Terrain old = scene_.grid.at(cell);
  if (old == terrain) return;
  scene_.grid.set(cell, terrain);
  if (old == kWall || terrain == kWall) reachability_ = nullptr;
  // Without a query in between, the list would grow for ever.
  if (std::ssize(changed_) > scene_.grid.cell_count()) planner_ = nullptr;
  if (planner_) changed_.push_back(cell);
}

std::shared_ptr<const PreparedMap> Solver::Prepared::planner_if_current() const {
  const std::scoped_lock lock(mutex_);
  return changed_.empty() ? planner_ : nullptr;
}

const std::shared_ptr<PreparedMap>& Solver::Prepared::planner() {
  const std::scoped_lock lock(mutex_);
  if (planner_ && changed_.empty()) return planner_;
  const std::vector<Cell> changed = std::exchange(changed_, {});
  std::shared_ptr<PreparedMap> next = std::exchange(planner_, nullptr);
  if (!next) return planner_ = std::make_shared<PreparedMap>(scene_);
  if (next.use_count() > 1) next = std::make_shared<PreparedMap>(*next);
  next->follow_changes(scene_, changed);
  return planner_ = std::move(next);
}

const Reachability& Solver::Prepared::reachability() {
  if (!reachability_) reachability_ = std::make_shared<const Reachability>(*planner());
  return *reachability_;
}

}  // namespace pathscope
