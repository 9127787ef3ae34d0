#include "motion/crowds/neighbours.hpp"

#include <array>
#include <bit>
#include <numeric>
#include <utility>

#include <glm/common.hpp>

namespace pathscope {

Neighbours::Neighbours(std::span<const Agent> agents, double reach)
    : origin_(agents.empty() ? Point(0) : agents.front().at), entries_(agents.size()) {
  Point far = origin_;
  for (const Agent& agent : agents) {
    origin_ = glm::min(origin_, agent.at);
    far = glm::max(far, agent.at);
  }
  const Point size = far - origin_;
  // A few agents far apart get larger bins, so that the cost follows their number and not the map.
  scale_ =
      1 /
      std::max(reach, std::sqrt(size.x * size.y / (8.0 * static_cast<double>(agents.size()) + 64)));
  across_ = static_cast<int>(size.x * scale_) + 3;
  down_ = static_cast<int>(size.y * scale_) + 3;
  starts_.resize(across_ * down_ + 1);
  // These are separate loops for speed: a store whose address is slow to compute delays the loads
  // after it.
  std::vector<int> places(agents.size());
  std::ranges::transform(agents, places.begin(), [&](const Agent& agent) {
    const Cell bin = bin_of(agent.at);
    return bin.y * across_ + bin.x;
  });
  for (const int bin : places) ++starts_[bin];
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  std::for_each(places.rbegin(), places.rend(), [&](int& place) { place = --starts_[place]; });
  for (int index = 0; index < std::ssize(agents); ++index) {
    const Agent& agent = agents[index];
    entries_[places[index]] = {agent.at, agent.velocity, index, agent.group, agent.is_running()};
  }
}

void Vicinity::move_to(Point at) {
  const Cell bin = neighbours_.bin_of(at);
  if (std::exchange(bin_, bin) == bin) return;
  std::size_t count = 0;
  neighbours_.each_run(at, [&](std::span<const Neighbours::Entry> run) {
    if (entries_.size() < count + run.size() + kBlock) make_room(2 * (count + run.size() + kBlock));
    for (const Neighbours::Entry& entry : run) {
      entries_[count] = &entry;
      xs_[count] = entry.at.x;
      ys_[count++] = entry.at.y;
    }
  });
  constexpr double kFarAway = 1e100;
  std::fill_n(&xs_[count], kBlock, kFarAway);
  blocks_ = (count + kBlock - 1) / kBlock;
}

void Vicinity::make_room(std::size_t count) {
  entries_.resize(count);
  seen_.resize(count);
  xs_.resize(count);
  ys_.resize(count);
  flags_.resize(count);
}

// The compiler makes vector instructions of this loop, as it has no branch and only doubles.
void Vicinity::flag_those_in(const Sight& sight, Point at) {
  const Point heading = sight.heading;
  const double reach = sight.reach * sight.reach;
  const double edge = sight.cosine * std::abs(sight.cosine);
  const double* __restrict xs = xs_.data();
  const double* __restrict ys = ys_.data();
  double* __restrict flags = flags_.data();
  for (std::size_t index = 0; index < blocks_ * kBlock; ++index) {
    const double dx = xs[index] - at.x;
    const double dy = ys[index] - at.y;
    const double squared = dx * dx + dy * dy;
    const double ahead = dx * heading.x + dy * heading.y;
    const auto is_near = static_cast<int>(squared < reach);
    const auto is_in_view = static_cast<int>(ahead * std::abs(ahead) >= edge * squared);
    flags[index] = (is_near & is_in_view) != 0 ? -1.0 : 1.0;
  }
}

// A branch on "is in sight" would often be mispredicted, so this loop has none.
std::span<const Neighbours::Entry* const> Vicinity::in_sight(const Sight& sight,
                                                             const Neighbours::Entry& own) {
  move_to(own.at);
  flag_those_in(sight, own.at);
  std::size_t count = 0;
  const Neighbours::Entry** seen = seen_.data();
  for (std::size_t first = 0; first < blocks_ * kBlock; first += kBlock) {
    std::array<const Neighbours::Entry*, kBlock> some;
    std::array<std::size_t, kBlock> is_seen;
    for (std::size_t index = 0; index < kBlock; ++index) {
      some[index] = entries_[first + index];
      is_seen[index] = std::bit_cast<std::uint64_t>(flags_[first + index]) >> 63 &
                       static_cast<std::uint64_t>(some[index] != &own);
    }
    for (std::size_t index = 0; index < kBlock; ++index) {
      seen[count] = some[index];
      count += is_seen[index];
    }
  }
  return {seen, count};
}

}  // namespace pathscope
