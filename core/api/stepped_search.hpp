// The search behind a Session. It is not recorded until somebody asks for its events. Then it is
// run again from the beginning with a recorder, which it keeps from there on.
#pragma once

#include "api/callback_spaces.hpp"
#include "api/session_memory.hpp"
#include "catalog/search_session.hpp"

namespace pathscope {

// Its methods throw InputError, and whatever a callback throws.
class SteppedSearch {
 public:
  SteppedSearch(std::shared_ptr<const PreparedMap> planner, Cell start, Cell goal,
                const Callbacks& callbacks, std::shared_ptr<SessionMemoryPool> pool);
  SteppedSearch(std::unique_ptr<CallbackGraph> graph, const PaneSettings& settings);
  SteppedSearch(const SteppedSearch&) = delete;
  ~SteppedSearch();

  void step(std::uint64_t steps);
  void change_cell(Cell cell, Terrain terrain);
  // It is also done once a step has thrown.
  bool done() const { return is_broken_ || session_->done(); }
  // The validator's finding on the path that was found.
  PathCheck measure();

  // One of these two is null.
  const PreparedMap* planner() const { return planner_.get(); }
  const CallbackGraph* graph() const { return graph_; }

  // It may have no log. recorded() replaces it.
  SearchSession& session() { return *session_; }
  SearchSession& recorded();
  // The size of the log before the last call of step(). Call recorded() first.
  EventId before_step() const { return before_step_; }

 private:
  // A call of step() or of change_cell().
  struct Call {
    std::uint64_t steps = 0;
    std::optional<MapEdit> edit = {};
  };

  void begin();
  void remember_steps(std::uint64_t steps);
  void step_with_own_costs(std::uint64_t steps);

  std::shared_ptr<const PreparedMap> planner_;
  const CallbackGraph* graph_ = nullptr;
  Cell start_;
  Cell goal_;
  std::shared_ptr<SessionMemoryPool> pool_;
  std::unique_ptr<SessionMemory> memory_;
  std::optional<CostTape> tape_;
  const CallbackCosts* costs_ = nullptr;  // the session's space, if there is a tape
  std::optional<SearchSession> session_;
  std::vector<Call> calls_;  // for as long as it is not recorded
  std::optional<PathCheck> measured_;
  bool is_recorded_;
  bool is_broken_ = false;
  EventId before_step_ = 0;
};

}  // namespace pathscope
