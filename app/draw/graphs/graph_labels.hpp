// Labels for a graph's names, costs and other numbers, placed so that they do not overlap.
#pragma once

#include "draw/graphs/graph_marks.hpp"
#include "draw/graphs/graph_shapes.hpp"

namespace pathscope {

struct GraphLabel {
  enum class Kind { Name, Estimate, Cost, Other };
  Kind kind;
  std::size_t owner;  // the node that it describes or, for an edge's label, the link
  Box box;
};

// How the labels were made to fit. Finding that takes many tries, so it is kept while the view
// stays.
struct LabelPlan {
  struct View {
    Camera camera;
    Box box;
    float scale = 0;
    const NamedGraph* graph = nullptr;
    std::vector<NodeId> nodes;
    bool has_estimates = false;
    friend bool operator==(const View&, const View&) = default;
  };
  View view = {};
  float size = 0;
  bool costs_first = true;
  bool with_estimates = true;
  std::vector<NodeId> order = {};
  std::size_t unnamed = 0;  // the nodes whose names found no place
};

// Returns the labels that were drawn. There are none if too many nodes or edges are in sight.
std::vector<GraphLabel> paint_graph_labels(const PaintContext& context, const NamedGraph& graph,
                                           const GraphEnds& ends, const GraphShapes& shapes,
                                           const GraphMarks& marks, LabelPlan& plan);

// Whether a link or a shortcut can be followed from `from` to `to`.
bool leads(const auto& link, NodeId from, NodeId to) {
  return (link.from == from && link.to == to) ||
         (!link.is_one_way && link.from == to && link.to == from);
}

// The inconsistency of h on this link (h > cost + next h), or null.
const EstimateCheck::Inconsistency* fault_along(const NamedGraph::Link& link,
                                                const GraphMarks& marks);

}  // namespace pathscope
