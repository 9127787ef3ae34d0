#include "search/replanning/replanner.hpp"

#include <utility>

#include "base/error.hpp"
#include "search/replanning/map_search.hpp"
#include "search/sentence_context.hpp"

namespace pathscope {

Replanner::Replanner(const Problem& problem)
    : GridSearch(problem),
      map_(graph_, problem.settings),
      agent_(query_.start),
      world_(graph_.grid()),
      walked_{start_} {
  outcome_.edits = problem.settings.changes;
  sense({});
}

std::vector<NodeId> Replanner::best_route() const {
  const bool has_news =
      next_change_ < outcome_.edits.size() && outcome_.edits[next_change_].tick <= ticks_;
  if (planning_ || has_news || ahead_.empty()) return {graph_.node(agent_)};
  std::vector<NodeId> route(ahead_.size());
  std::ranges::transform(ahead_, route.rbegin(),
                         [&](Point point) { return graph_.node(cell_at(point)); });
  return route;
}

void Replanner::change_cell(Cell cell, Terrain terrain) {
  if (!world_.contains(cell)) throw InputError(to_text(cell) + " is outside the map");
  if (cell == agent_ && terrain == kWall)
    throw input_error("the agent stands on {}, so it cannot become a wall", to_text(cell));
  if (problem_.agent.radius > 0.5)
    throw InputError("a changed cell needs an agent whose radius is at most 0.5");
  std::vector<MapEdit>& edits = outcome_.edits;
  edits.insert(std::ranges::upper_bound(edits, ticks_, {}, &MapEdit::tick),
               {ticks_, cell, terrain});
  if (outcome_.status == Status::NoPath) outcome_.status = Status::Running;
}

void Replanner::step() {
  if (planning_ && !ready()) {
    think();
  } else {
    expands_nothing();
    if (planning_) adopt_plan();
    if (!take_news()) move();
  }
  if (planning_ && ready()) adopt_plan();
}

void Replanner::adopt_plan() {
  planning_ = false;
  const Path path = plan();
  ahead_.assign(path.rbegin(), path.rend());
  const std::uint64_t so_far = outcome_.expanded + is_expanding();
  const std::uint64_t expanded = so_far - std::exchange(expanded_before_, so_far);
  Annotations* annotations = report_.annotations();
  if (annotations == nullptr) return;
  if (!fresh_workspace_) fresh_workspace_ = std::make_unique<Workspace>();
  MapSearch fresh(map_, agent_, query_.goal, *fresh_workspace_, Reporter(nullptr));
  Path dots;
  while (!fresh.done()) dots.push_back(centre(graph_.cell(fresh.expand())));
  annotations->repairs.push_back(
      {annotations->step, expanded, map_.cost(path), dots.size(), map_.cost(fresh.path())});
  annotations->mark(Annotations::Mark::Kind::Planned, path);
  // Enough to see, and little enough to keep for every repair.
  constexpr std::size_t kMostDots = 5000;
  if (annotations->repairs.size() > 1)
    annotations->mark(Annotations::Mark::Kind::FreshSearch,
                      dots.size() <= kMostDots ? dots : Path());
  annotations->say(kNoticed, fmt::format("{} after {}; a fresh A* takes {}.",
                                         path.empty() ? "It knows of no way" : "The plan is ready",
                                         counted(expanded, "expansion"), with_commas(dots.size())));
}

// Corrects the believed map, and returns the cells that were wrong. It looks at the cells in the
// sensor's range or, without a sensor, at all of `altered`.
std::vector<Cell> Replanner::sense(const std::vector<Cell>& altered) {
  std::vector<Cell> changed;
  const auto look_at = [&](Cell cell) {
    if (!world_.contains(cell) || world_.at(cell) == map_.grid().at(cell)) return;
    map_.set(changed.emplace_back(cell), world_.at(cell));
    if (Annotations* annotations = report_.annotations())
      annotations->learned.push_back({annotations->step, cell, world_.at(cell)});
  };
  // It always sees its eight neighbours, or it would walk into walls.
  const double range = std::max(1.5, problem_.settings.sensor);
  if (problem_.settings.sensor == 0) std::ranges::for_each(altered, look_at);
  const Cell first = cell_within(world_, centre(agent_) - range);
  const Cell last = cell_within(world_, centre(agent_) + range);
  for (int y = first.y; y <= last.y && problem_.settings.sensor > 0; ++y) {
    // Nearly always the whole stretch is as it was believed, which is quick to see.
    const auto stretch = [&](const Grid& grid) {
      return grid.row(y).subspan(first.x, last.x - first.x + 1);
    };
    if (std::ranges::equal(stretch(world_), stretch(map_.grid()))) continue;
    for (int x = first.x; x <= last.x; ++x) {
      const Cell offset = Cell{x, y} - agent_;
      if (offset.x * offset.x + offset.y * offset.y <= range * range) look_at({x, y});
    }
  }
  return changed;
}

bool Replanner::take_news() {
  const std::vector<MapEdit>& changes = outcome_.edits;
  std::vector<Cell> altered;
  for (; next_change_ < changes.size() && changes[next_change_].tick <= ticks_; ++next_change_) {
    const MapEdit& change = changes[next_change_];
    if (change.cell != agent_ || change.terrain != kWall)
      world_.set(altered.emplace_back(change.cell), change.terrain);
  }
  if (std::exchange(sensed_, true) && altered.empty()) return false;
  const std::vector<Cell> changed = sense(altered);
  if (changed.empty()) return false;
  report_.note({.kind = kNoticed});
  if (Annotations* annotations = report_.annotations())
    annotations->say(kNoticed, fmt::format("It sees that its map is wrong in {}.",
                                           counted(changed.size(), "cell")));
  notice(changed);
  planning_ = true;
  return true;
}

void Replanner::move() {
  const bool waits = ahead_.empty();
  if (waits && next_change_ == outcome_.edits.size()) return fail();
  const Cell from = agent_;
  if (ahead_.size() > 1) {
    ahead_.pop_back();
    agent_ = cell_at(ahead_.back());
    walked_.push_back(graph_.node(agent_));
    outcome_.ticks.push_back(ticks_);
  }
  ticks_ = waits ? outcome_.edits[next_change_].tick : ticks_ + 1;
  sensed_ = false;
  report_.note({.kind = kMoved});
  if (Annotations* annotations = report_.annotations()) {
    annotations->ticks.resize(ticks_, annotations->step);
    annotations->mark(Annotations::Mark::Kind::Walked, {centre(from), centre(agent_)});
    annotations->say(kMoved, waits ? "With no way to the goal, it waits for the map to change."
                                   : fmt::format("The agent moves to {}.", to_text(agent_)));
  }
  if (agent_ == query_.goal) succeed(walked_);
}

AlgorithmInfo like_replanner(AlgorithmInfo own) {
  own.family = Family::Replanning;
  own.space = NeededSpace::Grid;
  own.replans = true;
  own.settings = {"heuristic", "sensor"};
  own.why_unused = [](const SearchSettings&, std::string_view key) -> std::string {
    if (key == "heuristic") return "always uses the tightest admissible heuristic";
    return key == "smooth" ? "walks its path as it goes" : "";
  };
  own.panels.insert(own.panels.end() - 1, Panel::Repairs);
  own.why_refused = [](const PaneSettings& settings) -> std::string {
    return settings.agent.radius > 0.5 && !settings.changes.empty()
               ? "walls painted on the way need an agent whose radius is at most 0.5"
               : "";
  };
  return own;
}

std::optional<Guarantee> guarantee_without_news(const GuaranteeContext& context) {
  if (context.settings.sensor > 0 || !context.settings.changes.empty()) return std::nullopt;
  return by_estimating(context);
}

std::string describe_walks_end(const SentenceContext& /*context*/, const Event& event) {
  if (event.kind == EventKind::Found) return "It has arrived.";
  return event.kind == EventKind::Exhausted ? "It knows of no way to the goal, and stops." : "";
}

}  // namespace pathscope
