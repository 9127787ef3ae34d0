#include "motion/fleets/pibt.hpp"

namespace pathscope {

Pibt::Pibt(FleetSearch& planner, Random random)
    : planner_(planner),
      floor_(planner.floor()),
      goals_(planner.problem().goals),
      random_(random),
      standing_(floor_.size(), kNobody),
      coming_(floor_.size(), kNobody) {}

bool Pibt::move_all(std::span<const Place> now, std::span<const std::uint16_t> order,
                    const Fixed& fixed, std::vector<AgentPush>* pushes) {
  now_ = now;
  pushes_ = pushes;
  next_.assign(now.size(), kNoPlace);
  for (int agent = 0; agent < std::ssize(now); ++agent) standing_[now[agent]] = agent;
  const bool succeeds =
      std::ranges::all_of(fixed, [&](const auto& each) { return fix(each.first, each.second); }) &&
      std::ranges::all_of(
          order, [&](int agent) { return next_[agent] != kNoPlace || move(agent, kNobody, 0); });
  for (int agent = 0; agent < std::ssize(now); ++agent) {
    standing_[now[agent]] = kNobody;
    if (next_[agent] != kNoPlace) coming_[next_[agent]] = kNobody;
  }
  return succeeds;
}

bool Pibt::fix(int agent, Place to) {
  const int other = standing_[to];
  if (coming_[to] != kNobody || (other != kNobody && next_[other] == now_[agent])) return false;
  claim(agent, to);
  return true;
}

void Pibt::claim(int agent, Place place) {
  next_[agent] = place;
  coming_[place] = agent;
}

// False if the agent has to stay, though another has claimed its place.
bool Pibt::move(int agent, int pusher, int depth) {
  const Place here = now_[agent];
  if (here == goals_[agent] && coming_[here] == kNobody) {
    claim(agent, here);
    return true;
  }
  Choices choices = choices_of(agent, pusher);
  const std::span places = std::span(choices.places).first(choices.count);
  const int partner = planner_.problem().settings.swaps ? swap_partner(agent, places[0]) : kNobody;
  if (partner != kNobody) std::ranges::reverse(places);

  for (const Place to : places) {
    if (!fix(agent, to)) continue;
    const int other = standing_[to];
    if (other != kNobody && next_[other] == kNoPlace && !push(agent, other, depth + 1)) continue;
    const bool pulls = partner != kNobody && to == places[0] && next_[partner] == kNoPlace &&
                       coming_[here] == kNobody;
    if (pulls) claim(partner, here);
    if (pulls && pushes_ != nullptr) pushes_->push_back({agent, partner, AgentPush::Kind::Pulled});
    return true;
  }
  claim(agent, here);
  return false;
}

// The pushed agent inherits the pusher's priority, and so chooses at once.
bool Pibt::push(int by, int agent, int depth) {
  // A longer chain could overflow the stack. LaCAM stays complete without it.
  constexpr int kLongestChain = 300;
  const std::size_t entry = pushes_ != nullptr ? pushes_->size() : 0;
  if (pushes_ != nullptr) pushes_->push_back({by, agent, AgentPush::Kind::Stuck});
  if (depth > kLongestChain) claim(agent, now_[agent]);
  if (depth > kLongestChain || !move(agent, by, depth)) return false;
  if (pushes_ != nullptr) (*pushes_)[entry].kind = AgentPush::Kind::Moved;
  return true;
}

// The nearest to the goal comes first. Of equally near places, one that is out of the pusher's way
// is better, then one where nobody stands, and then chance decides.
Pibt::Choices Pibt::choices_of(int agent, int pusher) {
  const Place here = now_[agent];
  GoalDistances& to_goal = planner_.distances(agent);
  std::array<std::uint32_t, 5> keys{};
  Choices choices;
  std::uint64_t chance = random_.next();
  const auto add = [&](Place place) {
    const bool is_in_the_way =
        pusher != kNobody && planner_.distances(pusher)(place) < planner_.distances(pusher)(here);
    const std::uint32_t key = static_cast<std::uint32_t>(to_goal(place)) << 12 |
                              is_in_the_way << 11 | (standing_[place] != kNobody) << 10 |
                              ((chance >>= 10) & 1023);
    int at = choices.count++;
    for (; at > 0 && keys[at - 1] > key; --at) {
      keys[at] = keys[at - 1];
      choices.places[at] = choices.places[at - 1];
    }
    keys[at] = key;
    choices.places[at] = place;
  };
  std::ranges::for_each(floor_.neighbours(here), add);
  add(here);
  return choices;
}

// The agent that this one should lead back to a junction, so that the two can change places there.
int Pibt::swap_partner(int agent, Place wanted) {
  const Place here = now_[agent];
  if (wanted == here || exits_of(wanted, here).count >= 2) return kNobody;
  const int ahead = standing_[wanted];
  if (ahead != kNobody && next_[ahead] == kNoPlace && must_swap(agent, ahead, here, wanted) &&
      has_junction_behind(wanted, here))
    return ahead;
  // By going in first, it would block one that is behind it.
  for (const Place place : floor_.neighbours(here)) {
    const int behind = standing_[place];
    if (behind != kNobody && place != wanted && must_swap(behind, agent, here, wanted) &&
        has_junction_behind(wanted, here))
      return behind;
  }
  return kNobody;
}

// Imagines the pushing going on along the aisle. A swap is needed if that meets no junction, and
// leaves the two in each other's way.
bool Pibt::must_swap(int pusher, int pushed, Place behind, Place ahead) {
  GoalDistances& of_pusher = planner_.distances(pusher);
  GoalDistances& of_pushed = planner_.distances(pushed);
  while (of_pusher(ahead) < of_pusher(behind)) {
    const Exits exits = exits_of(ahead, behind);
    if (exits.count >= 2) return false;
    if (exits.count == 0) break;
    behind = std::exchange(ahead, exits.any);
  }
  return of_pushed(behind) < of_pushed(ahead) &&
         (of_pusher(behind) == 0 || of_pusher(ahead) < of_pusher(behind));
}

bool Pibt::has_junction_behind(Place ahead, Place here) const {
  // The aisle may be a ring.
  for (const Place first = ahead; here != first;) {
    const Exits exits = exits_of(here, ahead);
    if (exits.count != 1) return exits.count >= 2;
    ahead = std::exchange(here, exits.any);
  }
  return false;
}

// A dead end in which an agent has reached its goal is no exit.
Pibt::Exits Pibt::exits_of(Place here, Place came_from) const {
  Exits exits;
  for (const Place next : floor_.neighbours(here)) {
    const bool is_taken = floor_.neighbours(next).size() == 1 && standing_[next] != kNobody &&
                          goals_[standing_[next]] == next;
    if (next != came_from && !is_taken) exits = {exits.count + 1, next};
  }
  return exits;
}

}  // namespace pathscope
