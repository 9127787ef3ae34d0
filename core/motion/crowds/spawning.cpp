#include "motion/crowds/spawning.hpp"

#include <map>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/text.hpp"

namespace pathscope {
namespace {

constexpr double kWidestRadius = 0.35;
constexpr int kMostTries = 5000;

class Spawner {
 public:
  Spawner(const CrowdWorld& world, CrowdState& state) : world_(world), state_(state) {
    for (const Agent& agent : state.agents) taken_.emplace(key(cell_at(agent.at)), agent.at);
  }

  bool has_room(Point at, double radius) const {
    return world_.contains(at) && world_.obstacles.nearest(at, 1).distance > radius;
  }

  void add(int group, Point at) {
    const bool person = world_.is_people(group);
    const Point velocity =
        person ? Point(0) : state_.random.direction() * (0.3 * world_.group(group).max_speed);
    state_.agents.push_back(
        {.at = at,
         .velocity = velocity,
         .radius = static_cast<float>(person ? state_.random.real(0.25, 0.35) : 0.25),
         .id = state_.created++,
         .born = state_.frame,
         .group = static_cast<std::uint8_t>(group)});
    if (person) taken_.emplace(key(cell_at(at)), at);
  }

  // People are put as far apart as will fit, down to touching.
  bool add_within(int group, const Bounds& box, int tries) {
    for (int tried = 0; tried < tries; ++tried) {
      const double x = state_.random.real(box.min.x, box.max.x);
      const Point at(x, state_.random.real(box.min.y, box.max.y));
      if (!has_room(at, kWidestRadius) ||
          (world_.is_people(group) && is_taken(at, tried < 100 ? 0.7 : 0.58)))
        continue;
      add(group, at);
      return true;
    }
    return false;
  }

 private:
  static std::pair<int, int> key(Cell cell) { return {cell.y, cell.x}; }

  bool is_taken(Point at, double gap) const {
    for (int row = -1; row <= 1; ++row) {
      const auto first = taken_.lower_bound(key(cell_at(at) + Cell{-1, row}));
      if (std::any_of(first, taken_.upper_bound(key(cell_at(at) + Cell{1, row})),
                      [&](const auto& other) { return glm::distance(other.second, at) < gap; }))
        return true;
    }
    return false;
  }

  const CrowdWorld& world_;
  CrowdState& state_;
  std::multimap<std::pair<int, int>, Point> taken_;
};

// By how much to multiply the areas' counts.
double count_scale(const CrowdScene& crowd) {
  double in_areas = 0;
  double placed = 0;
  for (const Group& group : crowd.groups) {
    placed += static_cast<double>(group.placed.size());
    for (const SpawnArea& area : group.areas) in_areas += area.count;
  }
  const double scale =
      crowd.agents > 0 && in_areas > 0 ? std::max(0.0, crowd.agents - placed) / in_areas : 1;
  if (in_areas * scale + placed > kMostAgents + 0.5)
    throw InputError("there are more than 100,000 agents");
  return scale;
}

// Throws InputError if no agent fits anywhere in the area. It has its own random numbers, so that
// the check does not change the run.
void check_area_has_room(const CrowdWorld& world, int group, const Bounds& box) {
  Random random(0);
  double most_room = 0;
  for (int tried = 0; tried < kMostTries && most_room <= kWidestRadius; ++tried) {
    const double x = random.real(box.min.x, box.max.x);
    const Point at(x, random.real(box.min.y, box.max.y));
    if (world.contains(at))
      most_room = std::max(most_room, world.obstacles.nearest(at, 1).distance);
  }
  if (most_room > kWidestRadius) return;
  throw input_error("the spawn area of group {} at {} is {}", group + 1,
                    to_text(box.middle() * world.cells_a_metre),
                    most_room > 0
                        ? fmt::format("too near a wall: an agent needs {} m of room", kWidestRadius)
                    : world.contains(box.middle()) ? "in a wall"
                                                   : "off the map");
}

// Without any agent, a run would look as if everyone had already left.
void refuse_if_all_in_walls(const CrowdWorld& world, const CrowdState& state) {
  const auto& groups = world.crowd().groups;
  const auto has_areas = [](const Group& group) { return !group.areas.empty(); };
  if (state.in_walls == 0 || state.created > 0 || std::ranges::any_of(groups, has_areas)) return;
  const Point first = std::ranges::find_if(groups, [](const Group& group) {
                        return !group.placed.empty();
                      })->placed.front();
  throw input_error("the agent at {} is {}, and no other has room",
                    to_text(first * world.cells_a_metre),
                    world.contains(first) ? "in a wall" : "off the map");
}

void startle(const CrowdWorld& world, CrowdState& state, int group) {
  const Group& herd = world.group(group);
  if (herd.kind != Group::Kind::Prey) return;
  std::vector<Agent*> members;
  for (Agent& agent : state.agents) {
    if (agent.group == group) members.push_back(&agent);
  }
  std::ranges::stable_sort(
      members, {}, [&](const Agent* agent) { return glm::distance(agent->at, herd.target); });
  for (Agent* agent :
       std::span(members).first(std::min<std::size_t>(herd.startled, members.size()))) {
    agent->alarm = 1;
    agent->velocity = direction_of(agent->at - herd.target) * herd.max_speed;
  }
}

}  // namespace

CrowdState first_state(const CrowdWorld& world) {
  CrowdState state;
  state.random = Random(world.scene.seed);
  state.flows = world.flows;
  Spawner spawner(world, state);
  const double scale = count_scale(world.crowd());
  double owed = 0.5;
  for (int group = 0; group < std::ssize(world.crowd().groups); ++group) {
    for (const Point at : world.group(group).placed) {
      if (spawner.has_room(at, 0.05)) {
        spawner.add(group, at);
      } else {
        ++state.in_walls;
      }
    }
    for (const SpawnArea& area : world.group(group).areas) {
      if (area.rate > 0) check_area_has_room(world, group, area.box);
      for (owed += area.count * scale; owed >= 1; --owed) {
        if (spawner.add_within(group, area.box, kMostTries)) continue;
        check_area_has_room(world, group, area.box);
        throw input_error("a spawn area of group {} is full after {}", group + 1,
                          counted(state.created, "agent"));
      }
    }
    startle(world, state, group);
  }
  refuse_if_all_in_walls(world, state);
  return state;
}

void spawn_more(const CrowdWorld& world, CrowdState& state) {
  for (int group = 0; group < std::ssize(world.crowd().groups); ++group) {
    for (const SpawnArea& area : world.group(group).areas) {
      const bool due = std::floor(area.rate * state.seconds()) >
                       std::floor(area.rate * (state.seconds() - kFrameSeconds));
      if (due && state.agents.size() < kMostAgents)
        Spawner(world, state).add_within(group, area.box, 50);
    }
  }
}

void carry_over(const CrowdWorld& world, CrowdState& state) {
  state.flows = world.flows;
  const Spawner spawner(world, state);
  const auto lost = std::erase_if(state.agents, [&](Agent& agent) {
    Point at = agent.at;
    for (int tried = 0; !spawner.has_room(at, tried == 0 ? 0.02 : agent.radius); ++tried) {
      if (tried == 2000) return true;
      at = agent.at + state.random.direction() * (0.05 * tried);
    }
    if (at != agent.at) std::tie(agent.at, agent.born) = std::pair(at, state.frame);
    return false;
  });
  state.in_walls += static_cast<int>(lost);
}

bool has_same_agents(const MapScene& one, const MapScene& other) {
  const auto makers = [](const Group& group) {
    return std::tie(group.kind, group.areas, group.placed, group.startled);
  };
  return one.seed == other.seed && one.crowd_cell() == other.crowd_cell() &&
         one.crowd.agents == other.crowd.agents && one.grid.same_size(other.grid) &&
         std::ranges::equal(one.crowd.groups, other.crowd.groups, {}, makers, makers);
}

}  // namespace pathscope
