// Plays a search that ran in another program as if it were one of ours, mistakes and all.
#pragma once

#include <unordered_map>

#include "search/algorithm_info.hpp"
#include "search/engine/search.hpp"

namespace pathscope {

// A step is one of the trace's expansions, with all that it generates. Each world derives from
// this, to give the trace's events in terms of its own nodes.
class TracePlayer : public Search {
 protected:
  using Told = GraphTrace::Step;  // with g and f in our units

  struct Script {
    std::size_t events;
    bool ends;  // the trace says that it is over
    // way_to() stops at a lane's root, even if the trace gives that node a parent.
    std::array<NodeId, kLanes> roots = {kNoNode, kNoNode};
    // False if each g is the cost of one edge only. A lower g is then no improvement.
    bool adds_up_g = true;
  };

  TracePlayer(const Problem& problem, Script script) : Search(problem), script_(script) {}
  // Plays step 0. A derived class calls it at the end of its constructor.
  void begin();

  virtual Told told(std::size_t index) const = 0;
  // The cost of the edge from the event's parent to its node, for a trace that prints no g.
  virtual Cost edge_cost(std::size_t index, const Event& event) const = 0;
  // The trace's path, or empty if it found none. Called after all events have been played.
  virtual std::vector<NodeId> found_path() const = 0;

  bool is_goal(NodeId node) const { return problem_.space.is_goal(problem_.space.state_of(node)); }
  // The path from the lane's root to `node`, by following parents.
  std::vector<NodeId> way_to(Lane lane, NodeId node) const;
  // The cheapest path that joins the forward and the backward search. They join at a node that both
  // know, or by one of the edges that `across` gives for a closed node.
  std::vector<NodeId> joined_halves(const std::function<std::vector<Edge>(NodeId)>& across) const;

  std::array<std::unordered_map<NodeId, Event>, kLanes> nodes_;  // each node's latest event
  NodeId goal_just_met_ = kNoNode;  // a goal expanded or generated in the latest step

 private:
  void step() final;
  void generate_until_expansion();
  void open(std::size_t index);
  void forget_all(Lane lane);
  Event event_of(std::size_t index) const;
  void finish();

  Script script_;
  std::size_t next_ = 0;
  std::size_t repeats_ = 0;
};

// What stands in place of an algorithm for a pane that plays a trace or runs a program. Null for a
// pane that runs an algorithm.
const AlgorithmInfo* player_of(const PaneSettings& pane);

// Defined in maps/ and graphs/. Both throw InputError if the trace does not fit the problem.
std::unique_ptr<Search> play_cell_trace(const Problem& problem);
std::unique_ptr<Search> play_graph_trace(const Problem& problem);

}  // namespace pathscope
