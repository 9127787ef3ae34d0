#include "views/maps/fields/relief.hpp"

#include <algorithm>
#include <cmath>

namespace pathscope {
namespace {

constexpr int kSamplesAcross = 260;

// A soft cap at `most`. Values up to 60% of it are unchanged, so that the minima do not move.
double cut_off(double value, double most) {
  const double knee = 0.6 * most;
  return value <= knee ? value : knee + (most - knee) * std::tanh((value - knee) / (most - knee));
}

// How high an obstacle stands on the slope.
double obstacle_height(const Field& field, const std::vector<double>& slope) {
  const auto [low, high] = std::ranges::minmax(slope);
  const double near_a_wall = 4 / field.settings.range - 1 / field.settings.range;
  return high > low ? 0.22 * (high - low)
                    : std::max(1e-9, field.settings.k_rep * near_a_wall * near_a_wall / 2);
}

}  // namespace

const Relief::Sample& Relief::at(Cell cell) const {
  return samples[std::clamp(cell.y, 0, count.y - 1) * count.x + std::clamp(cell.x, 0, count.x - 1)];
}

double Relief::height_at(Point point) const {
  const Point scaled = (area.nearest(point) - area.min) / spacing();
  const Cell first = cell_at(scaled - 0.5);
  const Point share = scaled - centre(first);
  const auto across = [&](int down) {
    return std::lerp(double{at(first + Cell{0, down}).height},
                     double{at(first + Cell{1, down}).height}, share.x);
  };
  return std::lerp(across(0), across(1), share.y);
}

Bounds landscape_area(const GridWorld& map) {
  const bool avoids_unknown = map.unknown && map.unknown->taken_for == kWall;
  return (avoids_unknown ? map.first_view() : std::nullopt).value_or(bounds_of(map.grid));
}

Relief relief_of(const Field& field, const Bounds& area, Progress* progress) {
  const Point size = area.max - area.min;
  const double spacing = std::max(size.x, size.y) / kSamplesAcross;
  Relief relief = {area, cell_at(size / spacing) + Cell{2, 2}};

  Field unrepelled = field;
  unrepelled.settings.k_rep = 0;
  unrepelled.settings.range = 1e-3;
  std::vector<double> slope;
  std::vector<double> heights;
  for (int y = 0; y < relief.count.y; ++y) {
    report(progress, 1.0 * y / relief.count.y);
    for (int x = 0; x < relief.count.x; ++x) {
      // Just within the border, which would otherwise count as an obstacle.
      const Point at =
          Bounds{area.min + spacing / 2, area.max - spacing / 2}.nearest(relief.place({x, y}));
      slope.push_back(unrepelled.at(relief.place({x, y})).potential);
      heights.push_back(field.at(relief.place({x, y})).potential - slope.back());
      relief.samples.push_back(
          {0, static_cast<float>(field.obstacles->nearest(at, 2 * spacing).distance / spacing)});
    }
  }

  const double most = obstacle_height(field, slope);
  for (std::size_t index = 0; index < heights.size(); ++index)
    heights[index] = slope[index] + cut_off(heights[index], most);
  const auto [low, high] = std::ranges::minmax(heights);
  for (std::size_t index = 0; index < heights.size(); ++index)
    relief.samples[index].height =
        static_cast<float>((heights[index] - low) / std::max(1e-12, high - low));
  return relief;
}

}  // namespace pathscope
