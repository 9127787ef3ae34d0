// The map is the floor of a cube, and time runs upward. A path is a thread, a wait is an upright
// piece of it, and two threads touch at a conflict.

#include "views/maps/fleets/fleet_painters.hpp"

namespace pathscope {
namespace {

constexpr int kMostThreads = 150;

// Sees the cube from above at an angle, without perspective. At the camera's usual zoom it fits the
// pane.
class CubeProjection {
 public:
  CubeProjection(const PaintContext& context, const Grid& grid, int last_time)
      : middle_(context.viewport.camera.middle),
        screen_(context.viewport.box.middle()),
        across_(unit_at(glm::radians(context.layers.turn))),
        tilt_(unit_at(glm::radians(context.layers.tilt))),
        last_time_(std::max(1, last_time)) {
    const Point size = centre(grid.size());
    const double diagonal = glm::length(size);
    const Box& pane = context.viewport.box;
    const Point room =
        glm::max(Point(pane.size()) - Point(70, 24) * double{context.scale}, Point(1));
    // A low pane gets a low cube.
    height_ = std::min(1.2 * last_time_, diagonal * std::clamp(room.y / room.x, 0.45, 1.0));
    const double depth = std::abs(across_.y) * size.x + std::abs(across_.x) * size.y;
    const double filling =
        std::min(room.x / diagonal, room.y / (depth * tilt_.x + height_ * tilt_.y));
    zoom_ = filling * context.viewport.camera.zoom /
            fitted(bounds_of(grid), pane, pane, context.scale).zoom;
  }

  Vec operator()(Point point, double time) const {
    const Point away = point - middle_;
    const Point turned = {away.x * across_.x - away.y * across_.y,
                          away.x * across_.y + away.y * across_.x};
    const double up = (time / last_time_ - 0.5) * height_;
    return screen_ + Vec(Point(turned.x, turned.y * tilt_.x - up * tilt_.y) * zoom_);
  }

  std::array<Vec, 4> square(const Bounds& bounds, double time) const {
    return {(*this)(bounds.min, time), (*this)({bounds.max.x, bounds.min.y}, time),
            (*this)(bounds.max, time), (*this)({bounds.min.x, bounds.max.y}, time)};
  }

  // `share` of a cell's side, within limits at scale 1.
  float sized(const PaintContext& context, float share, float least, float most) const {
    return std::clamp(share * static_cast<float>(zoom_), least * context.scale,
                      most * context.scale);
  }
  double zoom() const { return zoom_; }

 private:
  Point middle_;
  Vec screen_;
  Point across_;
  Point tilt_;
  double last_time_;
  double height_ = 0;
  double zoom_ = 1;
};

// On a large map, one cell of each block stands for all of it.
void paint_cube_floor(const PaintContext& context, const CubeProjection& cube, const Grid& grid) {
  const Theme& theme = context.theme;
  context.canvas.polygon(cube.square(bounds_of(grid), 0), theme.ground);
  const int block = 1 + std::max(grid.width(), grid.height()) / 200;
  for (int y = 0; y < grid.height(); y += block) {
    for (int x = 0; x < grid.width(); x += block) {
      const int first = x;
      while (x < grid.width() && !grid.is_free({x, y})) x += block;
      const Cell end = {std::min(x, grid.width()), std::min(y + block, grid.height())};
      if (x > first)
        context.canvas.polygon(cube.square({centre({first, y}) - 0.5, centre(end) - 0.5}, 0),
                               mix(theme.ground, theme.wall, 0.45));
    }
  }
  for (int axis = 0; axis < 2 && cube.zoom() >= 9 * context.scale; ++axis) {
    const Bounds map = bounds_of(grid);
    for (int line = 1; line < (axis == 0 ? grid.width() : grid.height()); ++line) {
      Bounds ends = map;
      ends.min[axis] = ends.max[axis] = line - 0.5;
      draw_line(context.canvas, cube(ends.min, 0), cube(ends.max, 0), faded(theme.wall, 0.14), 1);
    }
  }
}

// The cube's edges, and the times along the leftmost.
void paint_cube_frame(const PaintContext& context, const CubeProjection& cube,
                      const FleetPicture& picture) {
  const int last = std::max(1, picture.last_time);
  const auto floor = cube.square(bounds_of(picture.grid), 0);
  const auto top = cube.square(bounds_of(picture.grid), last);
  const Colour edge = faded(context.theme.muted, 0.45);
  context.canvas.polyline(floor, edge, context.scale, true);
  context.canvas.polyline(top, edge, context.scale, true);
  for (std::size_t corner = 0; corner < floor.size(); ++corner)
    draw_line(context.canvas, floor[corner], top[corner], edge, context.scale);

  const auto left =
      std::ranges::min_element(floor, {}, [](Vec corner) { return corner.x; }) - floor.begin();
  const Vec rise = (top[left] - floor[left]) / static_cast<float>(last);
  const Type type = {13 * context.scale, context.theme.muted};
  if (-rise.y * static_cast<float>(last) < 2 * type.size) return;
  int every = 1;
  for (int turn = 0; -rise.y * static_cast<float>(every) < 1.7F * type.size; ++turn)
    every = turn % 3 == 1 ? every * 5 / 2 : every * 2;
  for (int time = 0; time <= last; time += every) {
    const Vec at = floor[left] + rise * static_cast<float>(time);
    draw_line(context.canvas, at, at - Vec(4 * context.scale, 0), edge, context.scale);
    draw_text(context.canvas, at - Vec(7 * context.scale, 0), {1, 0.5F}, std::to_string(time),
              type);
  }
  draw_text(context.canvas, top[left] - Vec(0, 8 * context.scale), {0.5F, 1}, "time", type);
}

// The part of a thread between two times, without the points at which it runs straight on.
std::vector<Vec> thread_between(const CubeProjection& cube, const TimedPath& path, int first,
                                int last) {
  std::vector<Vec> points;
  for (int time = first; time <= last; ++time) {
    const Cell cell = cell_at_time(path, time);
    if (time == first || time == last ||
        cell - cell_at_time(path, time - 1) != cell_at_time(path, time + 1) - cell)
      points.push_back(cube(centre(cell), time));
  }
  return points;
}

void paint_thread(const PaintContext& context, const CubeProjection& cube,
                  const FleetPicture& picture, int agent, int first, int last) {
  const TimedPath& path = picture.path_of(agent);
  if (path.empty()) return;
  const bool is_crowded = picture.agents.size() > 20 && agent != picture.agent;
  const Colour colour = faded(Theme::series(agent), picture.is_faded(agent) ? 0.65 : 1);
  const float width =
      cube.sized(context, 0.09F, is_crowded ? 1 : 2, 4) * (agent == picture.agent ? 1.4F : 1);
  const int arrival = last_arrival_of(path);
  if (first < std::min(last, arrival))
    context.canvas.polyline(thread_between(cube, path, first, std::min(last, arrival)), colour,
                            width);
  context.legend.add(Swatch::Line, context.theme.muted, "Path");
  if (std::max(first, arrival) < last && !is_crowded) {
    draw_dashes(context.canvas, thread_between(cube, path, std::max(first, arrival), last), colour,
                width / 2, context.viewport.box);
    context.legend.add(Swatch::Dashes, context.theme.muted, "Stays at its goal");
  }
  for (int time = first; time < std::min(last, arrival); ++time) {
    if (path[time] != path[time + 1]) continue;
    draw_line(context.canvas, cube(centre(path[time]), time), cube(centre(path[time]), time + 1),
              colour, 2.6F * width);
    context.legend.add(Swatch::Square, context.theme.muted, "Wait: thick and upright");
  }
}

void paint_threads(const PaintContext& context, const CubeProjection& cube,
                   const FleetPicture& picture, int first, int last) {
  const auto agents = static_cast<int>(picture.agents.size());
  for (int agent = 0; agent < std::min(agents, kMostThreads); ++agent) {
    if (agent != picture.agent) paint_thread(context, cube, picture, agent, first, last);
  }
  if (picture.agent) paint_thread(context, cube, picture, *picture.agent, first, last);
  if (agents > kMostThreads)
    context.legend.add(Swatch::None, {},
                       fmt::format("Threads of the first {} agents", kMostThreads));
}

void paint_cube_expansions(const PaintContext& context, const CubeProjection& cube,
                           const FleetPicture& picture) {
  const FleetMoment& moment = picture.moment;
  const float dot = cube.sized(context, 0.08F, 1, 4);
  for (const TimedNode& node : shown_nodes_of(moment)) {
    const Vec at = cube(centre(picture.floor->cell(node.place)), node.time);
    context.canvas.fill(Box{at, at}.grown(dot), context.theme.accent);
  }
  if (!moment.searched.empty())
    context.legend.add(Swatch::Square, context.theme.accent, "Expanded");
}

void paint_cube_marks(const PaintContext& context, const CubeProjection& cube,
                      const FleetPicture& picture) {
  const FleetMoment& moment = picture.moment;
  const float radius = cube.sized(context, 0.42F, 7, 22);
  for (const Constraint& constraint : moment.constraints) {
    const double time = constraint.time - (constraint.from == kNoPlace ? 0 : 0.5);
    paint_constraint_mark(context, cube(place_of_constraint(*picture.floor, constraint), time),
                          radius * 0.6F, constraint);
  }
  for (const Conflict& conflict :
       std::span(moment.conflicts).first(std::min<std::size_t>(1000, moment.conflicts.size())))
    paint_conflict_mark(
        context, cube(place_of_conflict(conflict), conflict.time - (conflict.from ? 0.5 : 0)),
        radius, conflict.time == picture.whole_time());
}

}  // namespace

void paint_cube(const PaintContext& context, const FleetPicture& picture) {
  const CubeProjection cube(context, picture.grid, picture.last_time);
  const auto agents = static_cast<int>(picture.agents.size());
  paint_cube_floor(context, cube, picture.grid);
  paint_cube_frame(context, cube, picture);
  for (int agent = 0; agent < std::min(agents, kMostThreads); ++agent) {
    const Point goal = centre(picture.agents[agent].goal);
    context.canvas.polygon(cube.square({goal - 0.3, goal + 0.3}, 0),
                           faded(Theme::series(agent), 0.5));
  }
  context.legend.add(Swatch::Diamond, context.theme.muted, "Goal");

  // The eye is above, so what is later covers what is earlier.
  paint_threads(context, cube, picture, 0, picture.whole_time());
  const auto now = cube.square(bounds_of(picture.grid), picture.time);
  context.canvas.polygon(now, faded(context.theme.accent, 0.09));
  context.canvas.polyline(now, faded(context.theme.accent, 0.7), context.scale, true);
  context.legend.add(Swatch::Framed, mix(context.theme.ground, context.theme.accent, 0.2),
                     "The present time");
  paint_threads(context, cube, picture, picture.whole_time(), picture.last_time);
  const float radius = cube.sized(context, 0.24F, agents > 20 ? 2 : 7, 12);
  std::vector<Vec> places(agents);
  for (int agent = 0; agent < agents; ++agent)
    places[agent] =
        cube(picture.place_of(agent), picture.path_of(agent).empty() ? 0 : picture.time);
  paint_cube_expansions(context, cube, picture);
  paint_agent_discs(context, places, radius);
  paint_cube_marks(context, cube, picture);
}

}  // namespace pathscope
