// Runs a search, and then improves its path in further steps of the same timeline.
#pragma once

#include "search/engine/grid_search.hpp"

namespace pathscope {

class PathPostProcess : public GridSearch {
 public:
  PathPostProcess(std::unique_ptr<Search> search, const Problem& problem)
      : GridSearch(problem), search_(std::move(search)) {}

  std::vector<NodeId> best_route() const final { return search_->best_route(); }
  void advance(std::uint64_t steps) final {
    if (!search_->done()) {
      const std::uint64_t before = outcome_.steps;
      search_->advance(steps);
      outcome_ = search_->outcome();
      steps -= outcome_.steps - before;
      if (outcome_.found() && begin()) outcome_.status = Status::Running;
    }
    for (; steps > 0 && !done(); --steps) {
      step();
      report_.end_step();
    }
  }

 protected:
  // Called once the search has found a path. Returns false if there is nothing to improve.
  virtual bool begin() = 0;

 private:
  std::unique_ptr<Search> search_;
};

}  // namespace pathscope
