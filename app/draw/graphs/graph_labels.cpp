#include "draw/graphs/graph_labels.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "draw/label_placer.hpp"

namespace pathscope {
namespace {

using LabelKind = GraphLabel::Kind;

constexpr std::size_t kSmallGraph = 40;

class GraphLabeller {
 public:
  GraphLabeller(const PaintContext& context, const NamedGraph& graph, const GraphEnds& ends,
                const GraphShapes& shapes, const GraphMarks& marks)
      : context_(context),
        graph_(graph),
        ends_(ends),
        shapes_(shapes),
        marks_(marks),
        placer_(context.viewport.box),
        size_(std::round(context.sized(1.2F, 11.5F, 17))),
        is_small_(shapes.nodes.size() <= kSmallGraph) {}

  std::vector<GraphLabel> paint(LabelPlan& plan) {
    for (const NodeId node : shapes_.nodes) {
      placer_.keep_clear(Box{place_of(node), place_of(node)}.grown(reach(node)));
      placer_.add_rival(place_of(node));
    }
    for (const GraphShapes::Curve& curve : shapes_.curves) {
      const std::size_t stride = (curve.points.size() + 1) / 3;
      for (std::size_t end = stride; end < curve.points.size(); end += stride)
        placer_.avoid(curve.points[end - stride], curve.points[end]);
    }
    label_nodes(plan);
    for (const GraphShapes::Curve* curve : std::exchange(unlabelled_, {})) label_cost(*curve, true);
    for (const GraphShapes::Curve& curve : shapes_.curves) label_fault(curve);
    for (const GraphShapes::Curve& curve : shapes_.shortcuts) label_shortcut(curve);
    for (const NodeId node : shapes_.nodes) label_score(node);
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
  // The radius of the node with its mark as a start or a goal.
  float reach(NodeId node) const {
    const std::string& name = graph_.nodes[node].name;
    if (ends_.is_goal(name)) return shapes_.radius * 1.2F + 3 * context_.scale;
    return shapes_.radius + (name == ends_.start ? 4.0F : 1.0F) * context_.scale;
  }

  Vec size_of(const std::string& words, const Type& type) const {
    if (words.empty()) return Vec(0);
    return glm::ceil(Vec(context_.canvas.text_width(words, type) + 3 * context_.scale, type.size));
  }

  void write(LabelKind kind, std::size_t owner, const Box& box, const std::string& words,
             const Type& type) {
    labels_.push_back({kind, owner, box});
    texts_.push_back({box, words, type});
  }

  // The label of an edge may stand apart, with a line to it, unless such lines would bury the
  // graph.
  std::optional<Box> or_farther(std::optional<Box> box, Vec owner, float radius, Vec size) {
    if (box || !is_small_ || is_crowded_ || shapes_.curves.size() > 2 * kSmallGraph ||
        !context_.viewport.box.contains(owner))
      return box;
    box = placer_.place_farther(owner, radius, size);
    if (box)
      draw_line(context_.canvas, owner + glm::normalize(box->middle() - owner) * radius,
                box->middle(), faded(context_.theme.muted, 0.45), context_.scale);
    return box;
  }

  std::optional<Box> place_along(const GraphShapes::Curve& curve, Vec size, bool may_leave_edge) {
    std::vector<Vec> middles;
    for (const float share : {0.5F, 0.42F, 0.58F, 0.34F, 0.66F, 0.26F, 0.74F})
      middles.push_back(curve.at(share));
    // On a short edge it would hide the edge.
    const Vec span = glm::abs(curve.points.back() - curve.points.front());
    const bool has_room = curve.points.size() > 2 || span.x > size.x + 12 * context_.scale ||
                          span.y > size.y + 12 * context_.scale;
    auto box = has_room ? placer_.place(middles, size) : std::nullopt;
    if (!box && (may_leave_edge || !has_room)) box = placer_.place_beside(curve.at(0.5F), 1, size);
    return may_leave_edge ? or_farther(box, curve.at(0.5F), 1, size) : box;
  }

  static std::string cost_words(double cost) {
    return cost >= 1000 ? number_text(cost) : fmt::format("{:.5g}", cost);
  }

  void label_shortcut(const GraphShapes::Curve& curve) {
    const std::string words = cost_words(marks_.shortcuts[curve.link].cost);
    const Type type = {size_, context_.theme.accent, true};
    if (const auto box = place_along(curve, size_of(words, type) + Vec(0.3F * size_, 0), true))
      write(LabelKind::Other, curve.link, *box, words, type);
  }

  void label_cost(const GraphShapes::Curve& curve, bool may_leave_edge) {
    const NamedGraph::Link& link = graph_.links[curve.link];
    const std::string words = cost_words(link.cost);
    const Type type = {size_, is_taken_out(marks_, link.from, link.to) ? context_.theme.muted
                                                                       : context_.theme.text};
    // A wider plate keeps a thick path from touching the digits.
    const auto box =
        place_along(curve, size_of(words, type) + Vec(0.3F * size_, 0), may_leave_edge);
    box ? write(LabelKind::Cost, curve.link, *box, words, type) : unlabelled_.push_back(&curve);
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
        context_.legend.add(&Layers::faults, Swatch::Square, context_.theme.bad,
                            "Overestimate: h > true cost");
        return {"h " + fault->inequality(), {size_, context_.theme.bad, true}};
      }
    }
    return {marks_.estimate ? marks_.estimate(node) : "", {size_, context_.theme.accent}};
  }

  // False if the node's name, with its h under it if `with_estimate`, has no place beside it.
  bool label_node(NodeId node, bool with_estimate) {
    const std::string name = shapes_.has_names_inside ? "" : shortened(graph_.nodes[node].name, 24);
    const Type bold = {size_, context_.theme.text, true};
    const auto [estimate, type] =
        with_estimate ? estimate_of(node) : std::pair(std::string(), bold);
    const Vec upper = size_of(name, bold);
    const Vec lower = size_of(estimate, type);
    const Vec size(std::max(upper.x, lower.x), upper.y + lower.y);
    if (size.y == 0) return true;
    const auto box = placer_.place_beside(place_of(node), reach(node), size);
    if (!box) return !context_.viewport.box.contains(place_of(node));
    const Vec top(box->middle().x, box->min.y);
    if (!name.empty())
      write(LabelKind::Name, node, {top - Vec(upper.x / 2, 0), top + Vec(upper.x / 2, upper.y)},
            name, bold);
    if (!estimate.empty())
      write(LabelKind::Estimate, node,
            {top + Vec(-lower.x / 2, upper.y), top + Vec(lower.x / 2, size.y)}, estimate, type);
    return true;
  }

  // Begins afresh, and returns the nodes whose names found no place.
  std::vector<NodeId> try_plan(const LabelPlacer& bare, const LabelPlan& plan) {
    placer_ = bare;
    labels_.clear();
    texts_.clear();
    unlabelled_.clear();
    size_ = plan.size;
    is_crowded_ = !plan.with_estimates || size_ < 9 * context_.scale;
    for (const GraphShapes::Curve& curve : shapes_.curves)
      plan.costs_first ? label_cost(curve, false) : unlabelled_.push_back(&curve);
    std::vector<NodeId> missing;
    for (const NodeId node : plan.order) {
      if (!label_node(node, plan.with_estimates)) missing.push_back(node);
    }
    return missing;
  }

  // Tries smaller and smaller fonts. Names that found no place choose first in the next try.
  bool fits_at_some_size(const LabelPlacer& bare, LabelPlan& plan, float usual, float least) {
    for (int shrunk = 0; shrunk == 0 || usual - static_cast<float>(shrunk) >= least; ++shrunk) {
      plan.size = usual - static_cast<float>(shrunk);
      const std::vector<NodeId> missing = try_plan(bare, plan);
      plan.unnamed = missing.size();
      if (missing.empty() || !is_small_) return true;
      std::ranges::stable_partition(plan.order,
                                    [&](NodeId node) { return contains(missing, node); });
      if (try_plan(bare, plan).empty()) {
        plan.unnamed = 0;
        return true;
      }
    }
    return false;
  }

  // A name never leaves its node. If a small graph is short of room, the font shrinks, then the
  // costs give way to the names, and at last h is left out.
  void label_nodes(LabelPlan& plan) {
    const LabelPlacer bare = placer_;
    const float usual = size_;
    const LabelPlan::View view = {
        context_.viewport.camera,  context_.viewport.box, context_.scale, &graph_, shapes_.nodes,
        marks_.estimate != nullptr};
    if (plan.view == view && try_plan(bare, plan).size() <= plan.unnamed) return;
    plan = {.view = view, .costs_first = is_small_, .order = shapes_.nodes};
    const float least = std::max(8.0F, std::round(6 * context_.scale));
    if (fits_at_some_size(bare, plan, usual, std::max(least, 0.7F * usual))) return;
    plan.costs_first = false;
    if (fits_at_some_size(bare, plan, usual, least)) return;
    plan.with_estimates = false;
    if (!fits_at_some_size(bare, plan, usual, least)) plan.unnamed = try_plan(bare, plan).size();
  }

  void label_score(NodeId node) {
    const std::string words = marks_.score ? marks_.score(node) : "";
    const Type type = {size_, context_.theme.warning, true};
    if (words.empty()) return;
    if (const auto box = placer_.place_beside(place_of(node), reach(node), size_of(words, type)))
      write(LabelKind::Other, node, *box, words, type);
  }

  const PaintContext& context_;
  const NamedGraph& graph_;
  const GraphEnds& ends_;
  const GraphShapes& shapes_;
  const GraphMarks& marks_;
  LabelPlacer placer_;
  float size_;
  bool is_small_;
  bool is_crowded_ = false;  // the names needed a much smaller font
  std::vector<GraphLabel> labels_;
  std::vector<Text> texts_;
  std::vector<const GraphShapes::Curve*> unlabelled_;  // whose costs are still to be placed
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
                                           const GraphMarks& marks, LabelPlan& plan) {
  if (!context.layers.numbers || shapes.nodes.size() > 120 || shapes.curves.size() > 400 ||
      context.cell_look() < (shapes.nodes.size() <= kSmallGraph ? 1.5F : 4))
    return {};
  return GraphLabeller(context, graph, ends, shapes, marks).paint(plan);
}

}  // namespace pathscope
