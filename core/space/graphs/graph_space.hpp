// A named graph as a space.
#pragma once

#include <memory>

#include "space/space.hpp"
#include "world/graphs/named_graph.hpp"

namespace pathscope {

// A graph's adjacency lists. Each node's edges are sorted by the name of the node they lead to.
class GraphIndex {
 public:
  explicit GraphIndex(std::shared_ptr<const NamedGraph> graph);

  const std::shared_ptr<const NamedGraph>& graph() const { return graph_; }
  void list_edges(NodeId node, Direction direction, std::vector<Edge>& edges) const;
  Cost usual_cost() const { return usual_cost_; }
  bool is_in_thousandths() const { return is_in_thousandths_; }
  // Whether all edges cost the same.
  bool is_even() const { return is_even_; }

 private:
  struct Arc {
    NodeId to;
    std::uint32_t onward;  // where the arcs of `to` begin
    Cost cost;
  };
  struct Lists {
    std::vector<std::uint32_t> first;
    std::vector<Arc> arcs;
  };
  static Lists lists_of(const NamedGraph& graph, Direction direction);

  std::shared_ptr<const NamedGraph> graph_;
  Lists forward_;
  Lists backward_;  // empty if no edge is one-way
  Cost usual_cost_ = kUnitCost;
  bool is_in_thousandths_ = false;
  bool is_even_ = true;
};

// One search's view of a graph.
struct GraphQuery {
  std::shared_ptr<const GraphIndex> index;
  NodeId start;
  std::vector<NodeId> goals;   // in rising order
  std::vector<double> h = {};  // by node; empty for none
};

class GraphSpace : public Space {
 public:
  explicit GraphSpace(std::shared_ptr<const GraphQuery> query)
      : query_(std::move(query)), index_(*query_->index), graph_(*index_.graph()) {}

  NodeId node_count() const override { return static_cast<NodeId>(graph_.nodes.size()); }
  NodeId start() const override { return query_->start; }
  NodeId goal() const override { return query_->goals.size() == 1 ? query_->goals[0] : kNoNode; }
  bool is_goal(NodeId node) const override {
    return std::ranges::binary_search(query_->goals, node);
  }
  void list_edges(NodeId node, Direction direction, std::vector<Edge>& edges) override {
    index_.list_edges(node, direction, edges);
  }

  bool has_estimate() const override { return !query_->h.empty(); }
  // The table of h estimates only the cost to the goal, so a backward search gets 0.
  Cost estimate(NodeId node, Direction direction) const override {
    return direction == Direction::Forward && has_estimate() ? nearest_cost(query_->h[node]) : 0;
  }
  Cost usual_cost() const override { return index_.usual_cost(); }
  bool is_in_thousandths() const override { return index_.is_in_thousandths(); }

  NodeNames names() const override;
  std::string name(NodeId node) const override { return graph_.nodes[state_of(node)].name; }
  Point position(NodeId node) const override { return graph_.nodes[state_of(node)].at; }

 private:
  std::shared_ptr<const GraphQuery> query_;
  const GraphIndex& index_;
  const NamedGraph& graph_;
};

}  // namespace pathscope
