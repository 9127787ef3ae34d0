// The query of a contraction hierarchy: one search from each end, which both only climb. On a small
// graph its first steps replay the preparation.

#include "search/each_algorithm.hpp"
#include "search/engine/frontier.hpp"
#include "search/heuristics/flood.hpp"
#include "search/hierarchical/ch_sentences.hpp"
#include "search/hierarchical/climb_access.hpp"

namespace pathscope {
namespace {

// `Climb` is GraphClimb or SubgoalClimb.
template <class Climb>
class HierarchyQuery : public Search {
 public:
  explicit HierarchyQuery(const Problem& problem)
      : Search(problem),
        hierarchy_(Climb::hierarchy(problem)),
        to_replay_(Climb::watched(problem)) {
    to_replay_.empty() ? open_both_ends() : narrator().begin_preparing();
  }

 protected:
  void step() final {
    if (!sides_[kForward]) return replay_preparation();
    if (!route_.empty()) return unpack_one_round();
    // The two take turns, for as long as each can beat the best join.
    if (can_improve(1 - turn_)) {
      turn_ = 1 - turn_;
    } else if (!can_improve(turn_)) {
      return join_the_halves();
    }
    const Cost before = best_;
    climb();
    if (report_.listening() && best_ < before) narrator().tell_join(meeting_, best_);
    if (meeting_ == kNoNode && sides_[kForward]->empty() && sides_[kBackward]->empty()) fail();
  }

 private:
  using Stop = ContractedGraph::Stop;

  HierarchyNarrator narrator() const { return {problem_, hierarchy_, lowest_}; }

  [[gnu::noinline]] void replay_preparation() {
    expands_nothing();
    if (to_replay_.empty()) return open_both_ends();
    if (report_.listening()) narrator().tell(to_replay_.front());
    to_replay_ = to_replay_.subspan(1);
  }

  void open_both_ends() {
    direct_ = Climb::attach_ends(problem_);
    for (const Direction direction : {Direction::Forward, Direction::Backward})
      sides_[lane_of(direction)].emplace(problem_, lane_of(direction), Climb(problem_, direction),
                                         Climb::kUsualEdge);
    lowest_ = sides_[kForward]->space().lowest_in_hierarchy();
    if (report_.listening()) narrator().begin_query();
    try_meeting(sides_[kForward]->space().first());  // the start may be the goal
  }

  bool can_improve(Lane lane) {
    return !sides_[lane]->empty() && sides_[lane]->lowest_key() < best_;
  }

  void climb() {
    Frontier<Climb>& side = *sides_[turn_];
    const NodeId node = side.take_best();
    side.close(node);
    if (node >= lowest_)
      return relax_all(side, node,
                       hierarchy_.arcs_up(node - lowest_, static_cast<Direction>(turn_)));
    if (!direct_) return relax_all(side, node, side.space().entrances());
    relax(side, node, sides_[kBackward]->space().first(), *direct_);
  }

  void relax_all(Frontier<Climb>& side, NodeId node, std::span<const Arc> arcs) {
    side.each_promising(node, arcs, lowest_, [&](const Arc& arc) {
      if (relax(side, node, lowest_ + arc.to, arc.cost) && report_.listening())
        narrator().show_arc(node, arc, static_cast<Direction>(turn_));
    });
  }

  bool relax(Frontier<Climb>& side, NodeId from, NodeId to, Cost cost) {
    const Cost g = side.sum(side.g(from), cost);
    side.note(EventKind::Considered, to, from, g);
    if (!side.improves(to, g)) {
      side.note(EventKind::NoCheaper, to, from, g);
      return false;
    }
    const Cost h = side.space().h(to);
    if (g + h >= best_) {
      report_.note({EventKind::Deferred, turn_, to, from, g, h, best_});
      return false;
    }
    side.open(to, from, g, h, false);
    try_meeting(to);
    return true;
  }

  void try_meeting(NodeId node) {
    if (!sides_[kForward]->nodes().reached(node) || !sides_[kBackward]->nodes().reached(node))
      return;
    const Cost cost = sides_[kForward]->sum(sides_[kForward]->g(node), sides_[kBackward]->g(node));
    if (cost >= best_) return;
    best_ = cost;
    meeting_ = node;
    report_.note({.kind = EventKind::Met, .node = node, .g = cost});
  }

  // All shortcuts are unpacked at once. The steps that follow only show that, round by round.
  [[gnu::noinline]] void join_the_halves() {
    const NodeTable& forward = sides_[kForward]->nodes();
    const std::vector<NodeId> found = joined_path(forward, sides_[kBackward]->nodes(), meeting_);
    route_.reserve(64);
    route_.push_back({found.front(), 0});
    Direction direction = Direction::Forward;
    for (std::size_t index = 1; index < found.size(); ++index) {
      if (found[index - 1] == meeting_) direction = Direction::Backward;
      unpack(found[index - 1], found[index], direction);
    }
    last_round_ = std::ranges::max(route_, {}, &Stop::round).round;
    unpack_one_round();
  }

  void unpack(NodeId from, NodeId to, Direction direction) {
    const std::size_t first = route_.size();
    if (from >= lowest_ && to >= lowest_) {
      const auto [lower, higher] =
          direction == Direction::Forward ? std::pair(from, to) : std::pair(to, from);
      hierarchy_.unpack(hierarchy_.arc_between(lower - lowest_, higher - lowest_, direction),
                        direction, route_);
    }
    for (Stop& stop : std::span(route_).subspan(first)) stop.node += lowest_;
    route_.push_back({to, 0});
  }

  void unpack_one_round() {
    expands_nothing();
    if (report_.listening()) narrator().tell(route_, round_, meeting_);
    if (round_++ < last_round_) return;
    std::vector<NodeId> nodes(route_.size());
    std::ranges::transform(route_, nodes.begin(), [&](const Stop& stop) {
      return sides_[kForward]->space().on_path(stop.node);
    });
    // Two shortcuts may share a detour that costs nothing.
    succeed(hierarchy_.has_free_edges() ? without_loops(nodes) : std::move(nodes));
  }

  Path path_through(const std::vector<NodeId>& nodes) const override {
    return Climb::path_through(problem_, nodes);
  }

  const ContractedGraph& hierarchy_;
  std::span<const Contraction> to_replay_;
  std::array<std::optional<Frontier<Climb>>, kLanes> sides_;
  NodeId lowest_ = 0;           // the number of the hierarchy's node 0
  std::optional<Cost> direct_;  // of an edge from the start to the goal
  Lane turn_ = kBackward;
  Cost best_ = kInfiniteCost;
  NodeId meeting_ = kNoNode;
  std::vector<Stop> route_;
  int round_ = 0;
  int last_round_ = 0;
};

// Adds what it has on both a map and a graph.
AlgorithmInfo like_ch(AlgorithmInfo own) {
  using enum EventKind;
  own.id = "ch";
  own.label = "Contraction hierarchy";
  own.summary = "Adds shortcuts once. Then two searches only climb to more important nodes.";
  own.family = Family::Hierarchical;
  own.space = NeededSpace::Whole;
  own.needs_even_terrain = true;
  own.guarantee = [](const GuaranteeContext&) {
    return shortest_because(
        "The shortcuts keep every cost, so some shortest path never climbs after it descends.");
  };
  own.fix_settings = [](SearchSettings& settings) { settings.tie_break = TieBreak::LargerG; };
  own.why_unused = [](const SearchSettings&, std::string_view key) -> std::string {
    if (key == "heuristic") return "has its own estimate on a map, and needs none on a graph";
    return key == "tie_break" ? "has no choice of tie-break" : "";
  };
  own.lanes = {"forward", "backward"};
  own.panels = {Panel::Heuristic, Panel::BreakpointTab, Panel::NodeHistory, Panel::OpenList};
  own.describe = describe_ch;
  own.why_never_opened =
      "It was never opened: neither search climbed to it, or only by too costly a way.";
  own.why_no_quiz =
      "There is no quiz for a contraction hierarchy, because its searches also follow shortcuts.";
  own.called = "a contraction hierarchy";
  const bool has_h = own.open_list.by == Ordering::By::F;
  own.pseudocode.insert(
      own.pseudocode.end(),
      {
          {"open the start; open the goal backward", {Started}},
          {has_h ? "in turns, while some f < the best join:"
                 : "in turns, while some g < the best join:"},
          {has_h ? "  close n, this side's node of lowest f"
                 : "  close n, this side's node of lowest g",
           {Expanded}},
          {"  for each neighbour m not below n:", {Considered}},
          {"    if no cheaper, or too costly: skip m", {NoCheaper, Deferred}},
          {"    open m, with that g and parent n", {Opened, Improved}},
          {"    if both know m: keep the best join", {Met}},
          {"take the best join, or return no path", {ch_note::kJoined, Exhausted}},
          {"unpack its shortcuts, and return it", {ch_note::kUnpacked, Found}},
      });
  return own;
}

const AlgorithmInfo& ch_on_graphs() {
  using namespace ch_note;
  static const AlgorithmInfo info =
      like_ch({.id = "",
               .label = "",
               .summary = "",
               .start = make_search<HierarchyQuery<GraphClimb>>,
               .prepare_graph = [](Space& space,
                                   Progress* progress) -> std::shared_ptr<const AlgorithmTables> {
                 return std::make_shared<const GraphHierarchy>(space, progress);
               },
               .open_list = kLowestGFirst,
               .pseudocode = {
                   {"once, take out each node v in turn:", {kPreparing, kContracted}},
                   {"  if u to w is as cheap round v: skip it", {kWitness}},
                   {"  otherwise add a shortcut from u to w", {kShortcut}},
               }});
  return info;
}

}  // namespace

AlgorithmInfo ch_info() {
  return like_ch({.id = "",
                  .label = "",
                  .summary = "",
                  .start = make_search<InOneLoop<HierarchyQuery<SubgoalClimb>>>,
                  .upper_level = [](const GridGraph& graph, const SearchSettings&,
                                    Progress* progress) -> SharedPartition {
                    return std::make_shared<SubgoalGraph>(graph, costs_from, progress);
                  },
                  .on_graphs = &ch_on_graphs()});
}

}  // namespace pathscope
