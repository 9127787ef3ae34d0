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

  // The plan from the agent's cell on. Only that cell while the plan is missing or out of date.
  std::vector<NodeId> best_route() const final;
  // If the search had ended with no path, it resumes.
  void change_cell(Cell cell, Terrain terrain) final;

 protected:
  explicit Replanner(const Problem& problem);

  // Whether the agent has a plan for the map as believed, or knows that there is none.
  virtual bool ready() = 0;
  // Does one expansion of the planning.
  virtual void think() = 0;
  // Called after these cells have changed in `map_`.
  virtual void notice(const std::vector<Cell>& changed) = 0;

  // The planned path from the agent to the goal, or empty if there is none.
  virtual Path plan() const = 0;

  ChangingMap map_;
  Cell agent_;

 private:
  void step() final;
  void adopt_plan();
  bool take_news();
  void move();
  std::vector<Cell> sense(const std::vector<Cell>& altered);

  Grid world_;  // the true map; `map_` is what the agent believes
  int ticks_ = 0;
  std::size_t next_change_ = 0;
  bool planning_ = true;
  bool sensed_ = true;
  std::uint64_t expanded_before_ = 0;
  Path ahead_;  // the rest of the plan, in reverse order
  std::vector<NodeId> walked_;
  std::unique_ptr<Workspace> fresh_workspace_;  // for the A* that each plan is compared with
};

// Adds what both replanners share.
AlgorithmInfo like_replanner(AlgorithmInfo own);

// A*'s guarantee if the map is fully known and never changes. Otherwise nothing.
std::optional<Guarantee> guarantee_without_news(const GuaranteeContext& context);
std::string describe_walks_end(const SentenceContext& context, const Event& event);

}  // namespace pathscope
