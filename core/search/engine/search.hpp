// What all searches have in common: a problem goes in, steps are taken, an outcome comes out.
#pragma once

#include <memory>

#include "events/outcome.hpp"
#include "search/engine/problem.hpp"

namespace pathscope {

class Search {
 public:
  virtual ~Search() = default;

  virtual void advance(std::uint64_t steps);

  bool done() const { return outcome_.status != Status::Running; }
  const Outcome& outcome() const { return outcome_; }
  Outcome take_outcome() { return std::move(outcome_); }

  // The way that it would take if it had to stop now. Empty where its nodes' parents say as much.
  virtual std::vector<NodeId> best_route() const { return {}; }
  // Tells a search that replans of a change to its map. Any other throws InputError.
  virtual void change_cell(Cell cell, Terrain terrain);

  // Ends it between two steps, for a reason of its space's.
  void halt(Status status, const char* reason);

 protected:
  explicit Search(const Problem& problem) : problem_(problem), report_(problem.observer) {}

  // Expands one node, and ends the search if that settles it.
  virtual void step() = 0;

  template <class Step>
  void take_steps(std::uint64_t steps, Step step) {
    const auto limit = static_cast<std::uint64_t>(problem_.settings.max_expansions);
    for (; steps > 0 && !done(); --steps) {
      expanding_ = true;
      step();
      ++outcome_.steps;
      if (expanding_ && ++outcome_.expanded == limit && !done()) outcome_.status = Status::Limit;
      report_.end_step();
    }
  }

  // For a step that is no expansion.
  void expands_nothing() { expanding_ = false; }
  bool is_expanding() const { return expanding_; }

  // The real path by way of the nodes. The space knows it, unless the algorithm knows better.
  virtual Path path_through(const std::vector<NodeId>& nodes) const;

  // The three ways to end.
  [[gnu::noinline]] void succeed(std::vector<NodeId> nodes);
  [[gnu::noinline]] void fail(EventKind why = EventKind::Exhausted);
  void give_up(EventKind why, std::string which_limit);

  // Ends the search, and returns true, if `node` is a goal.
  bool reached_goal(const auto& space, NodeId node, const NodeTable& nodes) {
    if (space.is_goal(node)) {
      succeed(nodes.path_to(node));
    } else if (!tests_on_generating()) {
      report_.note({.kind = EventKind::NotGoal, .node = node});
    }
    return done();
  }

  // The same for a node that has just been opened, if that is when the goal is tested.
  bool generated_goal(const auto& space, NodeId node, const NodeTable& nodes) {
    if (!tests_on_generating()) return false;
    if (space.is_goal(node)) {
      succeed(nodes.path_to(node));
    } else {
      report_.note({.kind = EventKind::NotGoal, .node = node});
    }
    return done();
  }

  bool tests_on_generating() const { return problem_.settings.goal_test == GoalTest::OnGenerating; }

  const Problem problem_;
  const Reporter report_;
  Outcome outcome_;

 private:
  void end(Status status, EventKind why, NodeId node = kNoNode);

  bool expanding_ = true;
};

template <class Algorithm>
std::unique_ptr<Search> make_search(const Problem& problem) {
  return std::make_unique<Algorithm>(problem);
}

// Start, middle and goal, from the two halves of a bidirectional search that both reached `middle`.
std::vector<NodeId> joined_path(const NodeTable& forward, const NodeTable& backward, NodeId middle);

}  // namespace pathscope
