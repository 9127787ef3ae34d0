// A graph, with the state of a search on it.
#pragma once

#include "base/node_key.hpp"
#include "draw/graphs/graph_labels.hpp"

namespace pathscope {

// What was drawn where, so that the mouse can find it.
struct DrawnGraph {
  Viewport viewport;
  float radius = 0;  // of a node
  std::vector<GraphShapes::Curve> curves = {};
  std::vector<GraphLabel> labels = {};
};

class GraphPainter {
 public:
  DrawnGraph paint(const PaintContext& context, const GraphWorld& world, const GraphMarks& marks);

 private:
  // Used when too many nodes or edges are in sight to draw them one by one.
  void paint_as_pixels(const PaintContext& context, const GraphWorld& world,
                       const GraphMarks& marks);

  Raster raster_;
  LabelPlan label_plan_;
  // The graph and the look that raster_ was drawn for. It is drawn again when they change.
  std::weak_ptr<const NamedGraph> graph_;
  std::tuple<Camera, Box, const Theme*, Layers, std::pair<std::uint64_t, std::uint64_t>> look_;
};

// A ring round the node, if the graph has it.
void paint_node_ring(const PaintContext& context, const NamedGraph& graph, const NodeKey& key,
                     Colour colour);

}  // namespace pathscope
