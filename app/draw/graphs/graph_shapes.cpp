#include "draw/graphs/graph_shapes.hpp"

#include <map>

#include "base/text.hpp"

namespace pathscope {
namespace {

std::vector<Vec> loop_at(Vec middle, float radius, int number) {
  const float size = radius * (0.9F + 0.5F * static_cast<float>(number)) + 4;
  std::vector<Vec> points;
  for (int index = 0; index <= 24; ++index) {
    const float angle = 0.2618F * static_cast<float>(index);
    const Vec point = middle + Vec(std::sin(angle), std::cos(angle) - 1.15F) * size;
    if (glm::distance(point, middle) >= radius) points.push_back(point);
  }
  return points;
}

// `bend` is how far its middle lies to the side.
std::vector<Vec> curve_between(Vec from, Vec to, float bend, float radius) {
  const float length = glm::distance(from, to);
  if (length <= 2 * radius + 1) return {from, to};
  const Vec control = (from + to) / 2.0F + Vec(from.y - to.y, to.x - from.x) / length * 2.0F * bend;
  from += glm::normalize(control - from) * radius;
  to += glm::normalize(control - to) * radius;
  const int pieces = bend == 0 ? 1 : 10;
  std::vector<Vec> points;
  for (int index = 0; index <= pieces; ++index) {
    const float share = static_cast<float>(index) / static_cast<float>(pieces);
    points.push_back(glm::mix(glm::mix(from, control, share), glm::mix(control, to, share), share));
  }
  return points;
}

// Each bends to the side on which it keeps farthest from other nodes, and stays in view.
void add_shortcuts(GraphShapes& shapes, const Viewport& viewport, const NamedGraph& graph,
                   const GraphMarks& marks) {
  for (std::size_t index = 0; index < marks.shortcuts.size(); ++index) {
    const GraphMarks::Shortcut& shortcut = marks.shortcuts[index];
    const Vec from = viewport.to_screen(graph.nodes[shortcut.from].at);
    const Vec to = viewport.to_screen(graph.nodes[shortcut.to].at);
    const auto room = [&](const std::vector<Vec>& points) {
      // Its label needs room too.
      if (!viewport.box.grown(-shapes.radius).contains(points[points.size() / 2])) return 0.0F;
      float least = 3 * shapes.radius;
      for (const NodeId node : shapes.nodes) {
        if (node == shortcut.from || node == shortcut.to) continue;
        for (const Vec point : points)
          least = std::min(least, glm::distance(point, viewport.to_screen(graph.nodes[node].at)));
      }
      return least;
    };
    const auto bent = [&](float share) {
      return curve_between(from, to, share * glm::distance(from, to), shapes.radius);
    };
    // Two one-way shortcuts between the same nodes must not bend to the same side.
    std::vector<Vec> points = bent(0.14F);
    for (const float share :
         {shortcut.is_one_way ? 0.2F : -0.14F, 0.26F, shortcut.is_one_way ? 0.08F : -0.26F}) {
      if (shapes.nodes.size() <= 100 && room(bent(share)) > room(points)) points = bent(share);
    }
    shapes.shortcuts.push_back({index, std::move(points)});
  }
}

bool is_short_name(std::string_view name) {
  return shortened(name, 3) == name;
}

}  // namespace

Vec GraphShapes::Curve::at(float share) const {
  const float place = share * static_cast<float>(points.size() - 1);
  const auto first = std::min(static_cast<std::size_t>(place), points.size() - 2);
  return glm::mix(points[first], points[first + 1], place - static_cast<float>(first));
}

std::pair<float, bool> node_size(const PaintContext& context, const NamedGraph& graph) {
  const bool inside = context.cell_look() >= 10 && graph.nodes.size() < 1000 &&
                      std::ranges::all_of(graph.nodes, is_short_name, &NamedGraph::Node::name);
  return {inside ? context.sized(0.7F, 12, 20) : context.sized(0.45F, 2, 10), inside};
}

std::optional<GraphShapes> shapes_of(const PaintContext& context, const NamedGraph& graph,
                                     const GraphMarks& marks) {
  constexpr std::size_t kMostShapes = 3000;
  GraphShapes shapes;
  std::tie(shapes.radius, shapes.has_names_inside) = node_size(context, graph);
  const Viewport& viewport = context.viewport;
  const Bounds seen = {viewport.to_world(viewport.box.min - shapes.radius),
                       viewport.to_world(viewport.box.max + shapes.radius)};
  for (NodeId node = 0; node < graph.nodes.size(); ++node) {
    if (seen.contains(graph.nodes[node].at)) shapes.nodes.push_back(node);
    if (shapes.nodes.size() > kMostShapes) return std::nullopt;
  }
  std::map<std::pair<NodeId, NodeId>, std::vector<std::size_t>> bundles;
  for (std::size_t index = 0, count = 0; index < graph.links.size(); ++index) {
    const NamedGraph::Link& link = graph.links[index];
    const Bounds box = Bounds::between(graph.nodes[link.from].at, graph.nodes[link.to].at);
    if (box.max.x < seen.min.x || box.min.x > seen.max.x || box.max.y < seen.min.y ||
        box.min.y > seen.max.y)
      continue;
    bundles[std::minmax(link.from, link.to)].push_back(index);
    if (++count > kMostShapes) return std::nullopt;
  }
  for (const auto& [ends, links] : bundles) {
    const Vec from = viewport.to_screen(graph.nodes[ends.first].at);
    const Vec to = viewport.to_screen(graph.nodes[ends.second].at);
    const float apart = std::min(26 * context.scale, glm::distance(from, to) / 4);
    for (int number = 0; const std::size_t link : links) {
      const float bend =
          apart * (static_cast<float>(number) - static_cast<float>(links.size() - 1) / 2);
      std::vector<Vec> points = ends.first == ends.second
                                    ? loop_at(from, shapes.radius, number)
                                    : curve_between(from, to, bend, shapes.radius);
      if (graph.links[link].from != ends.first) std::ranges::reverse(points);
      shapes.curves.push_back({link, std::move(points)});
      ++number;
    }
  }
  add_shortcuts(shapes, viewport, graph, marks);
  return shapes;
}

}  // namespace pathscope
