// Finds the simplest model that could have made the observed steps.
#pragma once

#include "traces/model/following.hpp"

namespace pathscope {

struct ModelFit {
  Following following;  // it fits, if need be with its moves as they were printed
  // Set if no model takes the moves that the program took: where the best of them fails.
  std::optional<Departure> unexplained = {};
  bool takes_all_moves = false;  // the model's moves are those of the space, so it can be run
};

ModelFit fit_model(const ObservedSearch& seen, const Ground& ground, Progress* progress);

}  // namespace pathscope
