// Runs a model on the program's own problem, to learn which of its slips does the harm.
#pragma once

#include "base/progress.hpp"
#include "traces/model/model_search.hpp"

namespace pathscope {

// A node's f − g, in our units, when it was first printed.
struct ToldEstimate {
  double h;
  int step;
};
using ToldEstimates = std::unordered_map<NodeId, ToldEstimate>;

// Empty if the search has no f, or an f that holds a g which it does not print.
ToldEstimates told_estimates(const ObservedSearch& seen);

class ModelRunner {
 public:
  ModelRunner(const ObservedSearch& seen, const Ground& ground, Progress* progress);

  // The largest factor, up to 1, that makes the program's h consistent.
  double safe_h_factor() const;
  // Whether the model ends with a path that costs no more than `shortest`. It breaks ties as the
  // program did.
  bool finds(const SearchModel& model, double shortest) const;

 private:
  std::optional<double> known_h(NodeId node) const;

  const ObservedSearch& seen_;
  const Ground& ground_;
  Progress* progress_;
  ToldEstimates estimates_;
  std::unordered_map<NodeId, int> expanded_at_;
};

}  // namespace pathscope
