// What agents see of each other. Their places and velocities are copied into narrow columns, so
// that eight are looked at at once.
#pragma once

#include "motion/crowds/neighbours.hpp"

namespace pathscope {

struct Sight {
  Point heading;  // of unit length
  double reach;
  double cosine;  // of half the field of view
};

// Sums over the other agents that one agent sees.
struct Company {
  Point crowding;  // away from those within its personal space
  int coincident;  // how many stand on the very same point, and so push in no direction
  // Of those in its own group.
  Point offsets;
  Point velocities;
  int mates;
};

// It never changes, so threads can share it.
class Vicinity {
 public:
  // `neighbours` must outlive it.
  Vicinity(const Neighbours& neighbours, int threads);

  // `personal` is the square of the radius of the agent's personal space. The result is written in
  // place, because copying it at once would stall the processor.
  void look(const Sight& sight, const Neighbours::Entry& own, double personal,
            Company& company) const;
  // Replaces `seen` with the other agents that `own` sees.
  void list_seen(const Sight& sight, const Neighbours::Entry& own,
                 std::vector<const Neighbours::Entry*>& seen) const;

  // How strongly a neighbour at that squared distance pushes, for each metre of its offset.
  template <class Real>
  static Real push(Real squared, Real personal) {
    const Real intrusion = personal - squared;
    return (intrusion + std::abs(intrusion)) / (2 * squared + static_cast<Real>(0.02));
  }

 private:
  class Eye;

  void sum_up(const Sight& sight, const Neighbours::Entry& own, double personal,
              Company& company) const;

  const Neighbours& neighbours_;
  // In the order of Neighbours::all(), with spare items at the end. Places are whole numbers that
  // may wrap round, so their differences are equally exact all over a large map.
  std::vector<std::uint32_t> xs_;
  std::vector<std::uint32_t> ys_;
  std::vector<float> speeds_x_;
  std::vector<float> speeds_y_;
  std::vector<int> groups_;
};

}  // namespace pathscope
