#include "traces/maps/trace_player.hpp"

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "search/engine/grid_search.hpp"
#include "search/sentence_context.hpp"
#include "traces/maps/conventions.hpp"
#include "traces/maps/trace_edges.hpp"

namespace pathscope {
namespace {

// A step is one of the trace's expansions, with all that it generates. It adds none of its own.
class Imported final : public GridSearch {
 public:
  explicit Imported(const Problem& problem)
      : GridSearch(problem),
        trace_(*problem.settings.imported),
        fit_(fit_costs(graph_.grid(), problem.settings, trace_)) {
    generate_until_expansion();
    if (next_ < trace_.events.size() && nodes_[kForward].empty()) open(trace_.events[next_]);
    if (next_ == trace_.events.size()) finish();
  }

 private:
  using Nodes = std::unordered_map<NodeId, Event>;

  void step() override {
    const ImportedEvent& told = trace_.events[next_++];
    Nodes& nodes = nodes_[told.is_backward];
    const NodeId node = graph_.node(told.cell);
    if (!nodes.contains(node)) open(told);
    Event event = event_of(told);
    // A stale entry of a heap tells of a g and a parent that the node no longer has.
    if (!leaves_open(nodes.at(node).kind) && event.g >= nodes.at(node).g) event = nodes.at(node);
    event.kind = EventKind::Expanded;
    report_.change(nodes[node] = event);
    has_just_met_goal_ = false;
    generate_until_expansion();
    if (next_ == trace_.events.size()) finish();
  }

  void generate_until_expansion() {
    for (;
         next_ < trace_.events.size() && trace_.events[next_].type != ImportedEvent::Type::Expanded;
         ++next_)
      open(trace_.events[next_]);
  }

  void open(const ImportedEvent& told) {
    Event event = event_of(told);
    Nodes& nodes = nodes_[event.lane];
    const auto known = nodes.find(event.node);
    has_just_met_goal_ |= event.node == goal_;
    if (known == nodes.end()) {
      event.kind = event.parent == kNoNode ? EventKind::Started : EventKind::Opened;
    } else if (told.type == ImportedEvent::Type::Generated &&
               (event.g >= known->second.g || !fit_.accumulates)) {
      return report_.note({EventKind::NoCheaper, event.lane, event.node, event.parent, event.g, 0,
                           known->second.g});
    } else {
      event.kind = leaves_open(known->second.kind) ? EventKind::Improved : EventKind::Reopened;
    }
    report_.change(nodes[event.node] = event);
  }

  // What the trace leaves out is kept from before, or follows from the parent.
  Event event_of(const ImportedEvent& told) const {
    const Nodes& nodes = nodes_[told.is_backward];
    const NodeId node = graph_.node(told.cell);
    Event event =
        nodes.contains(node) ? nodes.at(node) : Event{.lane = told.is_backward, .node = node};
    if (told.parent) event.parent = graph_.node(*told.parent);
    if (told.g) {
      event.g = to_cost(*told.g);
    } else if (told.parent && nodes.contains(event.parent)) {
      const double edge =
          measure_edge(graph_.ground(), problem_.settings, told, trace_.any_angle).cost;
      event.g = to_cost((to_real(nodes.at(event.parent).g) + edge) * fit_.unit);
    }
    if (told.f)
      event.h =
          std::max<Cost>(0, to_cost(*told.f) - (trace_.order == Ordering::By::F ? event.g : 0));
    return event;
  }

  Cost to_cost(double value) const {
    return std::llround(std::clamp(value / fit_.unit, 0.0, to_real(kInfiniteCost) / 2) * kUnitCost);
  }

  void finish() {
    const bool is_waiting = std::ranges::any_of(
        nodes_[kForward], [](const auto& node) { return leaves_open(node.second.kind); });
    if (const std::vector<NodeId> nodes = found_path(); !nodes.empty()) {
      succeed(nodes);
    } else if (is_waiting && !trace_.ends) {
      give_up(EventKind::Exhausted, "The trace breaks off while nodes are still open.");
    } else {
      fail();
    }
  }

  std::vector<NodeId> found_path() const {
    std::vector<NodeId> nodes(trace_.path.size());
    std::ranges::transform(trace_.path, nodes.begin(),
                           [&](Cell cell) { return graph_.node(cell); });
    if (!nodes.empty()) return nodes;
    if (trace_.has_two_directions) return trace_.declared && !trace_.ends ? nodes : joined_halves();
    if (!has_arrived()) return {};
    nodes = way_back(kForward, goal_);
    std::ranges::reverse(nodes);
    return nodes;
  }

  // A search may end without expanding its goal, and without saying so.
  bool has_arrived() const {
    const auto goal = nodes_[kForward].find(goal_);
    if (goal == nodes_[kForward].end()) return false;
    if (trace_.ends || trace_.declared) return trace_.ends;
    if (!leaves_open(goal->second.kind) || has_just_met_goal_) return true;
    const auto key = [&](const Event& event) {
      return to_real(problem_.ordering.key(event.g, event.h));
    };
    return std::ranges::none_of(nodes_[kForward], [&](const auto& node) {
      return leaves_open(node.second.kind) && fit_.exceeds(key(goal->second), key(node.second));
    });
  }

  // Parents may run in a circle.
  std::vector<NodeId> way_back(Lane lane, NodeId node) const {
    const Nodes& nodes = nodes_[lane];
    const NodeId root = lane == kForward ? start_ : goal_;
    std::vector<NodeId> way = {node};
    while (way.size() <= nodes.size() && way.back() != root && nodes.contains(way.back()) &&
           nodes.at(way.back()).parent != kNoNode)
      way.push_back(nodes.at(way.back()).parent);
    return way;
  }

  // At the cheapest node that both directions know, or across the cheapest move between them.
  std::vector<NodeId> joined_halves() const {
    std::tuple best = {kInfiniteCost, kNoNode, kNoNode};
    for (const auto& [node, ahead] : nodes_[kForward]) {
      const auto try_join = [&, from = node, g = ahead.g](NodeId other, Cost across) {
        if (const auto behind = nodes_[kBackward].find(other); behind != nodes_[kBackward].end())
          best = std::min(best, std::tuple(g + across + behind->second.g, from, other));
      };
      try_join(node, 0);
      if (!leaves_open(ahead.kind)) {
        for (const Edge edge : graph_.edges(node)) try_join(edge.to, edge.cost);
      }
    }
    const auto [cost, last, first] = best;
    if (cost == kInfiniteCost) return {};
    std::vector<NodeId> nodes = way_back(kForward, last);
    std::ranges::reverse(nodes);
    std::ranges::copy(way_back(kBackward, first), std::back_inserter(nodes));
    return nodes;
  }

  Path path_through(const std::vector<NodeId>& nodes) const override {
    Path path = {centre(graph_.cell(nodes.front()))};
    for (const NodeId node : nodes) extend_path(path, graph_.cell(node), trace_.any_angle);
    return path;
  }

  const ImportedSearch& trace_;
  const CostFit fit_;
  std::size_t next_ = 0;
  std::array<Nodes, kLanes> nodes_;
  bool has_just_met_goal_ = false;
};

std::unique_ptr<Search> start_imported(const Problem& problem) {
  const MapQuery& query = *problem.map;
  const ImportedSearch& trace = *problem.settings.imported;
  if (!query.graph.grid().contains(trace.extent - Cell{1, 1}))
    throw InputError(
        fmt::format("the trace needs a map of at least {} by {}", trace.extent.x, trace.extent.y));
  if (query.start != trace.start || query.goal != trace.goal)
    throw InputError(fmt::format("the trace runs only from {} to {}", to_text(trace.start),
                                 to_text(trace.goal)));
  return std::make_unique<Imported>(problem);
}

std::string describe_imported(const SentenceContext& context, const Event& event) {
  switch (event.kind) {
    // Nothing says that it was the lowest.
    case EventKind::Expanded:
      return fmt::format("Expand {}: {}.", context.name(event.node), context.score(event));
    case EventKind::Found:
      return context.log.size() == 0 ? "It printed only its path, so there are no steps to watch."
                                     : "The trace ends here, with its path.";
    case EventKind::Exhausted:
    case EventKind::Stopped: return "The trace ends without reaching the goal.";
    default: return {};
  }
}

// A trace shows by its events what it ordered its nodes by, and whether its legs take any angle.
const AlgorithmInfo& player_of(const SearchSettings& settings) {
  static const auto variants = [] {
    std::vector<AlgorithmInfo> all;
    for (const OpenListInfo& list : {kLowestFFirst, kLowestGFirst, kLowestHFirst}) {
      for (const PathForm path : {PathForm::Edges, PathForm::Legs}) {
        all.push_back(trace_player_info());
        all.back().open_list = list;
        all.back().path = path;
        all.push_back(all.back());
        all.back().lanes = {"forward", "backward"};
      }
    }
    return all;
  }();
  if (!settings.imported) return variants.front();
  return *std::ranges::find_if(variants, [&](const AlgorithmInfo& variant) {
    return variant.open_list.by == settings.imported->order &&
           (variant.path == PathForm::Legs) == settings.imported->any_angle &&
           (variant.lanes[kBackward] != nullptr) == settings.imported->has_two_directions;
  });
}

}  // namespace

AlgorithmInfo trace_player_info() {
  using enum EventKind;
  return {.id = kImportedId,
          .label = "Imported trace",
          .summary = "Plays a search that ran in another program.",
          .start = start_imported,
          .space = NeededSpace::Grid,
          .why_refused = [](const SearchSettings& settings) -> std::string {
            return settings.imported ? "" : "there is no trace to play";
          },
          .guarantee =
              [](const GuaranteeContext&) {
                return incomplete_because("It ran elsewhere, so only this run can be checked.");
              },
          .settings = {"heuristic"},
          .why_unused = [](const SearchSettings&, std::string_view key) -> std::string {
            constexpr std::array kRules = {"moves", "corners", "diagonal", "move_cost", "radius"};
            return std::ranges::count(kRules, key) > 0 ? "" : "was made elsewhere";
          },
          .variant = player_of,
          .describe = describe_imported,
          .knows_its_reasons = false,
          .why_no_quiz = "A trace need not follow any rule.",
          .pseudocode =
              {
                  {"source: the search begins", {Started}},
                  {"expanding: it takes a node", {Expanded}},
                  {"  generating: it opens a node", {Opened}},
                  {"  generating: no cheaper than before", {NoCheaper}},
                  {"  updating: a new g or parent", {Improved, Reopened}},
                  {"end", {Found, Exhausted}},
              }};
}

AlgorithmInfo program_info() {
  AlgorithmInfo info = trace_player_info();
  info.id = kProgramId;
  info.label = "Your program";
  info.summary = "Runs a command of yours on this map, and plays what it prints.";
  info.why_refused = [](const SearchSettings&) -> std::string {
    return "it needs the command that runs your program";
  };
  info.variant = nullptr;
  return info;
}

}  // namespace pathscope
