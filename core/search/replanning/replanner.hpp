// An agent that walks to the goal while the map changes, or while it discovers the map. A step is
// an expansion, a move, or the news of a change. The outcome's path is the way that it walked.
#pragma once

#include "search/algorithm_info.hpp"
#include "search/engine/grid_search.hpp"
#include "search/replanning/changing_map.hpp"

namespace pathscope {

class Replanner : public GridSearch {
 public:
  static constexpr EventKind kNoticed = own_note(0);  // a change to the map
  static constexpr EventKind kMoved = own_note(1);

  // From where the agent stands, and no further while it has no plan for what it was told.
  std::vector<NodeId> best_route() const final;
  // A search that ended with no path goes on.
  void change_cell(Cell cell, Terrain terrain) final;

 protected:
  explicit Replanner(const Problem& problem);

  // Whether it has a plan for the map as believed, or knows that there is none.
  virtual bool ready() = 0;
  virtual void think() = 0;
  virtual void notice(const std::vector<Cell>& changed) = 0;

  // From the agent to the goal; empty if there is no way.
  virtual Path plan() const = 0;

  ChangingMap map_;
  Cell agent_;

 private:
  void step() final;
  void adopt_plan();
  bool take_news();
  void move();
  std::vector<Cell> sense(const std::vector<Cell>& altered);

  Grid world_;
  int ticks_ = 0;
  std::size_t next_change_ = 0;
  bool planning_ = true;
  bool sensed_ = true;
  std::uint64_t expanded_before_ = 0;
  Path ahead_;  // last first
  std::vector<NodeId> walked_;
};

// Adds what both replanners share.
AlgorithmInfo like_replanner(AlgorithmInfo own);

// For a map that is known and stays as it is; otherwise nothing.
std::optional<Guarantee> guarantee_without_news(const GuaranteeContext& context);
std::string describe_walks_end(const SentenceContext& context, const Event& event);

}  // namespace pathscope
