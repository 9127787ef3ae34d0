// Pulls a found path straight: a point is dropped when the last point kept sees the one after it.
#include "search/postprocess/path_post_process.hpp"
#include "search/postprocess/straightening.hpp"
#include "space/maps/leg_cost.hpp"
#include "space/maps/sight.hpp"

namespace pathscope {
namespace {

bool can_be_smoothed(const GridGraph& graph, const Path& path) {
  const auto is_too_tight = [&](Point from, Point to) {
    return !passes(graph, cell_at(from), cell_at(to));
  };
  return std::ranges::all_of(path, [](Point point) { return point == centre(cell_at(point)); }) &&
         (graph.free_space() == nullptr ||
          std::ranges::adjacent_find(path, is_too_tight) == path.end());
}

// Moves a path onto the centres of the cells that it crosses, because line of sight is tested
// between centres. A path that is too tight for the agent's radius is also redrawn like this.
Path on_centres(const Grid& grid, const Path& path) {
  Path cells = {path.front()};
  for (std::size_t leg = 1; leg < path.size(); ++leg) {
    const int pieces = static_cast<int>(4 * glm::distance(path[leg - 1], path[leg])) + 1;
    for (int piece = 1; piece <= pieces; ++piece) {
      const Cell from = cell_at(cells.back());
      const Cell to = cell_at(path[leg - 1] + (path[leg] - path[leg - 1]) * (1.0 * piece / pieces));
      if (to == from || !grid.is_free(to)) continue;
      if (to.x != from.x && to.y != from.y)
        cells.push_back(
            centre(grid.is_free({from.x, to.y}) ? Cell{from.x, to.y} : Cell{to.x, from.y}));
      cells.push_back(centre(to));
    }
  }
  return cells;
}

class Smoothing final : public PathPostProcess {
 public:
  using PathPostProcess::PathPostProcess;

 private:
  bool begin() override {
    if (!can_be_smoothed(graph_, outcome_.path))
      outcome_.path = on_centres(graph_.grid(), outcome_.path);
    if (outcome_.path.size() <= 2) return false;
    outcome_.unsmoothed = outcome_.path;
    outcome_.path.resize(1);
    return true;
  }

  void step() override {
    const Path& points = outcome_.unsmoothed;
    const auto node = [&](Point point) { return graph_.node(cell_at(point)); };
    const NodeId anchor = node(outcome_.path.back());
    const bool clear = look(anchor, node(points[next_ + 1]));
    report_.note({clear ? EventKind::SightClear : EventKind::SightBlocked, kForward,
                  node(points[next_ + 1]), anchor});
    const bool drops = clear && saves_cost(outcome_.path.back(), points[next_], points[next_ + 1]);
    report_.note({drops ? EventKind::Dropped : EventKind::Kept, kForward, node(points[next_])});
    outcome_.dropped.push_back(drops);
    if (!drops) outcome_.path.push_back(points[next_]);
    if (++next_ + 1 < points.size()) return;
    outcome_.path.push_back(points.back());
    outcome_.path = turning_points(outcome_.path);
    outcome_.status = Status::Found;
  }

  bool saves_cost(Point anchor, Point bend, Point after) const {
    const auto cost = [&](Point from, Point to) {
      return leg_cost(graph_.ground(), cell_at(from), cell_at(to));
    };
    return !graph_.has_terrain() ||
           is_no_dearer(cost(anchor, after), cost(anchor, bend) + cost(bend, after));
  }

  std::size_t next_ = 1;
};

}  // namespace

std::unique_ptr<Search> with_smoothing(std::unique_ptr<Search> search, const Problem& problem) {
  return std::make_unique<Smoothing>(std::move(search), problem);
}

const Pseudocode& smoothing_code() {
  using enum EventKind;
  static const Pseudocode code = {
      {"anchor ← the path's first point"},
      {"for each inner point p:"},
      {"  does the anchor see the point after p?", {SightClear, SightBlocked}},
      {"  if so, and that is no costlier: drop p", {Dropped}},
      {"  otherwise: keep p; anchor ← p", {Kept}},
  };
  return code;
}

}  // namespace pathscope
