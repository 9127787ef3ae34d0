#include "motion/fleets/placing.hpp"

#include "base/error.hpp"
#include "base/random.hpp"
#include "base/text.hpp"
#include "motion/fleets/floor.hpp"
#include "world/maps/motion/agents.hpp"

namespace pathscope {
namespace {

std::vector<Place> largest_part_of(const Floor& floor) {
  std::vector<int> sizes(floor.size());
  for (Place place = 0; place < floor.size(); ++place) ++sizes[floor.part(place)];
  const auto largest = std::ranges::max_element(sizes) - sizes.begin();
  std::vector<Place> places;
  for (Place place = 0; place < floor.size(); ++place) {
    if (floor.part(place) == largest) places.push_back(place);
  }
  return places;
}

}  // namespace

std::vector<AgentTask> with_random_agents(std::vector<AgentTask> agents, int count,
                                          const Grid& grid, int seed) {
  const auto kept = std::min<std::size_t>(agents.size(), count);
  agents.resize(count);
  if (kept == agents.size()) return agents;
  const Floor floor(grid);
  Random seeds(seed);
  for (const auto end : {&AgentTask::start, &AgentTask::goal}) {
    std::vector<Place> places = largest_part_of(floor);
    if (places.size() < agents.size())
      throw input_error("the map has room for only {}", counted(places.size(), "agent"));
    std::vector<bool> is_taken(floor.size());
    for (const AgentTask& agent : std::span(agents).first(kept)) {
      if (grid.is_free(agent.*end)) is_taken[floor.place(agent.*end)] = true;
    }
    Random random(seeds.next());
    for (std::size_t next = kept; next < agents.size(); places.pop_back()) {
      std::swap(places[random.below(static_cast<int>(places.size()))], places.back());
      if (!is_taken[places.back()]) agents[next++].*end = floor.cell(places.back());
    }
  }
  return agents;
}

void choose_agents(GridWorld& map, std::span<const Query> scenario, std::optional<int> count,
                   int seed) {
  if (!scenario.empty()) {
    set_agents(map,
               agents_of_scenario(scenario, count.value_or(static_cast<int>(scenario.size()))));
  } else if (count) {
    set_agents(map, with_random_agents(agents_of(map), *count, fleet_grid(map), seed));
  }
}

}  // namespace pathscope
