#include "traces/graphs/graph_trace_player.hpp"

#include <fmt/format.h>

#include "base/error.hpp"
#include "search/engine/search.hpp"
#include "space/puzzles/puzzle_space.hpp"
#include "traces/maps/trace_player.hpp"

namespace pathscope {
namespace {

// The nodes of a traced tree search keep the trace's numbers. Any others are the space's own.
class TracedNodes {
 public:
  virtual ~TracedNodes() = default;

  NodeId node_of(NodeId traced) const {
    return is_tree_ || traced == kNoNode ? traced : states_[traced];
  }
  std::vector<NodeId> route() const { return is_tree_ ? std::vector<NodeId>() : route_; }

 protected:
  void look_up(const GraphTrace& trace, const std::function<NodeId(const std::string&)>& state) {
    is_tree_ = trace.is_tree;
    for (const std::string& name : trace.names) states_.push_back(state(name));
    for (const std::string& name : trace.route) route_.push_back(state(name));
  }

  bool is_tree_ = false;
  SharedList<NodeId> states_;

 private:
  std::vector<NodeId> route_;
};

template <class World>
class TracedSpace final : public World, public TracedNodes {
 public:
  // `state` finds a node of the world by its name in the trace.
  TracedSpace(World world, const GraphTrace& trace, const auto& state) : World(std::move(world)) {
    look_up(trace, [&](const std::string& name) { return state(*this, name); });
  }

  NodeId state_of(NodeId node) const override { return is_tree_ ? states_[node] : node; }
  NodeNames names() const override {
    NodeNames names = World::names();
    if (is_tree_) std::tie(names.first_of_tree, names.states) = std::pair(NodeId{0}, states_);
    return names;
  }
};

// A step is one of the trace's expansions, with all that it generates.
class TracedSearch final : public Search {
 public:
  explicit TracedSearch(const Problem& problem)
      : Search(problem),
        trace_(*problem.settings.graph_trace),
        space_(problem.space),
        traced_(dynamic_cast<const TracedNodes&>(problem.space)) {
    generate_until_expansion();
    if (next_ < trace_.steps.size() && nodes_[kForward].empty()) open(trace_.steps[next_]);
    if (next_ == trace_.steps.size()) finish();
  }

 private:
  using Told = GraphTrace::Step;

  void step() override {
    const Told& told = trace_.steps[next_++];
    auto& nodes = nodes_[told.is_backward];
    Event event = event_of(told);
    if (!nodes.contains(event.node)) open(told);
    // A stale entry of a heap tells of a g and a parent that the node no longer has.
    if (const Event& known = nodes.at(event.node); !leaves_open(known.kind) && event.g >= known.g)
      event = known;
    event.kind = EventKind::Expanded;
    report_.change(nodes[event.node] = event);
    last_goal_ = is_goal(event) ? event.node : kNoNode;
    generate_until_expansion();
    if (next_ == trace_.steps.size()) finish();
  }

  void generate_until_expansion() {
    for (; next_ < trace_.steps.size() && trace_.steps[next_].type != ImportedEvent::Type::Expanded;
         ++next_)
      open(trace_.steps[next_]);
  }

  void open(const Told& told) {
    Event event = event_of(told);
    auto& nodes = nodes_[event.lane];
    const auto known = nodes.find(event.node);
    const bool begins_again = told.parent == kNoNode && known != nodes.end() &&
                              known->second.parent == kNoNode && !leaves_open(known->second.kind);
    if (begins_again) forget_all(event.lane);
    if (begins_again || known == nodes.end()) {
      event.kind = event.parent == kNoNode ? EventKind::Started : EventKind::Opened;
    } else if (told.type == ImportedEvent::Type::Generated && event.g >= known->second.g) {
      return report_.note({EventKind::NoCheaper, event.lane, event.node, event.parent, event.g, 0,
                           known->second.g});
    } else {
      event.kind = leaves_open(known->second.kind) ? EventKind::Improved : EventKind::Reopened;
    }
    if (last_goal_ == kNoNode && is_goal(event)) last_goal_ = event.node;
    report_.change(nodes[event.node] = event);
  }

  // A search in rounds opens its start anew.
  void forget_all(Lane lane) {
    for (auto [node, event] : std::exchange(nodes_[lane], {})) {
      event.kind = EventKind::Retired;
      report_.change_in_bulk(event);
    }
  }

  // What the trace leaves out is kept from before, or follows from the parent.
  Event event_of(const Told& told) {
    const auto& nodes = nodes_[told.is_backward];
    const NodeId node = traced_.node_of(told.node);
    Event event =
        nodes.contains(node) ? nodes.at(node) : Event{.lane = told.is_backward, .node = node};
    if (told.parent != kNoNode) event.parent = traced_.node_of(told.parent);
    if (told.g) {
      event.g = held(*told.g);
    } else if (told.parent != kNoNode && nodes.contains(event.parent)) {
      event.g = held(to_real(nodes.at(event.parent).g + edge_cost(event)));
    }
    if (told.f)
      event.h = std::max<Cost>(0, held(*told.f) - (trace_.order == Ordering::By::H ? 0 : event.g));
    return event;
  }

  Cost edge_cost(const Event& event) {
    std::vector<Edge> edges;
    space_.list_edges(space_.state_of(event.parent),
                      event.lane == kForward ? Direction::Forward : Direction::Backward, edges);
    const auto edge = std::ranges::find(edges, space_.state_of(event.node), &Edge::to);
    return edge == edges.end() ? 0 : edge->cost;
  }

  static Cost held(double value) {
    return nearest_cost(std::clamp(value, 0.0, to_real(kInfiniteCost) / 2));
  }
  bool is_goal(const Event& event) const {
    return event.lane == kForward && space_.is_goal(space_.state_of(event.node));
  }

  void finish() {
    const auto& nodes = nodes_[kForward];
    std::vector<NodeId> way = traced_.route();
    if (way.empty() && trace_.has_two_directions) way = joined_halves();
    const NodeId told_last = traced_.node_of(trace_.last);
    if (way.empty() && !trace_.has_two_directions) {
      way = way_back(kForward, nodes.contains(told_last) ? told_last : waiting_goal());
      std::ranges::reverse(way);
    }
    if (!way.empty()) return succeed(way);
    if (trace_.ends ||
        std::ranges::none_of(nodes, [](const auto& node) { return leaves_open(node.second.kind); }))
      return fail();
    give_up(EventKind::Exhausted, "The trace breaks off while nodes are still open.");
  }

  // Parents may run in a circle.
  std::vector<NodeId> way_back(Lane lane, NodeId node) const {
    std::vector<NodeId> way;
    for (const auto& nodes = nodes_[lane]; nodes.contains(node) && way.size() <= nodes.size();
         node = nodes.at(node).parent)
      way.push_back(node);
    return way;
  }

  // At the cheapest node that both directions know.
  std::vector<NodeId> joined_halves() const {
    std::pair best = {kInfiniteCost, kNoNode};
    for (const auto& [node, ahead] : nodes_[kForward]) {
      if (nodes_[kBackward].contains(node))
        best = std::min(best, {ahead.g + nodes_[kBackward].at(node).g, node});
    }
    if (best.second == kNoNode) return {};
    std::vector<NodeId> way = way_back(kForward, best.second);
    std::ranges::reverse(way);
    std::ranges::copy(way_back(kBackward, nodes_[kBackward].at(best.second).parent),
                      std::back_inserter(way));
    return way;
  }

  // A search may end without expanding its goal, and without saying so: when it has just generated
  // it, or when it would be next.
  NodeId waiting_goal() const {
    if (last_goal_ != kNoNode) return last_goal_;
    std::tuple best = {kInfiniteCost, true, kNoNode};
    for (const auto& [node, event] : nodes_[kForward]) {
      if (leaves_open(event.kind))
        best = std::min(best,
                        std::tuple(problem_.ordering.key(event.g, event.h), !is_goal(event), node));
    }
    return std::get<bool>(best) ? kNoNode : std::get<NodeId>(best);
  }

  const GraphTrace& trace_;
  Space& space_;
  const TracedNodes& traced_;
  std::size_t next_ = 0;
  std::array<std::map<NodeId, Event>, kLanes> nodes_;
  NodeId last_goal_ = kNoNode;  // met in the latest step
};

const AlgorithmInfo& graph_player_of(const SearchSettings& settings) {
  static const auto variants = [] {
    std::vector<AlgorithmInfo> all;
    for (const OpenListInfo& list : {kLowestFFirst, kLowestGFirst, kLowestHFirst}) {
      all.push_back(graph_trace_player_info());
      all.back().open_list = list;
      all.push_back(all.back());
      all.back().lanes = {"forward", "backward"};
    }
    return all;
  }();
  const auto& trace = settings.graph_trace;
  return trace ? variants[2 * static_cast<int>(trace->order) + trace->has_two_directions]
               : variants.front();
}

}  // namespace

AlgorithmInfo graph_trace_player_info() {
  AlgorithmInfo info = trace_player_info();
  info.id = kGraphTraceId;
  info.start = [](const Problem& problem) {
    if (problem.map != nullptr) throw InputError("this trace needs a graph, and not a map");
    return make_search<TracedSearch>(problem);
  };
  info.space = NeededSpace::Any;
  info.why_refused = [](const SearchSettings& settings) -> std::string {
    return settings.graph_trace ? "" : "there is no trace to play";
  };
  info.settings = {};
  info.variant = graph_player_of;
  return info;
}

std::unique_ptr<Space> space_of_trace(const std::shared_ptr<const GraphQuery>& query,
                                      const GraphTrace& trace) {
  const auto state = [&](const GraphSpace&, const std::string& name) {
    const NodeId node = query->index->graph()->find(name);
    if (node == kNoNode)
      throw InputError(
          fmt::format("the trace has a node {}, and the graph has none", in_quotes(name)));
    return node;
  };
  return std::make_unique<TracedSpace<GraphSpace>>(GraphSpace(query), trace, state);
}

std::unique_ptr<Space> space_of_trace(Board start, const GraphTrace& trace) {
  const auto state = [&](PuzzleSpace& space, const std::string& name) {
    return space.number(traced_board(name, start.side));
  };
  return std::make_unique<TracedSpace<PuzzleSpace>>(PuzzleSpace(start, TileEstimate::Zero), trace,
                                                    state);
}

}  // namespace pathscope
