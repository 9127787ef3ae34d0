#include "draw/division_painter.hpp"

namespace pathscope {
namespace {

// Draws what is in view, up to as many lines as can be told apart.
class Pen {
 public:
  explicit Pen(const Easel& easel) : easel_(easel) {}

  void line(Point from, Point to, Colour colour, float width) {
    const Vec one = easel_.lens.to_screen(from);
    const Vec other = easel_.lens.to_screen(to);
    if (takes({glm::min(one, other), glm::max(one, other)}))
      draw_line(easel_.canvas, one, other, colour, width * easel_.scale);
  }

  void ring(Point middle, double radius, Colour colour) {
    const Vec at = easel_.lens.to_screen(middle);
    const float size = std::max(1.5F, static_cast<float>(radius) * easel_.lens.zoom());
    if (takes(Box{at, at}.grown(size)))
      easel_.canvas.ring(at, size, colour, easel_.scale * (radius < 0.45 ? 2.0F : 1.0F));
  }

 private:
  bool takes(const Box& box) {
    const Box& view = easel_.lens.box;
    if (box.max.x < view.min.x || box.max.y < view.min.y || box.min.x > view.max.x ||
        box.min.y > view.max.y)
      return false;
    if (left_ == 0) easel_.legend.add(Swatch::None, {}, "Zoom in to see all of the partition");
    return left_-- > 0;
  }

  const Easel& easel_;
  int left_ = 25'000;
};

void paint_graph(const Easel& easel, const Division& division, Pen& pen) {
  const Path& points = *division.points();
  const Colour colour =
      faded(easel.theme.accent, division.edge_count() > 3 * points.size() ? 0.16 : 0.4);
  easel.legend.add(Swatch::Line, faded(easel.theme.accent, 0.4), "Graph");
  for (int node = 0; node < std::ssize(points); ++node) {
    for (const Division::Link link : division.links(node)) {
      if (link.to > node) pen.line(points[node], points[link.to], colour, 1.2F);
    }
  }
}

}  // namespace

int shown_stage(const Layers& layers, const Division& division) {
  return std::clamp(static_cast<int>(division.stages().size()) - 1 - layers.stages_back, 0,
                    static_cast<int>(division.stages().size()) - 1);
}

void paint_division(const Easel& easel, const Division& division) {
  const std::vector<Stage>& stages = division.stages();
  const int last = shown_stage(easel.layers, division);
  int first = last;
  while (first > 0 && stages[first].keeps_earlier) --first;
  Pen pen(easel);
  if (stages[last].shows_graph) paint_graph(easel, division, pen);
  for (int index = first; index <= last; ++index) {
    const Colour colour = index == last ? easel.theme.path : faded(easel.theme.text, 0.35);
    for (const auto& [from, to] : stages[index].outlines)
      pen.line(from, to, colour, index == last ? 1.6F : 1.1F);
    for (const auto& [middle, radius] : stages[index].discs) {
      if (index == last || radius < 0.45)
        pen.ring(middle, radius, faded(colour, radius < 0.45 ? 1 : 0.4));
    }
  }
}

}  // namespace pathscope
