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

  // The best route so far. Empty if that is simply the chain of the nodes' parents.
  virtual std::vector<NodeId> best_route() const { return {}; }
  // Tells a search that replans of a change to its map. Any other throws InputError.
  virtual void change_cell(Cell cell, Terrain terrain);

  // Ends the search between two steps, for a reason that its space gives.
  void halt(Status status, const char* reason);

 protected:
  explicit Search(const Problem& problem) : problem_(problem), report_(problem.observer) {}

  // Expands one node, and ends the search if the answer is then known.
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

  // Call this in a step that should not count as an expansion.
  void expands_nothing() { expanding_ = false; }
  bool is_expanding() const { return expanding_; }

  // The geometric path through the nodes. By default the space computes it.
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

  // Like reached_goal(), for a node that was just opened. It acts only under
  // GoalTest::OnGenerating.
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

// An algorithm whose steps are compiled as one loop, with no call between them.
template <class Algorithm>
class InOneLoop final : public Algorithm {
 public:
  using Algorithm::Algorithm;

  [[gnu::flatten]] void advance(std::uint64_t steps) override {
    this->take_steps(steps, [&] { Algorithm::step(); });
  }
};

template <class Algorithm>
std::unique_ptr<Search> make_search(const Problem& problem) {
  return std::make_unique<Algorithm>(problem);
}

// The path, without the stretches that lead from a node back to it.
std::vector<NodeId> without_loops(const std::vector<NodeId>& nodes);

// The path from start to goal, joined from the two halves of a bidirectional search at `middle`.
std::vector<NodeId> joined_path(const NodeTable& forward, const NodeTable& backward, NodeId middle);

}  // namespace pathscope
