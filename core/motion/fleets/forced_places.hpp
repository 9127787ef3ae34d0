// The times at which all of an agent's shortest routes are in one place. These are the levels of
// width 1 in its multi-valued decision diagram, or MDD (Sharon and others, 2013).
#pragma once

#include "motion/fleets/fleet_search.hpp"
#include "motion/fleets/reservations.hpp"

namespace pathscope {

class ForcedPlaces {
 public:
  explicit ForcedPlaces(FleetSearch& planner) : planner_(planner), marks_(planner.floor().size()) {}

  // A flag for each time from 0 to `cost`, which is the agent's lowest under the constraints.
  std::vector<bool> find(int agent, int cost, const ConstraintTable& constraints);

 private:
  FleetSearch& planner_;
  std::vector<Place> reached_;             // level by level
  std::vector<std::size_t> level_starts_;  // in reached_
  std::vector<std::uint64_t> marks_;       // by place: the last level, of any call, that held it
  std::uint64_t mark_ = 0;
};

}  // namespace pathscope
