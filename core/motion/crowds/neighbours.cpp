#include "motion/crowds/neighbours.hpp"

#include <numeric>

#include <glm/common.hpp>

#include "base/parallel.hpp"

namespace pathscope {

void in_batches(std::size_t items, int threads,
                const std::function<void(std::size_t, std::size_t)>& work) {
  constexpr std::size_t kBatch = 2048;
  parallel_for((items + kBatch - 1) / kBatch, threads, [&](std::size_t batch, int /*thread*/) {
    work(batch * kBatch, std::min(kBatch, items - batch * kBatch));
  });
}

Neighbours::Neighbours(std::span<const Agent> agents, double reach, int threads)
    : origin_(agents.empty() ? Point(0) : agents.front().at),
      count_(agents.size()),
      entries_(std::make_unique_for_overwrite<Entry[]>(count_)) {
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

  in_batches(count_, threads_for_light_work(count_, threads),
             [&](std::size_t first, std::size_t count) {
               for (std::size_t index = first; index < first + count; ++index) {
                 const Agent& agent = agents[index];
                 entries_[places[index]] = {agent.at, agent.velocity, static_cast<int>(index),
                                            agent.group, agent.is_running()};
               }
             });
}

}  // namespace pathscope
