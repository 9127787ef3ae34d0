// A* for one agent, whose nodes are a place and a time (Silver, 2005). A node's g is its time.
#pragma once

#include "motion/fleets/fleet_search.hpp"
#include "motion/fleets/reservations.hpp"

namespace pathscope {

class SpaceTimeSearch {
 public:
  // What the routes in `reserved` mean. With BreakTies, the search takes the shortest route that
  // has the fewest conflicts with them.
  enum class Others { Block, BreakTies };

  SpaceTimeSearch(FleetSearch& planner, Others others);

  // Set these before begin(). `reserved` must not hold the agent's own route.
  Reservations reserved;
  ConstraintTable constraints;

  void begin(int agent);
  // Expands one node. False if that was the last: then route() has the result.
  bool expand();
  // Empty if there is none.
  const Route& route() const { return route_; }

  // All of a search.
  const Route& find(int agent);

 private:
  struct Node {
    Place place;
    int time;
    int parent;
    std::uint8_t conflicts;
    bool is_closed;
  };

  void generate(int parent, Place to);
  void open(const Node& node, int index);
  int f_of(const Node& node) const;
  bool drop_closed_entries();
  void take_route(int last);
  int& slot_of(Place place, int time);
  void grow_slots();

  FleetSearch& planner_;
  Others others_;
  GoalDistances* to_goal_ = nullptr;
  Place goal_ = kNoPlace;
  int earliest_end_ = 0;  // the agent stays at its goal, so nobody may need that place later
  int still_from_ = 0;    // later times are all alike, which makes the search finite

  std::vector<Node> nodes_;
  std::vector<std::uint64_t> open_;  // a heap of keys, each with its node's index in the low bits
  std::vector<int> slots_;           // a hash table of indices into nodes_; -1 is empty
  std::size_t most_slots_ = 0;
  Route route_;
};

}  // namespace pathscope
