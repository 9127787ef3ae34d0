#include "pathscope/pathscope.hpp"

#include <fmt/format.h>

#include "api/access.hpp"
#include "api/solving.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "catalog/guarantee.hpp"
#include "catalog/maps/planner.hpp"
#include "catalog/search_session.hpp"
#include "io/load.hpp"

namespace pathscope {
namespace {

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

}  // namespace

struct Map::Contents {
  Grid grid;
  std::optional<Cell> start = {};
  std::optional<Cell> goal = {};
  std::optional<MapFrame> frame = {};

  static Contents of(const Scene& scene) {
    check_is_map(scene, "Map");
    return {search_grid(scene), scene.start, scene.goal, scene.frame};
  }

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

Map::Map(Contents contents) : contents_(std::make_shared<Contents>(std::move(contents))) {}
Map::Map(int width, int height)
    : Map(with_public_errors([&] { return Contents{Grid(width, height)}; })) {}

Map Map::load(const std::string& path) {
  return Map(with_public_errors(
      [&] { return Contents::of(pathscope::load(path, {.expects_map = true}).scene); }));
}
Map Map::parse(const std::string& contents) {
  return Map(with_public_errors([&] {
    return naming_file("the text", [&] {
      return Contents::of(load_bytes(contents, {.expects_map = true}).scene);
    });
  }));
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
  Contents::paint(contents_, cell, with_public_errors([&] { return terrain_costing(cost); }));
}

void Map::set_wall(Position cell) {
  Contents::paint(contents_, cell, kWall);
}

Solver::Solver(const Map& map, const Settings& settings)
    : prepared_(with_public_errors([&] {
        Scene scene;
        scene.grid = map.contents_->grid;
        scene.frame = map.contents_->frame;
        return std::make_unique<Prepared>(
            Planner(with_search_settings(std::move(scene), settings)));
      })) {}
Solver::Solver(const Solver& other)
    : prepared_(std::make_unique<Prepared>(other.prepared_->planner)) {}
Solver::~Solver() = default;

Solver& Solver::operator=(const Solver& other) {
  if (this != &other) prepared_->planner = other.prepared_->planner;
  return *this;
}

Solution Solver::solve(Position from, Position to,
                       const std::function<void(const Expansion&)>& watch) {
  return with_public_errors([&] {
    const Planner& planner = prepared_->planner;
    const Cell start = standing_place(planner, from);
    const Cell goal = ending_place(planner, start, to);
    ExpansionWatcher watcher(watch);
    SearchSession session(
        planner, start, goal,
        {.workspace = &prepared_->workspace, .observer = watch ? &watcher : nullptr});
    watcher.session = &session;
    const Outcome outcome = session.finish();
    Solution solution = solution_from(outcome);
    if (outcome.found()) solution.cost = planner.measure(outcome, start, goal).cost;

    return solution;
  });
}

std::string Solver::guarantee() const {
  return guarantee_of(prepared_->planner.plan(), prepared_->planner.graph().has_terrain()).headline;
}

}  // namespace pathscope
