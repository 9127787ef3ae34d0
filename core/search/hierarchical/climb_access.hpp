// How one of the two searches of a contraction hierarchy reads its world: a graph, or a map by way
// of its subgoals. The two classes have the same members.
#pragma once

#include "partition/contraction/contractor.hpp"
#include "partition/contraction/subgoal_graph.hpp"
#include "search/engine/algorithm_tables.hpp"
#include "search/engine/space_access.hpp"
#include "search/jump_points/jump_rules.hpp"

namespace pathscope {

using Arc = ContractedGraph::Arc;

struct GraphHierarchy final : AlgorithmTables {
  GraphHierarchy(Space& space, Progress* progress)
      : contracted(contract({space.node_count(),
                             [&](NodeId node, std::vector<Edge>& edges) {
                               space.list_edges(node, Direction::Forward, edges);
                             },
                             space.is_in_thousandths()},
                            progress)) {}

  std::size_t bytes() const override { return contracted.bytes(); }

  ContractedGraph contracted;
};

// The graph's nodes are the hierarchy's own.
class GraphClimb : public SpaceAccess {
 public:
  // A typical shortcut, in edges. It affects only the speed of the open list.
  static constexpr double kUsualEdge = 8;

  GraphClimb(const Problem& problem, Direction direction) : SpaceAccess(problem, direction) {}

  static const ContractedGraph& hierarchy(const Problem& problem) {
    return static_cast<const GraphHierarchy&>(*problem.prepared).contracted;
  }
  static std::span<const Contraction> watched(const Problem& problem) {
    return hierarchy(problem).history();
  }
  static Path path_through(const Problem& problem, const std::vector<NodeId>& nodes) {
    return problem.space.path_through(nodes);
  }

  static std::optional<Cost> attach_ends(const Problem& /*problem*/) { return std::nullopt; }
  static NodeId lowest_in_hierarchy() { return 0; }
  static std::span<const Arc> entrances() { return {}; }

  static NodeId on_path(NodeId node) { return node; }
};

// The subgoals are numbered after the cells. The start and the goal are their cells.
class SubgoalClimb {
 public:
  static constexpr double kUsualEdge = 64;

  SubgoalClimb(const Problem& problem, Direction direction)
      : problem_(problem),
        graph_(problem.map->graph),
        subgoals_(subgoals(problem)),
        cell_count_(graph_.node_count()),
        from_(problem.map->first(direction)),
        to_(problem.map->last(direction)),
        entrances_(problem.workspace.entrances[lane_of(direction)].arcs),
        far_costs_(subgoals_.landmarks().by_way_of(
            problem.workspace.entrances[lane_of(opposite(direction))].arcs)) {}

  // Joins the start and the goal to the subgoals, which must be done before either search is made.
  // If nothing is in the way between the two, it only returns the cost of that way.
  static std::optional<Cost> attach_ends(const Problem& problem) {
    const SubgoalGraph& graph = subgoals(problem);
    const bool is_direct = graph.is_open_between(problem.map->start, problem.map->goal);
    for (const Direction direction : {Direction::Forward, Direction::Backward}) {
      Entrances& entrances = problem.workspace.entrances[lane_of(direction)];
      is_direct ? entrances.arcs.clear()
                : graph.find_entrances(problem.map->first(direction), entrances);
    }
    return is_direct ? std::optional(graph.distance(problem.map->start, problem.map->goal))
                     : std::nullopt;
  }

  static const ContractedGraph& hierarchy(const Problem& problem) {
    return subgoals(problem).hierarchy();
  }
  // On a map the stages of the partition show the preparation.
  static std::span<const Contraction> watched(const Problem& /*problem*/) { return {}; }
  static Path path_through(const Problem& problem, const std::vector<NodeId>& cells) {
    return cells_by_way_of(problem.map->graph, cells);
  }

  NodeId lowest_in_hierarchy() const { return cell_count_; }
  // The edges from the first node.
  std::span<const Arc> entrances() const { return entrances_; }
  // The node as the outcome names it.
  NodeId on_path(NodeId node) const {
    return node < cell_count_ ? node : graph_.node(subgoals_.cell(node - cell_count_));
  }

  // What a Frontier needs.
  NodeId first() const { return graph_.node(from_); }
  Cost usual_cost() const { return graph_.least_cost(0); }
  static Cost sum(Cost g, Cost more) { return g + more; }
  static NodeId state_of(NodeId node) { return node; }
  NodeTable& empty_table(Lane lane) const {
    problem_.workspace.nodes[lane].reset(cell_count_ + subgoals_.hierarchy().node_count(),
                                         graph_.grid().width());
    return problem_.workspace.nodes[lane];
  }
  Cost h(NodeId node) const {
    if (node < cell_count_) return subgoals_.distance(graph_.cell(node), to_);
    const NodeId subgoal = node - cell_count_;
    return std::max(subgoals_.distance(subgoals_.cell(subgoal), to_),
                    SubgoalLandmarks::bound(subgoals_.landmarks().of(subgoal), far_costs_));
  }

 private:
  static const SubgoalGraph& subgoals(const Problem& problem) {
    return static_cast<const SubgoalGraph&>(*problem.map->partition_graph);
  }

  const Problem& problem_;
  const GridGraph& graph_;
  const SubgoalGraph& subgoals_;
  NodeId cell_count_;
  Cell from_;
  Cell to_;
  std::span<const Arc> entrances_;
  SubgoalLandmarks::Costs far_costs_;  // those of `to_`
};

}  // namespace pathscope
