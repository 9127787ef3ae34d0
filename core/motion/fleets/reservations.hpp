// The reservation table: who is where, and when, by the routes that have been entered.
#pragma once

#include <algorithm>

#include "motion/fleets/fleet_log.hpp"

namespace pathscope {

class Reservations {
 public:
  explicit Reservations(int places) : by_place_(places) {}

  static constexpr std::size_t kBytesPerPlace = 32;

  // No two routes may end at the same place.
  void add(int agent, const Route& route);
  void remove(int agent, const Route& route);

  // Calls visit(other, is_swap) for each agent that conflicts with a move, or a wait, that ends at
  // `time`.
  template <class Visit>
  void each_conflict(Place from, Place to, int time, Visit visit) const {
    const AtPlace& there = by_place_[to];
    if (time >= there.parked_from) visit(there.parked_agent, false);
    for (auto stay = std::ranges::lower_bound(there.stays, time - 1, {}, &Stay::time);
         stay != there.stays.end() && stay->time <= time; ++stay) {
      if (stay->time == time) {
        visit(stay->agent, false);
      } else if (stay->next == from && from != to) {
        visit(stay->agent, true);
      }
    }
  }

  // Calls visit(other, time) for each agent that passes the place after `time`.
  template <class Visit>
  void each_passing_after(Place place, int time, Visit visit) const {
    for (const Stay& stay : by_place_[place].stays) {
      if (stay.time > time) visit(stay.agent, stay.time);
    }
  }

  // From this time on, nobody moves.
  int horizon() const { return horizon_; }

 private:
  // One time step of an agent that is on its way.
  struct Stay {
    int time;
    int agent;
    Place next;
  };

  struct AtPlace {
    std::vector<Stay> stays;  // by time
    int parked_from = std::numeric_limits<int>::max();
    int parked_agent = -1;
  };

  std::vector<AtPlace> by_place_;
  int horizon_ = 0;
};

// The constraints of one agent.
class ConstraintTable {
 public:
  explicit ConstraintTable(int places) : is_marked_(places) {}

  void clear();
  void add(const Constraint& constraint);

  bool forbids(Place from, Place to, int time) const {
    return is_marked_[to] != 0 && std::ranges::any_of(all_, [&](const Constraint& each) {
             return each.time == time && each.place == to &&
                    (each.from == kNoPlace || each.from == from);
           });
  }
  // The earliest time from which the agent may stay at the place for ever.
  int free_from(Place place) const;
  // The time of the last constraint.
  int horizon() const { return horizon_; }

 private:
  std::vector<Constraint> all_;
  std::vector<std::uint8_t> is_marked_;  // by place: some constraint is about it
  int horizon_ = 0;
};

}  // namespace pathscope
