#include "analysis/routing.hpp"

#include "catalog/planner.hpp"
#include "world/cover.hpp"

namespace pathscope {
namespace {

// A move between two centres passes within half a diagonal of one of them.
Grid clear_of_shapes(const Scene& scene) {
  const double margin = scene.plan.radius + 0.72;
  Grid grid = scene.grid;
  for (const Shape& shape : scene.shapes) {
    each_cell_near(grid, shape, margin, [&](Cell cell) {
      if (shape.surface(centre(cell)).distance < margin) grid.set(cell, kWall);
    });
  }
  return grid;
}

Path route_on(const Planner& planner, Point from, Point to, Progress* progress) {
  const Grid& grid = planner.graph().grid();
  const auto start = nearest_free(grid, cell_at(from));
  const auto goal = nearest_free(grid, cell_at(to));
  if (!start || !goal) return {};
  Workspace workspace;
  Path route = planner.solve(*start, *goal, workspace, nullptr, progress).path;
  if (route.empty()) return {};
  route.insert(route.begin(), from);
  route.push_back(to);
  return turning_points(route);
}

}  // namespace

Router router_for(const Scene& scene, Progress* progress) {
  return [scene, progress, planners = std::vector<Planner>()](Point from, Point to) mutable {
    if (planners.empty()) {
      Plan plan = scene.plan;
      plan.corners = Corners::Avoid;
      plan.changes.clear();
      plan.sensor = 0;
      if (plan.radius <= 0.5) plan.radius = 0;
      planners.emplace_back(clear_of_shapes(scene), plan);
      // The margins can close a gap that the agent would still fit through.
      plan.radius = 0;
      if (!scene.shapes.empty() || scene.plan.radius > 0.5)
        planners.emplace_back(search_grid(scene), plan);
    }
    for (const Planner& planner : planners) {
      if (Path route = route_on(planner, from, to, progress); !route.empty()) return route;
    }
    return Path();
  };
}

}  // namespace pathscope
