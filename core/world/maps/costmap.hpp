// Inflation as Nav2 computes it: a cost that falls with the distance from the nearest wall.
#pragma once

#include <cstdint>
#include <vector>

#include "base/scale.hpp"
#include "world/pane_settings.hpp"

namespace pathscope {

constexpr std::uint8_t kLethalCost = 254;     // a wall
constexpr std::uint8_t kInscribedCost = 253;  // within the agent's radius of a wall
constexpr std::uint8_t kHighestInflatedCost = 252;

// Each cell's cost, in reading order. Distances are between centres. The border is not a wall.
std::vector<std::uint8_t> costmap(const Grid& grid, const AgentModel& agent, Scale scale);

// The map with each free cell's cost multiplied by 1 + inflation_weight × costmap / 252.
Grid inflated(Grid grid, const AgentModel& agent, Scale scale);

}  // namespace pathscope
