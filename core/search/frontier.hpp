// The open and closed sets of a best-first search in one direction, and the textbook's operations
// on them. Each operation reports what it does.
#pragma once

#include "search/search.hpp"

namespace pathscope {

class Frontier {
 public:
  // Opens the start, or for the backward lane the goal.
  explicit Frontier(const Problem& problem, Lane lane = kForward);

  const NodeTable& nodes() const { return nodes_; }
  Cost g(NodeId node) const { return nodes_.g(node); }

  bool empty() { return !open_.settle(nodes_); }

  // For these the list must not be empty.
  Cost lowest_key() {
    open_.settle(nodes_);
    return open_.top().key;
  }
  NodeId take_best() {
    open_.settle(nodes_);
    const NodeId node = open_.top().node();
    open_.pop();
    return node;
  }

  void close(NodeId node) {
    nodes_.close(node);
    if (report_.listening()) report_change(Kind::Expanded, node);
  }

  // The edges out of `node`. Those that cannot lower a g are left out, unless somebody wants to
  // see them being turned down.
  GridGraph::Edges edges(NodeId node) const {
    return graph_.edges(node, report_.wants_notes() ? 255 : nodes_.promising_moves(graph_, node));
  }

  // Takes the edge if it is the cheapest way to its end so far, and says whether it did.
  bool relax(NodeId from, const Edge& edge) {
    const Cost g = nodes_.g(from) + edge.cost;
    if (report_.wants_notes()) [[unlikely]]
      explain_relaxing(from, edge.to, g);
    if (!nodes_.improves(edge.to, g) || (!reopen_ && nodes_.closed(edge.to))) return false;
    open(edge.to, edge.cell, from, g);
    return true;
  }

  void open(NodeId node, Cell cell, NodeId parent, Cost g) {
    const Cost h = heuristic_(cell);
    if (report_.listening()) report_opening(node, parent, g, h);
    nodes_.open(node, parent, g);
    open_.push(ordering_.rank(node, g, h, ++arrivals_));
  }

 private:
  void report_change(Kind kind, NodeId node) const;
  void report_opening(NodeId node, NodeId parent, Cost g, Cost h) const;
  void explain_relaxing(NodeId from, NodeId to, Cost g) const;

  const GridGraph& graph_;
  NodeTable& nodes_;
  OpenList& open_;
  Heuristic heuristic_;
  Ordering ordering_;
  Reporter report_;
  Lane lane_;
  bool reopen_;
  std::uint64_t arrivals_ = 0;
};

// What giving `node` a new g amounts to: opening, improving or reopening it.
Kind opening_kind(const NodeTable& nodes, NodeId node);

}  // namespace pathscope
