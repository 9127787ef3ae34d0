#include "draw/label_placer.hpp"

#include <algorithm>
#include <tuple>

#include <glm/geometric.hpp>

namespace pathscope {
namespace {

bool line_crosses(const Box& box, Vec from, Vec to) {
  if (!overlap(box, Box{glm::min(from, to), glm::max(from, to)}.grown(0.01F))) return false;
  const Vec normal(from.y - to.y, to.x - from.x);
  return std::abs(glm::dot(box.middle() - from, normal)) <
         glm::dot(box.size() / 2.0F, glm::abs(normal));
}

// The middles of the labels that just clear a circle, the best first.
std::vector<Vec> places_round(Vec middle, float radius, Vec size) {
  // At first each is a direction, in which 1 or -1 on an axis puts the label clear of the circle.
  std::vector<Vec> middles = {{0, -1},    {0, 1},      {1, 0},    {-1, 0},
                              {1, -0.6F}, {-1, -0.6F}, {1, 0.6F}, {-1, 0.6F},
                              {0.6F, -1}, {-0.6F, -1}, {0.6F, 1}, {-0.6F, 1},
                              {1, -1},    {-1, -1},    {1, 1},    {-1, 1}};
  for (Vec& side : middles) side = middle + side * (size / 2.0F + radius + 1.0F);
  return middles;
}

}  // namespace

std::optional<Box> LabelPlacer::place(std::span<const Vec> middles, Vec size) {
  std::optional<Box> best;
  std::ptrdiff_t fewest = 0;
  for (const Vec middle : middles) {
    const Box box = {glm::round(middle - size / 2.0F), glm::round(middle - size / 2.0F) + size};
    if (!within_.contains(box.min) || !within_.contains(box.max) ||
        std::ranges::any_of(taken_, [&](const Box& other) { return overlap(box, other); }))
      continue;
    const auto crossings = std::ranges::count_if(
        lines_, [&](const auto& line) { return line_crosses(box, line.first, line.second); });
    if (!best || crossings < fewest) std::tie(best, fewest) = std::pair(box, crossings);
    if (fewest == 0) break;
  }
  if (best) taken_.push_back(*best);
  return best;
}

std::optional<Box> LabelPlacer::place_beside(Vec middle, float radius, Vec size) {
  std::vector<Vec> places = places_round(middle, radius, size);
  std::erase_if(places, [&](Vec place) {
    const auto gap_to = [&](Vec point) {
      return glm::length(glm::max(glm::abs(point - place) - size / 2.0F, Vec(0)));
    };
    const float own = gap_to(middle);
    return std::ranges::any_of(
        rivals_, [&](Vec rival) { return rival != middle && gap_to(rival) <= own + 1; });
  });
  return place(places, size);
}

std::optional<Box> LabelPlacer::place_farther(Vec middle, float radius, Vec size) {
  constexpr int kCircles = 40;
  for (int circle = 0; circle <= kCircles; ++circle) {
    const float reach = radius + static_cast<float>(circle) * std::min(size.x, size.y) / 2;
    if (const auto box = place(places_round(middle, reach, size), size)) return box;
  }
  return std::nullopt;
}

}  // namespace pathscope
