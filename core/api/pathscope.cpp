#include "pathscope/pathscope.hpp"

#include <fmt/format.h>

#include "api/access.hpp"
#include "api/solving.hpp"
#include "base/stopwatch.hpp"
#include "base/text.hpp"
#include "catalog/maps/prepared_map.hpp"
#include "catalog/search_session.hpp"

namespace pathscope {
namespace {

bool is_wall(double cost) {
  return cost == std::numeric_limits<double>::infinity();
}

Terrain terrain_at(Position cell, double cost) {
  try {
    return terrain_costing(cost);
  } catch (const InputError& error) {
    throw Error(fmt::format("({}, {}): {}; a wall is infinity", cell.x, cell.y, error.what()));
  }
}

class ExpansionWatcher final : public Observer {
 public:
  explicit ExpansionWatcher(const std::function<void(const Expansion&)>& watch) : watch_(watch) {}

  // Nothing is expanded while the session is being made.
  const SearchSession* session = nullptr;

  void change(const Event& event) override {
    if (event.kind != EventKind::Expanded) return;
    const Point at = session->place_of(event.node);
    watch_({{at.x, at.y}, to_real(event.g), to_real(event.h)});
  }
  void end_step() override {}

 private:
  const std::function<void(const Expansion&)>& watch_;
};

std::optional<Position> position_of(std::optional<Cell> cell) {
  return cell ? std::optional(Position{cell->x, cell->y}) : std::nullopt;
}

TimedSolution solve_on(const PreparedMap& planner, Workspace& workspace, Position from, Position to,
                       const std::function<void(const Expansion&)>& watch) {
  return with_public_errors([&] {
    const Cell start = standing_place(planner, from);
    const Cell goal = ending_place(planner, start, to);
    ExpansionWatcher watcher(watch);
    const Stopwatch stopwatch;
    SearchSession session(planner, start, goal,
                          {.workspace = &workspace, .observer = watch ? &watcher : nullptr});
    watcher.session = &session;
    const Outcome outcome = session.finish();
    const double seconds = stopwatch.seconds();
    TimedSolution timed = {solution_from(outcome), seconds, ""};
    if (!outcome.found()) return timed;
    const PathCheck measure = planner.measure(outcome, start, goal);
    timed.fault = measure.fault;
    if (measure.valid()) timed.solution.cost = measure.cost;
    return timed;
  });
}

}  // namespace

struct Map::Contents {
  Grid grid;
  std::optional<Cell> start = {};
  std::optional<Cell> goal = {};
  std::optional<MapFrame> frame = {};

  static void paint(std::shared_ptr<Contents>& shared, Position cell, Terrain terrain) {
    if (!shared->grid.contains({cell.x, cell.y}))
      throw Error(fmt::format("({}, {}) is outside the map", cell.x, cell.y));
    if (shared.use_count() > 1) shared = std::make_shared<Contents>(*shared);
    shared->grid.set({cell.x, cell.y}, terrain);
  }
};

const Grid& Access::grid(const Map& map) {
  return map.contents_->grid;
}

Map Access::map(const MapScene& scene) {
  return Map(Map::Contents{search_grid(scene), scene.start, scene.goal, scene.frame});
}

Map::Map(Contents contents) : contents_(std::make_shared<Contents>(std::move(contents))) {}
Map::Map(int width, int height)
    : Map(with_public_errors([&] { return Contents{Grid(width, height)}; })) {}

Map::Map(int width, int height, std::span<const float> costs) : Map(width, height) {
  Grid& grid = contents_->grid;
  if (std::ssize(costs) != grid.cell_count())
    throw Error(fmt::format("a map of {} by {} needs {} costs, and not {}", width, height,
                            grid.cell_count(), costs.size()));
  // Most cells cost what the one before does, and finding the terrain for a cost is slow.
  std::pair<float, Terrain> last = {1, kPlain};
  for (int y = 0; y < height; ++y) {
    const std::span<Terrain> row = grid.edit_row(y);
    for (int x = 0; x < width; ++x) {
      const float cost = costs[static_cast<std::size_t>(y) * width + x];
      // As a float, 0.01 is a little below the lowest cost.
      if (cost != last.first && !is_wall(cost))
        last = {cost, terrain_at({x, y}, cost == 0.01F ? kLowestCost : cost)};
      row[x] = is_wall(cost) ? kWall : last.second;
    }
  }
}

int Map::width() const {
  return contents_->grid.width();
}
int Map::height() const {
  return contents_->grid.height();
}
std::optional<Position> Map::start() const {
  return position_of(contents_->start);
}
std::optional<Position> Map::goal() const {
  return position_of(contents_->goal);
}

std::optional<double> Map::cost(Position cell) const {
  const Terrain terrain = contents_->grid.at({cell.x, cell.y});
  return terrain == kWall ? std::nullopt : std::optional(terrain_cost(terrain));
}

void Map::set_cost(Position cell, double cost) {
  Contents::paint(contents_, cell, is_wall(cost) ? kWall : terrain_at(cell, cost));
}

void Map::set_wall(Position cell) {
  Contents::paint(contents_, cell, kWall);
}

Solver::Solver(const Map& map, const Settings& settings)
    : prepared_(with_public_errors([&] {
        MapScene scene(GridWorld(map.contents_->grid));
        scene.frame = map.contents_->frame;
        return std::make_unique<Prepared>(with_search_settings(scene, settings));
      })) {}

Solver Access::solver(const MapScene& scene) {
  return Solver(std::make_unique<Solver::Prepared>(scene));
}

const PreparedMap& Access::planner(const Solver& solver) {
  return solver.prepared_->planner;
}

Solver::Solver(std::unique_ptr<Prepared> prepared) : prepared_(std::move(prepared)) {}

Solver::Solver(const Solver& other)
    : prepared_(std::make_unique<Prepared>(other.prepared_->scene, other.prepared_->planner)) {}
Solver::~Solver() = default;

Solver& Solver::operator=(const Solver& other) {
  if (this != &other)
    std::tie(prepared_->scene, prepared_->planner) =
        std::tie(other.prepared_->scene, other.prepared_->planner);
  return *this;
}

std::string Solver::guarantee() const {
  return prepared_->planner.guarantee().headline;
}

Solver Solver::with(const Settings& changes) const {
  return Solver(with_public_errors([&] {
    const MapScene scene = with_search_settings(prepared_->scene, changes);
    // Larger cells change which cells the shapes cover.
    if (scene.settings.cell_size != prepared_->scene.settings.cell_size)
      return std::make_unique<Prepared>(scene);
    return std::make_unique<Prepared>(
        scene, prepared_->planner.with(scene.settings).with_seed(scene.seed));
  }));
}

bool Solver::can_stand(Position cell) const {
  return prepared_->planner.graph().grid().is_free({cell.x, cell.y});
}

Solution Solver::solve(Position from, Position to,
                       const std::function<void(const Expansion&)>& watch) {
  return solve_on(prepared_->planner, prepared_->workspace, from, to, watch).solution;
}

TimedSolution Solver::time(Position from, Position to) {
  return solve_on(prepared_->planner, prepared_->workspace, from, to, {});
}

}  // namespace pathscope
