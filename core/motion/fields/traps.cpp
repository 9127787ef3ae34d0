#include "motion/fields/traps.hpp"

#include <algorithm>

#include "base/parallel.hpp"

namespace pathscope {
namespace {

// Where descent from `at` gets stuck, or nothing if it reaches the goal.
std::optional<Point> trap_from(const Field& field, Point at, int most_steps) {
  DescentWatch watch;
  for (int step = 0; glm::distance(at, field.goal) > field.settings.arrival; ++step) {
    const FieldSample sample = field.at(at);
    if (watch.is_trapped(field.settings, sample.potential) || step == most_steps) return at;
    at = field.obstacles->advance(at, at + direction_of(sample.force) * field.settings.step,
                                  field.radius);
  }
  return std::nullopt;
}

void note_minimum(const Field& field, Point end, std::vector<Point>& minima) {
  const auto known = [&](Point point) {
    return std::ranges::any_of(minima, [&](Point other) {
      return glm::distance(point, other) < 0.4 + field.settings.step;
    });
  };
  if (known(end)) return;
  const Trap trap = diagnose(field, end);
  if (trap.status != AgentStatus::Oscillating && !known(trap.minimum))
    minima.push_back(trap.minimum);
}

}  // namespace

bool DescentWatch::is_trapped(const FieldSettings& settings, double potential) {
  // Long enough for a zigzag to creep off a saddle.
  constexpr int kPatience = 60;
  if (potential < lowest_ - 1e-3 * settings.k_att * settings.step * settings.step) {
    lowest_ = potential;
    idle_ = 0;
  }
  return ++idle_ > kPatience;
}

int StallWatch::stalled_for(const FieldSettings& settings, Point at) {
  if (glm::distance(at, anchor_) > 2.5 * settings.step) {
    anchor_ = at;
    idle_ = 0;
  }
  return idle_++;
}

Trap diagnose(const Field& field, Point at) {
  const FieldSettings& settings = field.settings;
  const double reach = 3 * settings.step;
  const Point rest = field.settle(at, reach);
  const double short_by = glm::distance(rest, field.goal);
  // If smaller steps would get on, the fault is the step's and not the field's.
  if (glm::distance(rest, at) >= reach || short_by <= settings.arrival)
    return {AgentStatus::Oscillating, at};
  const bool pushed_off = glm::dot(field.at(field.goal).force, rest - field.goal) > 0;
  const bool in_plain_reach =
      short_by <= settings.range && field.obstacles->is_clear(rest, field.goal, 0);
  return {pushed_off && in_plain_reach ? AgentStatus::GoalRepelled : AgentStatus::LocalMinimum,
          rest};
}

TrapMap map_traps(const Field& field, const Grid& grid, Progress* progress) {
  constexpr double kMostStarts = 16384;
  TrapMap map;
  map.stride = static_cast<int>(std::ceil(std::sqrt(grid.cell_count() / kMostStarts)));
  std::vector<Cell> starts;
  for (int y = map.stride / 2; y < grid.height(); y += map.stride) {
    for (int x = map.stride / 2; x < grid.width(); x += map.stride) {
      if (field.obstacles->nearest({x, y}, field.radius + 1).distance > field.radius)
        starts.push_back({x, y});
    }
  }
  const int most_steps =
      static_cast<int>(std::min(1e6, 20 * (grid.width() + grid.height()) / field.settings.step));
  std::vector<std::optional<Point>> ends(starts.size());
  parallel_for(starts.size(), threads_for(progress), [&](std::size_t index, int /*thread*/) {
    report(progress, static_cast<double>(index) / static_cast<double>(starts.size()));
    ends[index] = trap_from(field, centre(starts[index]), most_steps);
  });
  map.starts = static_cast<int>(starts.size());
  for (std::size_t index = 0; index < starts.size(); ++index) {
    report(progress, 1);
    if (!ends[index]) continue;
    map.trapped.push_back(starts[index]);
    note_minimum(field, *ends[index], map.minima);
  }
  return map;
}

}  // namespace pathscope
