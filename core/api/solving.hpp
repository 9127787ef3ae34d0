// What Solver and Session share.
#pragma once

#include "catalog/maps/planner.hpp"
#include "pathscope/pathscope.hpp"

namespace pathscope {

struct Solver::Prepared {
  explicit Prepared(Planner planner) : planner(std::move(planner)) {
    this->planner.warm_up(workspace);
  }

  Planner planner;
  Workspace workspace;
};

// All of these throw InputError.
Scene with_search_settings(Scene scene, const Settings& settings);
Cell standing_place(const Planner& planner, Position position);
// The same, within the tolerance.
Cell ending_place(const Planner& planner, Cell start, Position position);

// False for a key that is none of the search's.
bool set_search_key(Scene& scene, const std::string& key, const std::string& value);

// All of it but the cost.
Solution solution_from(const Outcome& outcome);

}  // namespace pathscope
