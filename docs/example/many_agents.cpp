// 200 agents walk to their goals on a map where doors open and shut in every frame.
#include <iostream>
#include <random>
#include <vector>

#include <pathscope/pathscope.hpp>

namespace {

constexpr int kSide = 128;
constexpr int kRoom = 16;

struct Agent {
  pathscope::Position at;
  pathscope::Position goal;
  std::vector<pathscope::Waypoint> path = {};
  std::size_t next = 0;  // its place in `path`
};

bool same(pathscope::Position one, pathscope::Position other) {
  return one.x == other.x && one.y == other.y;
}

pathscope::Position cell_of(pathscope::Waypoint point) {
  return {static_cast<int>(point.x), static_cast<int>(point.y)};
}

// Rooms, with a door in the middle of every wall.
pathscope::Map make_rooms(std::vector<pathscope::Position>& doors) {
  pathscope::Map map(kSide, kSide);
  for (int line = kRoom; line < kSide; line += kRoom) {
    for (int along = 0; along < kSide; ++along) {
      for (const pathscope::Position cell : {pathscope::Position{line, along}, {along, line}}) {
        if (along % kRoom == kRoom / 2) {
          doors.push_back(cell);
        } else {
          map.set_wall(cell);
        }
      }
    }
  }
  return map;
}

// An agent plans again only when its path has ended or is blocked. If it is shut off from its goal,
// it goes as near as it can, and waits there.
void walk(Agent& agent, pathscope::Solver& solver) {
  if (!solver.can_stand(agent.at)) return;  // a door has shut on it
  const bool has_ended = agent.next == agent.path.size();
  if (has_ended && !agent.path.empty() && !solver.reachable(agent.at, agent.goal)) return;
  if (has_ended || !solver.can_stand(cell_of(agent.path[agent.next]))) {
    agent.path = solver.solve_nearest(agent.at, agent.goal).path;
    agent.next = 1;
  }
  if (agent.next < agent.path.size()) agent.at = cell_of(agent.path[agent.next++]);
}

}  // namespace

int main() {
  std::vector<pathscope::Position> doors;
  pathscope::Solver solver(make_rooms(doors), {{"algorithm", "jps"}, {"moves", "4"}});

  std::mt19937 random(1);  // NOLINT(cert-msc51-cpp): every run should be the same
  const auto in_a_room = [&] { return static_cast<int>(random() % kSide) | 1; };
  std::vector<Agent> agents(200);
  for (Agent& agent : agents) agent = {{in_a_room(), in_a_room()}, {in_a_room(), in_a_room()}};

  int arrived = 0;
  for (int frame = 0; frame < 2000 && !agents.empty(); ++frame) {
    solver.set_wall(doors[random() % doors.size()]);
    for (int count = 0; count < 2; ++count) solver.set_cost(doors[random() % doors.size()], 1);
    for (Agent& agent : agents) walk(agent, solver);
    arrived += static_cast<int>(
        std::erase_if(agents, [](const Agent& agent) { return same(agent.at, agent.goal); }));
  }
  std::cout << arrived << " agents have arrived\n";
}
