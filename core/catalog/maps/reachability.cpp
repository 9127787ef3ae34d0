#include "catalog/maps/reachability.hpp"

#include "catalog/maps/partitions.hpp"
#include "space/maps/free_space.hpp"

namespace pathscope {

Reachability::Reachability(const PreparedMap& planner)
    : parts_(planner.graph(), planner.graph().movement().sight_rule() == Corners::Squeeze &&
                                  !planner.algorithm().samples()) {
  const FreeSpace* free_space = planner.graph().free_space();
  const bool leaves_the_cells =
      planner.algorithm().path >= PathForm::Taut || is_partitioned(planner.settings());
  if (leaves_the_cells && free_space != nullptr && free_space->has_curves())
    exact_ = planner.for_the_agent_itself();
}

bool Reachability::connects(Cell from, Cell to, Workspace& workspace) const {
  return exact_ ? exact_->solve(from, to, workspace).found()
                : parts_.part_of(from) == parts_.part_of(to);
}

}  // namespace pathscope
