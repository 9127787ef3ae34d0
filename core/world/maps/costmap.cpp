#include "world/maps/costmap.hpp"

namespace pathscope {
namespace {

// Each cell's distance to the nearest wall in its column, at most `far`.
std::vector<std::uint16_t> upright_distances(const Grid& grid, int far) {
  const int width = grid.width();
  std::vector<std::uint16_t> distances(grid.cell_count(), far);
  for (const int way : {1, -1}) {
    std::vector<int> since_wall(width, far);
    for (int y = way > 0 ? 0 : grid.height() - 1; y >= 0 && y < grid.height(); y += way) {
      const auto row = grid.row(y);
      for (int x = 0; x < width; ++x) {
        since_wall[x] = row[x] == kWall ? 0 : since_wall[x] + 1;
        distances[y * width + x] = std::min<int>(distances[y * width + x], since_wall[x]);
      }
    }
  }
  return distances;
}

std::uint8_t inflated_cost(double distance, const AgentModel& agent, Scale scale) {
  if (distance == 0) return kLethalCost;
  if (distance <= agent.radius) return kInscribedCost;
  // Nav2 rounds the inflation radius up to whole cells.
  if (distance > std::ceil(agent.inflation)) return 0;
  const double metres = (distance - agent.radius) * scale.side();
  return static_cast<std::uint8_t>(kHighestInflatedCost *
                                   std::exp(-agent.cost_scaling_factor * metres));
}

}  // namespace

std::vector<std::uint8_t> costmap(const Grid& grid, const AgentModel& agent, Scale scale) {
  const int far = static_cast<int>(std::max(agent.radius, std::ceil(agent.inflation))) + 1;
  std::vector<std::uint8_t> by_square(far * far + 1);
  for (int square = 0; square <= far * far; ++square)
    by_square[square] = inflated_cost(std::sqrt(square), agent, scale);

  const int width = grid.width();
  const std::vector<std::uint16_t> upright = upright_distances(grid, far);
  std::vector<std::uint8_t> costs(upright.size());
  for (int index = 0; index < grid.cell_count(); ++index) {
    const int x = index % width;
    int square = far * far;
    for (int away = 0; away * away < square; ++away) {
      const int down = std::min(x >= away ? upright[index - away] : far,
                                x + away < width ? upright[index + away] : far);
      square = std::min(square, away * away + down * down);
    }
    costs[index] = by_square[square];
  }
  return costs;
}

Grid inflated(Grid grid, const AgentModel& agent, Scale scale) {
  if (agent.inflation == 0 || agent.inflation_weight == 0) return grid;
  const std::vector<std::uint8_t> costs = costmap(grid, agent, scale);
  for (int y = 0; y < grid.height(); ++y) {
    const auto row = grid.edit_row(y);
    for (int x = 0; x < grid.width(); ++x) {
      const int cost = costs[y * grid.width() + x];
      if (cost == 0 || cost == kLethalCost) continue;
      const double factor = 1 + agent.inflation_weight * cost / kHighestInflatedCost;
      row[x] = terrain_costing(std::min(kHighestCost, terrain_cost(row[x]) * factor));
    }
  }
  return grid;
}

}  // namespace pathscope
