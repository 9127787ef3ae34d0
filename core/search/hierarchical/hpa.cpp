// HPA*: A* over the doors between regions, and then A* within each region on the way. The problem's
// partition_graph must be a Hierarchy.

#include <fmt/format.h>

#include "partition/hierarchy.hpp"
#include "partition/partition_space.hpp"
#include "search/each_algorithm.hpp"
#include "search/engine/frontier.hpp"
#include "search/engine/grid_search.hpp"

namespace pathscope {
namespace {

constexpr Lane kInsideLane = 1;

// Gives a Frontier the heuristic for the doors, the start and the goal, which all lie on cells.
class DoorAccess : public GridAccess {
 public:
  explicit DoorAccess(const Problem& problem)
      : GridAccess(problem), positions_(problem.map->positions) {}

  Cost h(NodeId node) const { return GridAccess::h(Edge{node, cell_of(node), 0}); }
  Cost h(const Edge& edge) const { return h(edge.to); }

 private:
  Cell cell_of(NodeId node) const {
    if (positions_.is_cell(node)) return positions_.cell(node);
    const Point door = (*positions_.points)[node - positions_.cell_count()];
    return {static_cast<int>(door.x), static_cast<int>(door.y)};
  }

  const NodePositions& positions_;
};

class Hpa final : public GridSearch {
 public:
  explicit Hpa(const Problem& problem)
      : GridSearch(problem),
        hierarchy_(dynamic_cast<const Hierarchy&>(*query_.partition_graph)),
        ends_(dynamic_cast<PartitionSpace&>(problem.space)),
        doors_(problem, std::max(1, hierarchy_.region_side() / 3)) {}

 private:
  void step() override { inside_ ? refine() : search_doors(); }

  void relax_links(NodeId door) {
    const NodeId first_door = graph_.node_count();
    doors_.each_promising(door, hierarchy_.links(static_cast<int>(door - first_door)), first_door,
                          [&](const PartitionGraph::Link& link) {
                            doors_.relax(door, {first_door + link.to, {}, link.cost});
                          });
  }

  void search_doors() {
    const NodeId node = doors_.take_best();
    doors_.close(node);
    if (node != goal_) {
      for (const Edge edge : ends_.attached_edges(node)) doors_.relax(node, edge);
      if (node >= graph_.node_count()) relax_links(node);
      if (doors_.empty()) fail();
      return;
    }
    for (const NodeId door : doors_.nodes().path_to(node))
      route_.push_back(query_.positions.point(door));
    if (Annotations* annotations = report_.annotations()) {
      annotations->mark(Annotations::Mark::Kind::Planned, route_);
      annotations->say(EventKind::Expanded, "That is the route from door to door.");
    }
    cells_ = {start_};
    begin_next_leg();
  }

  // A leg through a door is a single move, and needs no search.
  void begin_next_leg() {
    while (++leg_ < route_.size()) {
      target_ = graph_.node(cell_at(route_[leg_]));
      if (hierarchy_.regions().of(target_) != hierarchy_.regions().of(cells_.back()))
        cells_.push_back(target_);
      if (target_ == cells_.back()) continue;
      inside_.emplace(problem_, kInsideLane,
                      GridAccess(problem_, graph_.cell(cells_.back()), graph_.cell(target_)));
      if (Annotations* annotations = report_.annotations())
        annotations->say(EventKind::Expanded, fmt::format("Now search within one region, to {}.",
                                                          to_text(route_[leg_])));
      return;
    }
    if (Annotations* annotations = report_.annotations())
      annotations->mark(Annotations::Mark::Kind::Planned, {});
    succeed(cells_);
  }

  void refine() {
    const NodeId node = inside_->take_best();
    inside_->close(node);
    if (node != target_) {
      const MoveMask promising =
          report_.wants_notes() ? kAllMoves : inside_->nodes().promising_moves(graph_, node);
      for (const Edge edge : graph_.edges(node, hierarchy_.regions().inner_moves(node) & promising))
        inside_->relax(node, edge);
      return;
    }
    const std::vector<NodeId> leg = inside_->nodes().path_to(node);
    cells_.insert(cells_.end(), leg.begin() + 1, leg.end());
    if (Annotations* annotations = report_.annotations())
      annotations->mark(Annotations::Mark::Kind::Walked, path_through(leg));
    inside_->retire_open();
    begin_next_leg();
  }

  Path path_through(const std::vector<NodeId>& nodes) const override { return positions_of(nodes); }

  const Hierarchy& hierarchy_;
  PartitionSpace& ends_;
  Frontier<DoorAccess> doors_;
  std::optional<Frontier<GridAccess>> inside_;
  Path route_;
  std::size_t leg_ = 0;
  NodeId target_ = kNoNode;
  std::vector<NodeId> cells_;
};

}  // namespace

AlgorithmInfo hpa_info() {
  using enum EventKind;
  return {
      .id = "hpa",
      .label = "HPA*",
      .summary = "A* over the doors between regions, and then within each region.",
      .family = Family::Hierarchical,
      .start = make_search<Hpa>,
      .space = NeededSpace::Grid,
      .upper_level = build<Hierarchy>,
      .guarantee =
          [](const GuaranteeContext&) {
            return unbounded_because(
                "It finds a path if there is one, but passes between regions only at their doors.");
          },
      .settings = {"heuristic", "weight", "tie_break", "regions", "cluster"},
      .why_unused = [](const SearchSettings& settings, std::string_view key) -> std::string {
        return key == "cluster" && settings.regions == RegionKind::Rooms ? "has no clusters here"
                                                                         : "";
      },
      .lanes = {"among the doors", "in a region"},
      .describe = [](const SentenceContext&, const Event& event) -> std::string {
        return event.kind == Found ? "The legs join into the path." : "";
      },
      .pseudocode =
          {
              {"run A* over the doors, and then from"},
              {"each door to the next, within its region:", {Started}},
              {"  close n, the open node of lowest f", {Expanded}},
              {"  for each neighbour m of n:", {Considered}},
              {"    if no cheaper, or closed: skip m", {NoCheaper, KeptClosed}},
              {"    open m, with that g and parent n", {Opened, Improved}},
              {"  at the leg's end: empty the open list", {Retired}},
              {"return the legs, joined", {Found}},
              {"with no route over the doors: no path", {Exhausted}},
          }};
}

}  // namespace pathscope
