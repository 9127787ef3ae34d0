#include "motion/fields/waypoints.hpp"

#include <algorithm>
#include <map>
#include <queue>

namespace pathscope {
namespace {

// The spacing of waypoints, and of the lattice for detours. That lattice then holds the centres and
// the edges of cells, and so the middle line of every corridor.
constexpr double kWaypointSpacing = 0.25;

// Moves `point` away from obstacles by trying places around it, because the normal is unreliable on
// a surface.
Point moved_clear(const Obstacles& obstacles, Point point, double wanted) {
  for (double hop = wanted; hop > 0.05; hop *= 0.6) {
    const Point from = point;
    double best = obstacles.nearest(from, wanted).distance;
    if (best >= wanted) break;
    const bool on_surface = best < 1e-3;
    for (int near = 0; near < 9; ++near) {
      const Point tried = from + centre({near % 3 - 1, near / 3 - 1}) * std::min(hop, 0.4);
      const double clearance = obstacles.nearest(tried, wanted + 1).distance;
      if (clearance > best && (on_surface || obstacles.is_clear(from, tried, 0)))
        std::tie(point, best) = std::pair(tried, clearance);
    }
  }
  return point;
}

// Points at regular intervals along the route. Any at which the disc does not fit is left out,
// except the last.
Path points_along(const Obstacles& obstacles, const Path& route, double radius) {
  Path points;
  for (std::size_t leg = 1; leg < route.size(); ++leg) {
    const Point along = route[leg] - route[leg - 1];
    const int pieces = static_cast<int>(std::ceil(glm::length(along) / kWaypointSpacing));
    for (int piece = 0; piece < pieces; ++piece) {
      const Point point =
          moved_clear(obstacles, route[leg - 1] + along * (1.0 * piece / pieces), radius + 0.3);
      if (obstacles.fits_along(point, point, radius)) points.push_back(point);
    }
  }
  points.push_back(where_it_fits(obstacles, route.back(), radius));
  return points;
}

// A* on the lattice, which gives up soon: finding the long way round is the planner's job. The
// result leaves out `from`, and is empty if there is no detour.
Path detour(const Obstacles& obstacles, Point from, Point to, double radius) {
  constexpr std::size_t kMostNodes = 6000;
  struct Node {
    Point at;
    double cost;
    std::size_t parent;
  };
  std::vector<Node> nodes = {{from, 0, 0}};
  std::map<std::pair<int, int>, double> costs;
  using Entry = std::pair<double, std::size_t>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
  for (open.emplace(0, 0); !open.empty() && nodes.size() < kMostNodes;) {
    const std::size_t index = open.top().second;
    const Node node = nodes[index];
    open.pop();
    if (glm::distance(node.at, to) < 2 * kWaypointSpacing &&
        obstacles.fits_along(node.at, to, radius)) {
      Path way = {to};
      for (std::size_t back = index; back != 0; back = nodes[back].parent)
        way.push_back(nodes[back].at);
      return {way.rbegin(), way.rend()};
    }
    for (int near = 0; near < 9; ++near) {
      const Cell next = cell_at(node.at / kWaypointSpacing) + Cell{near % 3 - 1, near / 3 - 1};
      const Point at = centre(next) * kWaypointSpacing;
      const double cost = node.cost + glm::distance(node.at, at);
      double& best = costs.try_emplace({next.x, next.y}, 1e300).first->second;
      if (cost > best - 1e-9 || !obstacles.fits_along(node.at, at, radius)) continue;
      best = cost;
      open.emplace(cost + glm::distance(at, to), nodes.size());
      nodes.push_back({at, cost, index});
    }
  }
  return {};
}

}  // namespace

Point where_it_fits(const Obstacles& obstacles, Point goal, double radius) {
  for (int pushes = 0; pushes < 8; ++pushes) {
    const Surface surface = obstacles.nearest(goal, radius + 1);
    if (surface.distance >= radius) break;
    goal += surface.normal * (radius - surface.distance);
  }
  return goal;
}

Waypoints lay_waypoints(const Obstacles& obstacles, const Path& route, double radius) {
  constexpr std::size_t kLongestSkip = 32;
  if (route.empty()) return {};
  const Path wanted = points_along(obstacles, route, radius);
  Path points = {route.front()};
  for (std::size_t next = 0, skip = 1; next < wanted.size();) {
    const Path way = obstacles.fits_along(points.back(), wanted[next], radius)
                         ? Path{wanted[next]}
                         : detour(obstacles, points.back(), wanted[next], radius);
    points.insert(points.end(), way.begin(), way.end());
    if (!way.empty()) {
      ++next;
      skip = 1;
    } else if (skip > kLongestSkip || next + 1 == wanted.size()) {
      return {points, false};
    } else {
      // That point may lie in a pocket, beyond which the route can be joined again.
      next = std::min(next + skip, wanted.size() - 1);
      skip *= 2;
    }
  }
  return {points, true};
}

}  // namespace pathscope
