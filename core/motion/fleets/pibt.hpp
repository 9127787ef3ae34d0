// Priority Inheritance with Backtracking (Okumura and others, 2022), which moves all agents one
// time step. It has the swap of Okumura (2023) for narrow aisles.
#pragma once

#include "base/random.hpp"
#include "motion/fleets/fleet_search.hpp"

namespace pathscope {

class Pibt {
 public:
  using Fixed = std::vector<std::pair<int, Place>>;

  Pibt(FleetSearch& planner, Random random);

  // The agents in `fixed` go to the places given there, and the others choose in `order`. False if
  // that fails. `pushes` may be null.
  bool move_all(std::span<const Place> now, std::span<const std::uint16_t> order,
                const Fixed& fixed, std::vector<AgentPush>* pushes);
  const std::vector<Place>& next() const { return next_; }

 private:
  static constexpr int kNobody = -1;

  // An agent's neighbours and its own place, the best first.
  struct Choices {
    std::array<Place, 5> places;
    int count = 0;
  };

  // The ways on from a place in an aisle, and one of them.
  struct Exits {
    int count = 0;
    Place any = kNoPlace;
  };

  bool fix(int agent, Place to);
  bool move(int agent, int pusher, int depth);
  bool push(int by, int agent, int depth);
  void claim(int agent, Place place);
  Choices choices_of(int agent, int pusher);

  int swap_partner(int agent, Place wanted);
  bool must_swap(int pusher, int pushed, Place behind, Place ahead);
  bool has_junction_behind(Place ahead, Place here) const;
  Exits exits_of(Place here, Place came_from) const;

  FleetSearch& planner_;
  const Floor& floor_;
  const std::vector<Place>& goals_;
  Random random_;

  std::span<const Place> now_;
  std::vector<Place> next_;
  std::vector<int> standing_;  // by place: who is there now
  std::vector<int> coming_;    // by place: who will be there next
  std::vector<AgentPush>* pushes_ = nullptr;
};

}  // namespace pathscope
