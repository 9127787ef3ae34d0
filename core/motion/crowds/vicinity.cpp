#include "motion/crowds/vicinity.hpp"

#include <array>
#include <bit>

#include "motion/crowds/wide_vectors.hpp"

namespace pathscope {
namespace {

// The number of lanes is fixed, so that sums are rounded alike on every processor.
constexpr int kVectorLanes = 8;
constexpr float kTicksInAMetre = 1 << 14;

template <class Number>
using VectorLanes = std::array<Number, kVectorLanes>;

template <class Number>
Number total_of(const VectorLanes<Number>& lanes) {
  std::array<Number, kVectorLanes / 2> halves;
#pragma GCC unroll 1
  for (int lane = 0; lane < kVectorLanes / 2; ++lane)
    halves[lane] = lanes[lane] + lanes[lane + kVectorLanes / 2];
  return (halves[0] + halves[2]) + (halves[1] + halves[3]);
}

// `value` or 0, without a branch.
float kept_if(int one_or_zero, float value) {
  return std::bit_cast<float>(std::bit_cast<int>(value) & -one_or_zero);
}

}  // namespace

// One agent's Sight, in floats.
class Vicinity::Eye {
 public:
  Eye(const Vicinity& all, const Sight& sight, const Neighbours::Entry& own)
      : place(static_cast<int>(&own - all.neighbours_.all().data())),
        x_(all.xs_[place]),
        y_(all.ys_[place]),
        heading_(sight.heading),
        reach_(static_cast<float>(sight.reach * sight.reach)),
        edge_(static_cast<float>(sight.cosine * std::abs(sight.cosine))) {}

  float dx(std::uint32_t x) const {
    return static_cast<float>(static_cast<std::int32_t>(x - x_)) / kTicksInAMetre;
  }
  float dy(std::uint32_t y) const {
    return static_cast<float>(static_cast<std::int32_t>(y - y_)) / kTicksInAMetre;
  }
  // 1 or 0. An agent sees itself.
  int sees(float dx, float dy) const {
    const float squared = dx * dx + dy * dy;
    const float ahead = dx * heading_.x + dy * heading_.y;
    return static_cast<int>(squared < reach_) &
           static_cast<int>(ahead * std::abs(ahead) >= edge_ * squared);
  }

  const int place;  // in the columns

 private:
  const std::uint32_t x_;
  const std::uint32_t y_;
  const glm::vec2 heading_;
  const float reach_;
  const float edge_;
};

Vicinity::Vicinity(const Neighbours& neighbours, int threads)
    : neighbours_(neighbours),
      xs_(neighbours.all().size() + kVectorLanes),
      ys_(xs_.size()),
      speeds_x_(xs_.size()),
      speeds_y_(xs_.size()),
      groups_(xs_.size()) {
  const auto entries = neighbours.all();
  const auto ticks = [](double metres) {
    return static_cast<std::uint32_t>(static_cast<std::int64_t>(metres * kTicksInAMetre));
  };
  in_batches(entries.size(), threads_for_light_work(entries.size(), threads),
             [&](std::size_t first, std::size_t count) {
               for (std::size_t index = first; index < first + count; ++index) {
                 xs_[index] = ticks(entries[index].at.x);
                 ys_[index] = ticks(entries[index].at.y);
                 speeds_x_[index] = static_cast<float>(entries[index].velocity.x);
                 speeds_y_[index] = static_cast<float>(entries[index].velocity.y);
                 groups_[index] = entries[index].group;
               }
             });
}

// The compiler makes vector instructions of the innermost loop, as it has no branch.
inline void Vicinity::sum_up(const Sight& sight, const Neighbours::Entry& own, double personal,
                             Company& company) const {
  const Eye eye(*this, sight, own);
  const auto space = static_cast<float>(personal);
  const int group = own.group;
  VectorLanes<float> push_x = {};
  VectorLanes<float> push_y = {};
  VectorLanes<float> offset_x = {};
  VectorLanes<float> offset_y = {};
  VectorLanes<float> speed_x = {};
  VectorLanes<float> speed_y = {};
  VectorLanes<int> mates = {};
  VectorLanes<int> coincident = {};
  neighbours_.each_run(own.at, [&](std::span<const Neighbours::Entry> run) {
    std::size_t first = run.data() - neighbours_.all().data();
    for (auto left = static_cast<int>(run.size()); left > 0;
         left -= kVectorLanes, first += kVectorLanes) {
#pragma GCC unroll 1
      for (int lane = 0; lane < kVectorLanes; ++lane) {
        const float dx = eye.dx(xs_[first + lane]);
        const float dy = eye.dy(ys_[first + lane]);
        const float squared = dx * dx + dy * dy;
        const int seen = eye.sees(dx, dy) & static_cast<int>(lane < left);
        const int mate = seen & static_cast<int>(groups_[first + lane] == group);
        const float strength = kept_if(seen, push(squared, space));
        push_x[lane] -= dx * strength;
        push_y[lane] -= dy * strength;
        offset_x[lane] += kept_if(mate, dx);
        offset_y[lane] += kept_if(mate, dy);
        speed_x[lane] += kept_if(mate, speeds_x_[first + lane]);
        speed_y[lane] += kept_if(mate, speeds_y_[first + lane]);
        mates[lane] += mate;
        coincident[lane] += seen & static_cast<int>(squared == 0);
      }
    }
  });
  // The agent has seen itself too.
  company = {{total_of(push_x), total_of(push_y)},
             total_of(coincident) - 1,
             {total_of(offset_x), total_of(offset_y)},
             {total_of(speed_x) - speeds_x_[eye.place], total_of(speed_y) - speeds_y_[eye.place]},
             total_of(mates) - 1};
}

void Vicinity::look(const Sight& sight, const Neighbours::Entry& own, double personal,
                    Company& company) const {
  with_wide_vectors([&] { sum_up(sight, own, personal, company); });
}

// A branch on "is in sight" would often be mispredicted, so every agent is written, and few are
// kept.
void Vicinity::list_seen(const Sight& sight, const Neighbours::Entry& own,
                         std::vector<const Neighbours::Entry*>& seen) const {
  const Eye eye(*this, sight, own);
  std::size_t count = 0;
  neighbours_.each_run(own.at, [&](std::span<const Neighbours::Entry> run) {
    seen.resize(count + run.size());
    for (const Neighbours::Entry& other : run) {
      const std::size_t place = &other - neighbours_.all().data();
      seen[count] = &other;
      count += eye.sees(eye.dx(xs_[place]), eye.dy(ys_[place])) & static_cast<int>(&other != &own);
    }
  });
  seen.resize(count);
}

}  // namespace pathscope
