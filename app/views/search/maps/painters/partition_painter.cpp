#include "views/search/maps/painters/layer_painters.hpp"

namespace pathscope {
namespace {

// Draws what is in view, up to as many lines as can be told apart.
class Pen {
 public:
  explicit Pen(const PaintContext& context) : context_(context) {}

  void line(Point from, Point to, Colour colour, float width) {
    const Vec one = context_.viewport.to_screen(from);
    const Vec other = context_.viewport.to_screen(to);
    if (takes({glm::min(one, other), glm::max(one, other)}))
      draw_line(context_.canvas, one, other, colour, width * context_.scale);
  }

  void ring(Point middle, double radius, Colour colour, float width) {
    const Vec at = context_.viewport.to_screen(middle);
    const float size = std::max(1.5F, static_cast<float>(radius) * context_.viewport.zoom());
    if (takes(Box{at, at}.grown(size)))
      context_.canvas.ring(at, size, colour, width * context_.scale);
  }

 private:
  bool takes(const Box& box) {
    const Box& view = context_.viewport.box;
    if (box.max.x < view.min.x || box.max.y < view.min.y || box.min.x > view.max.x ||
        box.min.y > view.max.y)
      return false;
    if (left_ == 0) context_.legend.add(Swatch::None, {}, "Zoom in to see all of the partition");
    return left_-- > 0;
  }

  const PaintContext& context_;
  int left_ = 25'000;
};

void paint_graph(const PaintContext& context, const PartitionGraph& partition_graph, Pen& pen) {
  const Path& points = *partition_graph.points();
  const Colour colour =
      faded(context.theme.accent, partition_graph.edge_count() > 3 * points.size() ? 0.25 : 0.55);
  context.legend.add(Swatch::Line, faded(context.theme.accent, 0.55), "Edge of the graph");
  for (int node = 0; node < std::ssize(points); ++node) {
    for (const PartitionGraph::Link link : partition_graph.links(node)) {
      if (link.to > node) pen.line(points[node], points[link.to], colour, 1.2F);
    }
  }
}

// From afar, the grey rings of an earlier stage would look like walls, so they fade.
void paint_discs(const PaintContext& context, const Stage& stage, Colour colour, bool is_last,
                 Pen& pen) {
  constexpr float kPixelsForARing = 8;
  const float room = context.viewport.zoom() / (kPixelsForARing * context.scale);
  const float strength = is_last ? 1 : std::clamp(room, 0.2F, 1.0F);
  for (const auto& [middle, radius] : stage.discs) {
    if (radius < 0.45) {
      context.legend.add(Swatch::Ring, colour, stage.disc_name);
      pen.ring(middle, radius, faded(colour, strength), std::max(1.0F, 2 * strength));
    } else if (is_last) {
      pen.ring(middle, radius, faded(colour, 0.4), 1);
    }
  }
}

}  // namespace

int shown_stage(const Layers& layers, const PartitionGraph& partition_graph) {
  const int last = static_cast<int>(partition_graph.stages().size()) - 1;
  return std::clamp(last - layers.stages_back, 0, last);
}

void paint_partition(const PaintContext& context, const PartitionGraph& partition_graph) {
  const std::vector<Stage>& stages = partition_graph.stages();
  const int last = shown_stage(context.layers, partition_graph);
  int first = last;
  while (first > 0 && stages[first].keeps_earlier) --first;
  Pen pen(context);
  if (stages[last].shows_graph) paint_graph(context, partition_graph, pen);
  for (int index = first; index <= last; ++index) {
    const Colour colour = index == last ? context.theme.path : faded(context.theme.text, 0.5);
    for (const auto& [from, to] : stages[index].outlines)
      pen.line(from, to, colour, index == last ? 1.6F : 1.1F);
    if (stages[index].outline_name != nullptr && !stages[index].outlines.empty())
      context.legend.add(Swatch::Line, colour, stages[index].outline_name);
    paint_discs(context, stages[index], colour, index == last, pen);
  }
}

}  // namespace pathscope
