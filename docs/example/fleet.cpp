// Two robots pass each other in a corridor with one bay.
#include <iostream>

#include <pathscope/fleet.hpp>

int main() {
  pathscope::Map map(9, 2);
  for (int x = 0; x < 9; ++x) {
    if (x != 4) map.set_wall({x, 1});
  }
  const std::vector<pathscope::FleetAgent> robots = {{{0, 0}, {8, 0}}, {{8, 0}, {0, 0}}};

  pathscope::FleetSession session(map, robots, {{"algorithm", "cbs"}});
  while (session.step()) {
    // A game would take a few steps in each frame, and could draw session.paths().
  }
  const pathscope::FleetResult result = session.finish();
  std::cout << result.headline << "\n";
  return result.valid ? 0 : 1;
}
