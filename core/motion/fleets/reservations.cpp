#include "motion/fleets/reservations.hpp"

namespace pathscope {

void Reservations::add(int agent, const Route& route) {
  const int arrival = static_cast<int>(route.size()) - 1;
  for (int time = 0; time < arrival; ++time) {
    std::vector<Stay>& stays = by_place_[route[time]].stays;
    stays.insert(std::ranges::upper_bound(stays, time, {}, &Stay::time),
                 {time, agent, route[time + 1]});
  }
  by_place_[route.back()].parked_from = arrival;
  by_place_[route.back()].parked_agent = agent;
  horizon_ = std::max(horizon_, arrival);
}

void Reservations::remove(int agent, const Route& route) {
  for (const Place place : route)
    std::erase_if(by_place_[place].stays, [&](const Stay& stay) { return stay.agent == agent; });
  by_place_[route.back()].parked_from = std::numeric_limits<int>::max();
}

void ConstraintTable::clear() {
  for (const Constraint& each : all_) is_marked_[each.place] = 0;
  all_.clear();
  horizon_ = 0;
}

void ConstraintTable::add(const Constraint& constraint) {
  all_.push_back(constraint);
  is_marked_[constraint.place] = 1;
  horizon_ = std::max(horizon_, constraint.time);
}

int ConstraintTable::free_from(Place place) const {
  int time = 0;
  for (const Constraint& each : all_) {
    if (each.place == place && each.from == kNoPlace) time = std::max(time, each.time + 1);
  }
  return time;
}

}  // namespace pathscope
