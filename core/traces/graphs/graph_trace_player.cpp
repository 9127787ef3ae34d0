#include "traces/graphs/graph_trace_player.hpp"

#include "base/error.hpp"
#include "space/puzzles/puzzle_space.hpp"
#include "traces/trace_player.hpp"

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

template <class Plain>
class TracedSpace final : public Plain, public TracedNodes {
 public:
  // `state` finds a node of the world by its name in the trace.
  TracedSpace(Plain world, const GraphTrace& trace, const auto& state) : Plain(std::move(world)) {
    look_up(trace, [&](const std::string& name) { return state(*this, name); });
  }

  // Another program may search where we would not begin.
  const char* why_hopeless() const override { return nullptr; }
  NodeId state_of(NodeId node) const override { return is_tree_ ? states_[node] : node; }
  NodeNames names() const override {
    NodeNames names = Plain::names();
    if (is_tree_) std::tie(names.first_of_tree, names.states) = std::pair(NodeId{0}, states_);
    return names;
  }
};

class GraphTracePlayer final : public TracePlayer {
 public:
  explicit GraphTracePlayer(const Problem& problem)
      : TracePlayer(problem, {problem.trace.of_names->steps.size(), problem.trace.of_names->ends}),
        trace_(*problem.trace.of_names),
        traced_(dynamic_cast<const TracedNodes&>(problem.space)) {
    begin();
  }

 private:
  Told told(std::size_t index) const override {
    Told step = trace_.steps[index];
    step.node = traced_.node_of(step.node);
    step.parent = traced_.node_of(step.parent);
    return step;
  }

  Cost edge_cost(std::size_t /*index*/, const Event& event) const override {
    Space& space = problem_.space;
    std::vector<Edge> edges;
    space.list_edges(space.state_of(event.parent),
                     event.lane == kForward ? Direction::Forward : Direction::Backward, edges);
    const auto edge = std::ranges::find(edges, space.state_of(event.node), &Edge::to);
    return edge == edges.end() ? 0 : edge->cost;
  }

  std::vector<NodeId> found_path() const override {
    if (!traced_.route().empty()) return traced_.route();
    if (trace_.has_two_directions) return joined_halves({});
    const NodeId told_last = traced_.node_of(trace_.last);
    const NodeId last = nodes_[kForward].contains(told_last) ? told_last : waiting_goal();
    return last == kNoNode ? std::vector<NodeId>() : way_to(kForward, last);
  }

  // A search may end without expanding its goal, and without saying so: when it has just generated
  // it, or when it would be next.
  NodeId waiting_goal() const {
    if (goal_just_met_ != kNoNode) return goal_just_met_;
    std::tuple best = {kInfiniteCost, true, kNoNode};
    for (const auto& [node, event] : nodes_[kForward]) {
      // It has gone on after the goal, as a search for all nodes does.
      if (!leaves_open(event.kind) && is_goal(node) && !trace_.is_tree) return node;
      if (leaves_open(event.kind))
        best = std::min(best,
                        std::tuple(problem_.ordering.key(event.g, event.h), !is_goal(node), node));
    }
    return std::get<bool>(best) ? kNoNode : std::get<NodeId>(best);
  }

  const GraphTrace& trace_;
  const TracedNodes& traced_;
};

}  // namespace

std::unique_ptr<Space> space_of_trace(const std::shared_ptr<const GraphQuery>& query,
                                      const GraphTrace& trace) {
  const auto state = [&](const GraphSpace&, const std::string& name) {
    const NodeId node = query->index->graph()->find(name);
    if (node == kNoNode)
      throw input_error("the trace has a node {}, and the graph has none", in_quotes(name));
    return node;
  };
  return std::make_unique<TracedSpace<GraphSpace>>(GraphSpace(query), trace, state);
}

std::unique_ptr<Space> space_of_trace(const PuzzleWorld& puzzle, const GraphTrace& trace) {
  const auto state = [&](PuzzleSpace& space, const std::string& name) {
    return space.number(traced_board(name, puzzle.board.side));
  };
  return std::make_unique<TracedSpace<PuzzleSpace>>(PuzzleSpace(puzzle, TileEstimate::Zero), trace,
                                                    state);
}

std::unique_ptr<Search> play_graph_trace(const Problem& problem) {
  if (problem.map != nullptr) throw InputError("this trace needs a graph, and not a map");
  return make_search<GraphTracePlayer>(problem);
}

}  // namespace pathscope
