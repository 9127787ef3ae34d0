#include "space/maps/validator.hpp"

#include <glm/common.hpp>

#include "base/text.hpp"

namespace pathscope {
namespace {

double paid_terrain(MoveCost rule, double left, double entered) {
  if (rule == MoveCost::Mean) return (left + entered) / 2;
  return rule == MoveCost::Enter ? entered : left;
}

const char* move_fault(const Grid& grid, const Movement& movement, Cell from, Cell to) {
  const Cell step = to - from;
  if (std::max(std::abs(step.x), std::abs(step.y)) != 1) return "is not a move to a neighbour";
  if (!grid.is_free(to)) return "enters a wall";
  if (step.x == 0 || step.y == 0) return nullptr;
  if (!movement.has_diagonals()) return "is diagonal";
  const int walls = !grid.is_free({from.x, to.y}) + !grid.is_free({to.x, from.y});
  if (walls > 0 && movement.corners == Corners::Avoid) return "cuts a corner";
  if (walls > 1 && movement.corners == Corners::Touch) return "slips between two walls";
  return nullptr;
}

[[gnu::noinline]] PathCheck faulty(Point from, Point to, const char* fault) {
  return {0, fmt::format("{} to {} {}", to_text(from), to_text(to), fault)};
}

}  // namespace

[[gnu::noinline]] std::string end_fault(const Grid& grid, const Path& path, Cell start, Cell goal) {
  if (path.empty()) return "The path is empty";
  if (path.front() != centre(start)) return "The path does not begin at the start";
  if (path.back() != centre(goal)) return "The path does not end at the goal";
  if (!grid.is_free(start)) return "The path begins in a wall";
  return {};
}

[[gnu::flatten]] PathCheck measure_moves(const Grid& grid, const Movement& movement,
                                         const Path& path, Cell start, Cell goal) {
  if (std::string fault = end_fault(grid, path, start, goal); !fault.empty())
    return {0, std::move(fault)};
  double cost = 0;
  Cell from = start;
  double left = terrain_cost(grid.at(from));
  for (std::size_t index = 1; index < path.size(); ++index) {
    // A point that is no neighbour's centre gives a cell that the tests below refuse.
    const Point step = glm::clamp(path[index] - path[index - 1], -2.0, 2.0);
    const Cell to = from + Cell{static_cast<int>(step.x), static_cast<int>(step.y)};
    const char* fault = path[index] == centre(to) ? move_fault(grid, movement, from, to)
                        : path[index] == centre(cell_at(path[index]))
                            ? "is not a move to a neighbour"
                            : "misses the cell's centre";
    if (fault != nullptr) [[unlikely]]
      return faulty(path[index - 1], path[index], fault);
    const double length = from.x != to.x && from.y != to.y ? movement.diagonal : 1;
    const double entered = terrain_cost(grid.at(to));
    cost += length * paid_terrain(movement.move_cost, left, entered);
    from = to;
    left = entered;
  }
  return {cost, ""};
}

PathCheck measure_edges(Space& space, std::span<const NodeId> nodes) {
  if (nodes.empty() || nodes.front() != space.start())
    return {0, "The path does not begin at the start"};
  if (!space.is_goal(nodes.back())) return {0, "The path does not end at a goal"};
  Cost total = 0;
  std::vector<Edge> edges;
  for (std::size_t index = 1; index < nodes.size(); ++index) {
    edges.clear();
    space.list_edges(nodes[index - 1], Direction::Forward, edges);
    std::erase_if(edges, [&](const Edge& edge) { return edge.to != nodes[index]; });
    if (edges.empty())
      return {0, fmt::format("no edge leads from {} to {}", space.name(nodes[index - 1]),
                             space.name(nodes[index]))};
    total += std::ranges::min(edges, {}, &Edge::cost).cost;
  }
  return {to_real(total), ""};
}

PathCheck measure_walk(Grid grid, const Movement& movement, std::span<const MapEdit> edits,
                       const Path& path, const std::vector<int>& ticks) {
  PathCheck walk;
  auto change = edits.begin();
  for (std::size_t move = 0; move < ticks.size() && walk.valid(); ++move) {
    const Cell from = cell_at(path[move]);
    for (; change != edits.end() && change->tick <= ticks[move]; ++change) {
      // No wall falls on the agent itself.
      if (change->cell != from || change->terrain != kWall) grid.set(change->cell, change->terrain);
    }
    const PathCheck one =
        measure_moves(grid, movement, {path[move], path[move + 1]}, from, cell_at(path[move + 1]));
    walk = {walk.cost + one.cost, one.fault};
  }
  return walk;
}

}  // namespace pathscope
