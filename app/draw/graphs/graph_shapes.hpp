// Where a graph's visible nodes and edges lie on screen.
#pragma once

#include "draw/graphs/graph_marks.hpp"
#include "draw/paint_context.hpp"
#include "world/graphs/named_graph.hpp"

namespace pathscope {

struct GraphShapes {
  struct Curve {
    std::size_t link;
    std::vector<Vec> points;  // from rim to rim

    Vec at(float share) const;
  };

  std::vector<NodeId> nodes;
  std::vector<Curve> curves;
  std::vector<Curve> shortcuts;  // each `link` is an index of GraphMarks::shortcuts
  float radius = 0;
  bool has_names_inside = false;
};

// The radius of every node in pixels, and whether the names are drawn inside the nodes.
std::pair<float, bool> node_size(const PaintContext& context, const NamedGraph& graph);

// Parallel edges bend apart. Returns nullopt if too much is in sight to draw one by one.
std::optional<GraphShapes> shapes_of(const PaintContext& context, const NamedGraph& graph,
                                     const GraphMarks& marks);

}  // namespace pathscope
