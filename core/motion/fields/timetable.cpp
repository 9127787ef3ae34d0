#include "motion/fields/timetable.hpp"

#include <numbers>
#include <ranges>

#include "geometry/path.hpp"
#include "motion/fields/field.hpp"
#include "motion/fields/waypoints.hpp"
#include "motion/fleets/fleet_search.hpp"

namespace pathscope {
namespace {

// The points of a square lattice at which an agent fits with `spare` room, and the moves between
// them.
class DiscLattice {
 public:
  DiscLattice(const MapScene& scene, const Obstacles& obstacles, double spacing, Point origin,
              double spare, Progress* progress)
      : obstacles_(obstacles),
        radius_(scene.settings.agent.radius),
        spacing_(spacing),
        origin_(origin) {
    const Cell size = cell_at(centre(scene.grid.size()) / spacing) + Cell{1, 1};
    Grid points(std::min(size.x, scene.grid.width()), std::min(size.y, scene.grid.height()));
    for (int index = 0; index < points.cell_count(); ++index) {
      if (index % 1024 == 0) report(progress, 0);
      const Point at = point(points.cell(index));
      if (!bounds_of(scene.grid).contains(at) || !fits(at, at, spare))
        points.set(points.cell(index), kWall);
    }
    floor = std::make_shared<const Floor>(
        points, [&](Cell from, Cell to) { return fits(point(from), point(to), spare); });
  }

  std::shared_ptr<const Floor> floor;

  Point point(Cell cell) const { return origin_ + centre(cell) * spacing_; }

  // Adds to `taken` the nearest place that is not in it, and that the agent can go straight to.
  bool take_place_near(Point end, std::vector<Place>& taken) const {
    std::pair<double, Place> best = {1e300, kNoPlace};
    for (int near = 0; near < 25; ++near) {
      const Cell cell = cell_at((end - origin_) / spacing_) + Cell{near % 5 - 2, near / 5 - 2};
      const Place place = floor->place(cell);
      const double distance = glm::distance(end, point(cell));
      if (place != kNoPlace && distance < best.first && std::ranges::count(taken, place) == 0 &&
          fits(end, point(cell)))
        best = {distance, place};
    }
    taken.push_back(best.second);
    return best.second != kNoPlace;
  }

 private:
  bool fits(Point from, Point to, double spare = 0) const {
    return obstacles_.fits_along(from, to, radius_ + spare);
  }

  const Obstacles& obstacles_;
  double radius_;
  double spacing_;
  Point origin_;
};

// Walks a plan in the field's small steps. A time step of the plan begins when everybody has ended
// the last, and an agent holds back while its step would bring it too near to another.
class PlanWalk {
 public:
  // `stops` has each agent's point at each time of the plan.
  PlanWalk(const MapScene& scene, std::span<const ExtraAgent> agents, std::vector<Path> stops,
           double spacing)
      : agents_(agents),
        stops_(std::move(stops)),
        apart_(2 * scene.settings.agent.radius),
        stride_(scene.field.step),
        entries_(agents.size()) {
    for (std::size_t agent = 0; agent < agents.size(); ++agent) {
      at_.push_back(agents[agent].start);
      leaves_at_.push_back(time_to_leave_lattice(agent, apart_ + spacing / 2));
    }
  }

  // Nothing if the agents hold each other up for good.
  std::optional<std::vector<std::vector<Timetable::Entry>>> walk(Progress* progress) && {
    for (int step = 0; step <= kMostFieldSteps; ++step) {
      report(progress, 1);
      while (all([&](std::size_t agent) { return is_off(agent) || at_[agent] == target(agent); }) &&
             !all([&](std::size_t agent) { return is_off(agent); }))
        ++time_;
      bool has_moved = false;
      for (std::size_t agent = 0; agent < at_.size(); ++agent) has_moved |= advance(agent, step);
      if (has_moved) continue;
      if (all([&](std::size_t agent) { return has_arrived(agent); })) return std::move(entries_);
      break;
    }
    return std::nullopt;
  }

 private:
  template <class Test>
  bool all(Test test) const {
    return std::ranges::all_of(std::views::iota(std::size_t{0}, at_.size()), test);
  }

  // The last leg, from the lattice to the goal, waits until nobody will pass near it.
  std::size_t time_to_leave_lattice(std::size_t agent, double room) const {
    const Point last = stops_[agent].back();
    const Point goal = agents_[agent].goal;
    std::size_t time = stops_[agent].size();
    for (std::size_t other = 0; other < stops_.size() && last != goal; ++other) {
      for (std::size_t passing = time - 1; passing < stops_[other].size(); ++passing) {
        const Point point = stops_[other][passing];
        if (other != agent && glm::distance(point, nearest_on_segment(point, last, goal)) < room)
          time = passing + 2;
      }
    }
    return time;
  }

  bool is_off(std::size_t agent) const { return time_ >= leaves_at_[agent]; }
  bool has_arrived(std::size_t agent) const { return is_off(agent) && at_[agent] == target(agent); }
  Point target(std::size_t agent) const {
    const Path& stops = stops_[agent];
    return is_off(agent) ? agents_[agent].goal : stops[std::min(time_, stops.size() - 1)];
  }

  bool advance(std::size_t agent, int step) {
    const Point from = at_[agent];
    const Point to = target(agent);
    std::vector<Timetable::Entry>& entries = entries_[agent];
    const bool was_done = !entries.empty() && entries.back().at == from && has_arrived(agent);
    if (!was_done && std::ssize(entries) == step) entries.push_back({from, to});
    if (from == to) return false;
    const Point next =
        glm::distance(from, to) <= stride_ ? to : from + direction_of(to - from) * stride_;
    const bool is_free = all([&](std::size_t other) {
      const double distance = glm::distance(next, at_[other]);
      return other == agent || distance >= apart_ || distance > glm::distance(from, at_[other]);
    });
    if (is_free) at_[agent] = next;
    return is_free;
  }

  std::span<const ExtraAgent> agents_;
  std::vector<Path> stops_;
  double apart_;
  double stride_;
  std::vector<std::size_t> leaves_at_;
  std::size_t time_ = 0;
  Path at_;
  std::vector<std::vector<Timetable::Entry>> entries_;
};

// On the widest, one agent can follow another round a corner at full speed. The narrower ones fit
// through more gaps. Agents that fit in a cell try the map's own cells first.
std::vector<double> lattice_spacings(double radius) {
  const double widest = std::max(1.0, std::ceil(2 * std::numbers::sqrt2 * radius));
  const double narrowest = std::max(1.0, std::ceil(2 * radius));
  std::vector<double> spacings = {widest, std::floor((widest + narrowest) / 2), narrowest};
  spacings.erase(std::ranges::unique(spacings).begin(), spacings.end());
  if (narrowest == 1) std::ranges::reverse(spacings);
  return spacings;
}

// Null if some agent has no place near its start or its goal.
std::unique_ptr<FleetSearch> plan_on_lattice(const MapScene& scene, const DiscLattice& lattice,
                                             std::span<const ExtraAgent> agents,
                                             Progress* progress) {
  FleetProblem problem = {lattice.floor, {}, {}, scene.fleet, scene.seed};
  FleetScene& settings = problem.settings;
  if (settings.method == FleetMethod::Independent || settings.method == FleetMethod::Given)
    settings.method = FleetMethod::Lacam;
  // Another lattice may do better than a long search on this one.
  settings.time_limit /= 10;
  for (const ExtraAgent& agent : agents) {
    if (!lattice.take_place_near(agent.start, problem.starts) ||
        !lattice.take_place_near(agent.goal, problem.goals))
      return nullptr;
  }
  auto search = info_of(settings.method).make(problem);
  search->finish(progress);
  return search;
}

std::optional<Timetable> walk_plan(const MapScene& scene, const DiscLattice& lattice,
                                   double spacing, std::span<const ExtraAgent> agents,
                                   const FleetSearch& search, Progress* progress) {
  std::vector<Path> stops;
  std::vector<Path> routes;
  for (const TimedPath& path : search.paths()) {
    Path& points = stops.emplace_back();
    for (const Cell cell : path) points.push_back(lattice.point(cell));
    Path route = {agents[routes.size()].start};
    route.insert(route.end(), points.begin(), points.end());
    route.push_back(agents[routes.size()].goal);
    route.erase(std::ranges::unique(route).begin(), route.end());
    routes.push_back(std::move(route));
  }
  auto entries = PlanWalk(scene, agents, std::move(stops), spacing).walk(progress);
  if (!entries) return std::nullopt;
  return Timetable{std::move(*entries), std::move(routes), search.problem().settings.method,
                   spacing};
}

}  // namespace

int Timetable::last_step() const {
  return static_cast<int>(
             std::ranges::max_element(entries, {}, &std::vector<Entry>::size)->size()) -
         1;
}

std::optional<Timetable> make_timetable(const MapScene& scene, const Obstacles& obstacles,
                                        std::span<const ExtraAgent> wanted, Progress* progress) {
  const double radius = scene.settings.agent.radius;
  std::vector<ExtraAgent> agents(wanted.begin(), wanted.end());
  for (ExtraAgent& agent : agents) {
    const Point goal = std::exchange(agent.goal, where_it_fits(obstacles, agent.goal, radius));
    if (glm::distance(goal, agent.goal) > scene.field.arrival) return std::nullopt;
  }
  for (const double spacing : lattice_spacings(radius)) {
    const auto places = static_cast<std::size_t>(scene.grid.cell_count() / (spacing * spacing));
    if (places * Floor::kBytesPerPlace > memory_limit_of(scene.fleet)) break;
    // Where the lattice lies decides which aisles have a row of points.
    const int shifts = spacing > 1 ? 4 : 1;
    for (int turn = 0; turn < 2 * shifts * shifts; ++turn) {
      const int shift = turn % (shifts * shifts);
      // All positions are first tried with some room between the agents and the walls.
      const double spare = turn == shift ? radius / 10 : 0;
      const DiscLattice lattice(scene, obstacles, spacing,
                                centre({shift % shifts, shift / shifts}) * spacing / 4.0, spare,
                                progress);
      const auto search = plan_on_lattice(scene, lattice, agents, progress);
      // The other positions of this spacing would most likely reach the limit too.
      if (search && search->end().kind >= FleetEnd::Kind::OutOfTime) break;
      if (!search || !search->end().found()) continue;
      if (auto table = walk_plan(scene, lattice, spacing, agents, *search, progress)) return table;
    }
  }
  return std::nullopt;
}

}  // namespace pathscope
