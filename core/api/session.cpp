#include "pathscope/session.hpp"

#include "api/access.hpp"
#include "api/callback_spaces.hpp"
#include "api/solving.hpp"
#include "catalog/search_session.hpp"
#include "events/open_order.hpp"

namespace pathscope {
namespace {

SessionOptions recorded_without_annotations() {
  return {.recording_budget = kDefaultLogBudget, .annotates = false};
}

PreparedMap with_callbacks(const PreparedMap& planner, Cell goal, const Callbacks& callbacks) {
  if (!callbacks.heuristic) return planner;
  // A search from the goal aims at the start, and asks for the cost from there.
  const bool has_two_ends = planner.algorithm().space == NeededSpace::WithPredecessors;
  return planner.with_heuristic(
      [heuristic = callbacks.heuristic, goal, has_two_ends](Point at, Cell target) {
        Waypoint from = {at.x, at.y};
        Waypoint to = {1.0 * target.x, 1.0 * target.y};
        if (has_two_ends && target != goal) std::swap(from, to);
        return estimate_from(heuristic(from, to));
      });
}

}  // namespace

struct Session::State {
  State(const PreparedMap& prepared, Cell start, Cell goal, const Callbacks& callbacks)
      : planner(with_callbacks(prepared, goal, callbacks)),
        has_own_costs(static_cast<bool>(callbacks.move_cost)),
        session(*planner, start, goal, recorded_without_annotations(),
                has_own_costs
                    ? std::make_unique<CallbackCosts>(planner->graph(), start, goal, callbacks)
                    : nullptr) {}
  State(std::unique_ptr<CallbackGraph> space, const PaneSettings& settings)
      : graph(space.get()),
        has_own_costs(true),
        session(std::move(space), settings, recorded_without_annotations()) {}

  const Cursor& cursor() {
    if (session.log().is_cut)
      throw Error("this search is too long to be recorded, so only its solution is known");
    return session.cursor();
  }

  Graph::Id id_of(NodeId node) const { return graph != nullptr ? graph->id(node) : node; }

  Waypoint position(Graph::Id id) {
    if (graph != nullptr) return graph->position_of(id);
    if (id >= std::max(planner->positions().node_count(), session.space().node_count()))
      throw Error("there is no node " + std::to_string(id));
    const Point at = session.place_of(static_cast<NodeId>(id));
    return {at.x, at.y};
  }

  SearchNode node_after(EventId change) {
    const Event event = session.log().event(change);
    return {id_of(event.node),
            position(id_of(event.node)),
            event.parent == kNoNode ? std::nullopt : std::optional(id_of(event.parent)),
            to_real(event.g),
            to_real(event.h),
            event.lane};
  }

  // By h where the search has one, by the straight line on a map, and otherwise the latest.
  double distance_to_goal(const Event& event) {
    if (session.ordering().has_h() && (event.h > 0 || !planner)) return to_real(event.h);
    if (!planner) return 0;
    return glm::distance(session.place_of(event.node),
                         session.space().position(session.space().goal()));
  }

  NodeId nearest_expanded() {
    for (const Log& log = session.log(); looked_at < log.size();) {
      const Event event = log.event(++looked_at);
      if (event.kind != EventKind::Expanded || event.lane != kForward) continue;
      const double distance = distance_to_goal(event);
      if (distance <= least_distance)
        std::tie(nearest, least_distance) = std::pair(event.node, distance);
    }
    return nearest;
  }

  // One of these two.
  const std::optional<PreparedMap> planner;
  const CallbackGraph* graph = nullptr;

  const bool has_own_costs;
  SearchSession session;
  bool is_broken = false;
  EventId before_step = 0;
  EventId looked_at = 0;
  NodeId nearest = session.space().start();
  double least_distance = std::numeric_limits<double>::infinity();
};

Session Solver::begin(Position from, Position to) const {
  return begin(from, to, {});
}

Session Solver::begin(Position from, Position to, const Callbacks& callbacks) const {
  const PreparedMap& planner = prepared_->planner;
  return Session(with_public_errors([&] {
    const Cell start = standing_place(planner, from);
    return std::make_unique<Session::State>(planner, start, ending_place(planner, start, to),
                                            callbacks);
  }));
}

Session::Session(Graph graph, Graph::Id from, Graph::Id to, const Settings& settings)
    : Session(with_public_errors([&] {
        return std::make_unique<State>(std::make_unique<CallbackGraph>(std::move(graph), from, to),
                                       with_search_settings(MapScene(), settings).settings);
      })) {}

Session::Session(std::unique_ptr<State> state) : state_(std::move(state)) {}
Session::Session(Session&& other) noexcept = default;
Session& Session::operator=(Session&& other) noexcept = default;
Session::~Session() = default;

bool Session::step(std::uint64_t steps) {
  // Between two looks at g it cannot rise so far that two of them added would overflow.
  constexpr std::uint64_t kStepsUnchecked = 32;
  constexpr double kHighestG = 50 * kDearestEdge;
  SearchSession& session = state_->session;
  state_->before_step = session.log().size();
  if (done()) return false;
  state_->is_broken = true;
  for (; steps > 0 && !session.done(); steps -= std::min(steps, kStepsUnchecked)) {
    with_public_errors([&] { session.step(std::min(steps, kStepsUnchecked)); });
    if (state_->has_own_costs && to_real(session.log().highest_g) > kHighestG)
      throw Error("a path may cost 500,000,000 at the most");
  }
  state_->is_broken = false;
  return true;
}

bool Session::done() const {
  return state_->is_broken || state_->session.done();
}

Solution Session::solution() const {
  const Outcome& outcome = state_->session.outcome();
  Solution solution = solution_from(outcome);
  if (!outcome.found()) return solution;
  Space& space = state_->session.space();
  const PathCheck measure = with_public_errors([&] {
    return state_->has_own_costs
               ? measure_edges(space, outcome.nodes)
               : state_->planner->measure(outcome, cell_at(space.position(space.start())),
                                          cell_at(space.position(space.goal())));
  });
  if (!measure.valid()) throw Error("the graph has changed: " + measure.fault);
  solution.cost = measure.cost;
  return solution;
}

std::vector<SearchEvent> Session::events() const {
  using enum SearchEvent::Kind;
  const Log& log = state_->cursor().log();
  std::vector<SearchEvent> events;
  for (EventId id = state_->before_step + 1; id <= log.size(); ++id) {
    const Log::Record& record = log.record(id);
    const auto kind = record.is_open()        ? (log.opens(id) > 0 ? Opened : Updated)
                      : record.is_expansion() ? Closed
                                              : Forgotten;
    const bool was_known =
        record.previous() != kNoEvent && log.event(record.previous()).kind != EventKind::Retired;
    if (kind != Forgotten || was_known) events.push_back({kind, state_->node_after(id)});
  }
  return events;
}

std::vector<SearchNode> Session::open() const {
  const SearchSession& session = state_->session;
  std::vector<SearchNode> nodes;
  for (Lane lane = 0; lane < kLanes; ++lane) {
    for (const EventId id : open_in_order(state_->cursor(), session.algorithm().open_list,
                                          session.ordering(), lane, Log::kMostEvents))
      nodes.push_back(state_->node_after(id));
  }
  return nodes;
}

std::vector<SearchNode> Session::closed() const {
  const Cursor& cursor = state_->cursor();
  std::vector<SearchNode> nodes;
  for (EventId id = 1; id <= cursor.position(); ++id) {
    const Log::Record& record = cursor.log().record(id);
    if (record.is_expansion() && cursor.latest(record.lane, record.node) == id)
      nodes.push_back(state_->node_after(id));
  }
  return nodes;
}

std::optional<SearchNode> Session::node(Graph::Id id, int lane) const {
  const Cursor& cursor = state_->cursor();
  if (lane < 0 || lane >= kLanes) return std::nullopt;
  const auto node = state_->graph != nullptr
                        ? state_->graph->find(id)
                        : static_cast<NodeId>(std::min<Graph::Id>(id, kNoNode));
  const EventId latest = cursor.latest(static_cast<Lane>(lane), node);
  return latest == kNoEvent ? std::nullopt : std::optional(state_->node_after(latest));
}

std::vector<Graph::Id> Session::best_path() const {
  SearchSession& session = state_->session;
  std::vector<NodeId> nodes = session.search().best_route();
  if (nodes.empty()) nodes = session.outcome().nodes;
  if (nodes.empty()) nodes = session.cursor().path_to(kForward, state_->nearest_expanded());
  std::vector<Graph::Id> ids(nodes.size());
  std::ranges::transform(nodes, ids.begin(), [&](NodeId node) { return state_->id_of(node); });
  return ids;
}

Waypoint Session::position(Graph::Id id) const {
  return state_->position(id);
}

std::optional<Position> Session::agent() const {
  if (!state_->session.algorithm().replans) return std::nullopt;
  const Cell cell = state_->planner->graph().cell(state_->session.search().best_route().front());
  return Position{cell.x, cell.y};
}

void Session::set_cost(Position cell, double cost) {
  with_public_errors(
      [&] { state_->session.search().change_cell({cell.x, cell.y}, terrain_costing(cost)); });
}

void Session::set_wall(Position cell) {
  with_public_errors([&] { state_->session.search().change_cell({cell.x, cell.y}, kWall); });
}

}  // namespace pathscope
