#include "draw/graphs/graph_labels.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "draw/label_placer.hpp"

namespace pathscope {
namespace {

using LabelKind = GraphLabel::Kind;

class GraphLabeller {
 public:
  GraphLabeller(const PaintContext& context, const NamedGraph& graph, const GraphShapes& shapes,
                const GraphMarks& marks)
      : context_(context),
        graph_(graph),
        shapes_(shapes),
        marks_(marks),
        placer_(context.viewport.box),
        size_(std::round(context.sized(1.2F, 11.5F, 17))),
        is_small_(shapes.nodes.size() <= 40) {}

  std::vector<GraphLabel> paint(const GraphEnds& ends) {
    const auto reach = [&](NodeId node) {
      const std::string& name = graph_.nodes[node].name;
      if (ends.is_goal(name)) return shapes_.radius * 1.2F + 3 * context_.scale;
      return shapes_.radius + (name == ends.start ? 4.0F : 1.0F) * context_.scale;
    };
    for (const NodeId node : shapes_.nodes)
      placer_.keep_clear(Box{place_of(node), place_of(node)}.grown(reach(node)));
    for (const GraphShapes::Curve& curve : shapes_.curves) {
      const std::size_t stride = (curve.points.size() + 1) / 3;
      for (std::size_t end = stride; end < curve.points.size(); end += stride)
        placer_.avoid(curve.points[end - stride], curve.points[end]);
    }
    for (const GraphShapes::Curve& curve : shapes_.curves) label_cost(curve);
    for (const NodeId node : shapes_.nodes) label_node(node, reach(node));
    for (const GraphShapes::Curve& curve : shapes_.curves) label_fault(curve);
    for (const NodeId node : shapes_.nodes) label_score(node, reach(node));
    // Last, so that no line to a label crosses another's text.
    for (const auto& [box, words, type] : texts_) {
      context_.canvas.fill(box, faded(context_.theme.ground, 0.94), 3 * context_.scale);
      draw_text(context_.canvas, box.middle(), {0.5F, 0.5F}, words, type);
    }
    return std::move(labels_);
  }

 private:
  struct Text {
    Box box;
    std::string words;
    Type type;
  };

  Vec place_of(NodeId node) const { return context_.viewport.to_screen(graph_.nodes[node].at); }
  Vec size_of(const std::string& words, const Type& type) const {
    if (words.empty()) return Vec(0);
    return glm::ceil(Vec(context_.canvas.text_width(words, type) + 3 * context_.scale, type.size));
  }

  void write(LabelKind kind, std::size_t owner, const Box& box, const std::string& words,
             const Type& type) {
    labels_.push_back({kind, owner, box});
    texts_.push_back({box, words, type});
  }

  // A small graph never loses a label.
  std::optional<Box> or_farther(std::optional<Box> box, Vec owner, float radius, Vec size) {
    if (box || !is_small_ || !context_.viewport.box.contains(owner)) return box;
    box = placer_.place_farther(owner, radius, size);
    if (box)
      draw_line(context_.canvas, owner + glm::normalize(box->middle() - owner) * radius,
                box->middle(), faded(context_.theme.muted, 0.45), context_.scale);
    return box;
  }

  std::optional<Box> place_along(const GraphShapes::Curve& curve, Vec size) {
    std::vector<Vec> middles;
    for (const float share : {0.5F, 0.42F, 0.58F, 0.34F, 0.66F, 0.26F, 0.74F})
      middles.push_back(curve.at(share));
    // On a short edge it would hide the edge.
    const Vec span = glm::abs(curve.points.back() - curve.points.front());
    const bool has_room = curve.points.size() > 2 || span.x > size.x + 12 * context_.scale ||
                          span.y > size.y + 12 * context_.scale;
    auto box = has_room ? placer_.place(middles, size) : std::nullopt;
    if (!box) box = placer_.place_beside(curve.at(0.5F), 1, size);
    return or_farther(box, curve.at(0.5F), 1, size);
  }

  void label_cost(const GraphShapes::Curve& curve) {
    const double cost = graph_.links[curve.link].cost;
    const std::string words = cost >= 1000 ? number_text(cost) : fmt::format("{:.5g}", cost);
    const Type type = {size_, context_.theme.text};
    // A wider plate keeps a thick path from touching the digits.
    if (const auto box = place_along(curve, size_of(words, type) + Vec(0.3F * size_, 0)))
      write(LabelKind::Cost, curve.link, *box, words, type);
  }

  void label_fault(const GraphShapes::Curve& curve) {
    const auto* fault = fault_along(graph_.links[curve.link], marks_);
    if (fault == nullptr) return;
    const Type type = {size_, context_.theme.bad, true};
    const std::string words = fault->inequality();
    const Vec size = size_of(words, type);
    if (const auto box = or_farther(placer_.place_beside(curve.at(0.5F), size_ * 0.6F, size),
                                    curve.at(0.5F), 1, size))
      write(LabelKind::Other, curve.link, *box, words, type);
  }

  std::pair<std::string, Type> estimate_of(NodeId node) const {
    if (marks_.faults != nullptr) {
      const auto& over = marks_.faults->overestimates;
      const auto fault =
          std::ranges::lower_bound(over, node, {}, &EstimateCheck::Overestimate::node);
      if (fault != over.end() && fault->node == node) {
        context_.legend.add(Swatch::Square, context_.theme.bad, "Overestimate: h > true cost");
        return {"h " + fault->inequality(), {size_, context_.theme.bad, true}};
      }
    }
    return {marks_.estimate ? marks_.estimate(node) : "", {size_, context_.theme.accent}};
  }

  void label_node(NodeId node, float radius) {
    const std::string name = shapes_.has_names_inside ? "" : shortened(graph_.nodes[node].name, 24);
    const Type bold = {size_, context_.theme.text, true};
    const auto [estimate, type] = estimate_of(node);
    const Vec upper = size_of(name, bold);
    const Vec lower = size_of(estimate, type);
    const Vec size(std::max(upper.x, lower.x), upper.y + lower.y);
    const auto box = size.y == 0 ? std::nullopt
                                 : or_farther(placer_.place_beside(place_of(node), radius, size),
                                              place_of(node), radius, size);
    if (!box) return;
    const Vec top(box->middle().x, box->min.y);
    if (!name.empty())
      write(LabelKind::Name, node, {top - Vec(upper.x / 2, 0), top + Vec(upper.x / 2, upper.y)},
            name, bold);
    if (!estimate.empty())
      write(LabelKind::Estimate, node,
            {top + Vec(-lower.x / 2, upper.y), top + Vec(lower.x / 2, size.y)}, estimate, type);
  }

  void label_score(NodeId node, float radius) {
    const std::string words = marks_.score ? marks_.score(node) : "";
    const Type type = {size_, context_.theme.warning, true};
    if (words.empty()) return;
    if (const auto box = placer_.place_beside(place_of(node), radius, size_of(words, type)))
      write(LabelKind::Other, node, *box, words, type);
  }

  const PaintContext& context_;
  const NamedGraph& graph_;
  const GraphShapes& shapes_;
  const GraphMarks& marks_;
  LabelPlacer placer_;
  float size_;
  bool is_small_;
  std::vector<GraphLabel> labels_;
  std::vector<Text> texts_;
};

}  // namespace

const EstimateCheck::Inconsistency* fault_along(const NamedGraph::Link& link,
                                                const GraphMarks& marks) {
  if (marks.faults == nullptr) return nullptr;
  for (const NodeId from : {link.from, link.to}) {
    for (const auto& fault : std::ranges::equal_range(marks.faults->inconsistencies, from, {},
                                                      &EstimateCheck::Inconsistency::from)) {
      if (leads(link, fault.from, fault.to) && std::abs(fault.cost - link.cost) < 1e-6)
        return &fault;
    }
  }
  return nullptr;
}

std::vector<GraphLabel> paint_graph_labels(const PaintContext& context, const NamedGraph& graph,
                                           const GraphEnds& ends, const GraphShapes& shapes,
                                           const GraphMarks& marks) {
  if (!context.layers.numbers || shapes.nodes.size() > 120 || shapes.curves.size() > 400 ||
      context.cell_look() < 4)
    return {};
  return GraphLabeller(context, graph, shapes, marks).paint(ends);
}

}  // namespace pathscope
