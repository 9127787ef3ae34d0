#include "draw/graphs/graph_painter.hpp"

#include <set>

#include "draw/maps/map_painter.hpp"

namespace pathscope {
namespace {

using NodePairs = std::set<std::pair<NodeId, NodeId>>;

NodePairs steps_along(const std::vector<NodeId>& nodes) {
  NodePairs pairs;
  for (std::size_t index = 1; index < nodes.size(); ++index)
    pairs.emplace(nodes[index - 1], nodes[index]);
  return pairs;
}

// Of parallel edges, a search takes the cheapest. They lie side by side among the curves.
bool is_taken(const NamedGraph& graph, std::span<const GraphShapes::Curve> curves,
              std::size_t index, const std::function<bool(NodeId, NodeId)>& takes) {
  constexpr std::size_t kReach = 8;
  const NamedGraph::Link& link = graph.links[curves[index].link];
  const auto is_best_from = [&](NodeId from, NodeId to) {
    for (std::size_t other = index - std::min(index, kReach);
         other < std::min(curves.size(), index + kReach); ++other) {
      const NamedGraph::Link& rival = graph.links[curves[other].link];
      if (leads(rival, from, to) && std::pair(rival.cost, other) < std::pair(link.cost, index))
        return false;
    }
    return true;
  };
  return (takes(link.from, link.to) && is_best_from(link.from, link.to)) ||
         (!link.is_one_way && takes(link.to, link.from) && is_best_from(link.to, link.from));
}

void draw_curve(const PaintContext& context, std::vector<Vec> points, bool is_one_way,
                Colour colour, float width) {
  const Vec tip = points.back();
  const float length = glm::distance(points.end()[-2], tip);
  const float head =
      std::min(context.sized(0.5F, 3, 11) + width, glm::distance(points.front(), tip) / 2 + 4);
  if (is_one_way && length > 0) {
    const Vec along = (tip - points.end()[-2]) / length;
    draw_arrow(context.canvas, tip - along * head, tip, colour, width, head);
    points.back() = tip - along * std::min(length, head * 0.8F);
  }
  context.canvas.polyline(points, colour, width);
}

bool leads_from_parent(const GraphMarks& marks, NodeId from, NodeId to) {
  return marks.state(to).parent == from || marks.state(from).backward_parent == to;
}

bool has_shortcut(const GraphMarks& marks, NodeId from, NodeId to) {
  return std::ranges::any_of(marks.shortcuts,
                             [&](const auto& shortcut) { return leads(shortcut, from, to); });
}

void paint_shortcuts(const PaintContext& context, const GraphShapes& shapes,
                     const GraphMarks& marks) {
  const Theme& theme = context.theme;
  const NodePairs path = steps_along(marks.path);
  const float width = context.sized(0.09F, 1, 1.8F);
  for (const auto& [index, points] : shapes.shortcuts) {
    const GraphMarks::Shortcut& shortcut = marks.shortcuts[index];
    const auto either_way = [&](const auto& holds) {
      return holds(shortcut.from, shortcut.to) ||
             (!shortcut.is_one_way && holds(shortcut.to, shortcut.from));
    };
    std::pair look = {
        is_taken_out(marks, shortcut.from, shortcut.to) ? faded(theme.accent, 0.25) : theme.accent,
        1.2F};
    if (shortcut.is_new || leads(shortcut, marks.looked_at.first, marks.looked_at.second)) {
      look = {theme.accent, 3};
    } else if (either_way([&](NodeId from, NodeId to) { return path.contains({from, to}); })) {
      look = {theme.path, 3};
      context.legend.add(Swatch::Line, theme.path, marks.path_label);
    } else if (context.layers.parents && either_way([&](NodeId from, NodeId to) {
                 return leads_from_parent(marks, from, to);
               })) {
      look = {theme.scan, 2};
    }
    draw_dashes(context.canvas, points, look.first, look.second * width, context.viewport.box);
    if (shortcut.is_one_way)
      draw_curve(context, {points.end() - 2, points.end()}, true, look.first, look.second * width);
    context.legend.add(Swatch::Dashes, theme.accent, "Shortcut");
  }
}

void paint_graph_edges(const PaintContext& context, const NamedGraph& graph,
                       const GraphShapes& shapes, const GraphMarks& marks) {
  const Theme& theme = context.theme;
  NodePairs path = steps_along(marks.path);
  std::erase_if(path,
                [&](const auto& step) { return has_shortcut(marks, step.first, step.second); });
  const NodePairs shortest = steps_along(marks.shortest);
  const float width = context.sized(0.09F, 1, 1.8F);
  // Where a shortcut joins the same nodes as an edge, it is the cheaper.
  const auto to_parent = [&](NodeId from, NodeId to) {
    return leads_from_parent(marks, from, to) && !has_shortcut(marks, from, to);
  };
  for (std::size_t index = 0; index < shapes.curves.size(); ++index) {
    const std::vector<Vec>& points = shapes.curves[index].points;
    const NamedGraph::Link& link = graph.links[shapes.curves[index].link];
    const auto is_among = [&](const NodePairs& pairs) {
      return is_taken(graph, shapes.curves, index,
                      [&](NodeId from, NodeId to) { return pairs.contains({from, to}); });
    };
    if (fault_along(link, marks) != nullptr) {
      context.canvas.polyline(points, faded(theme.bad, 0.3), 7 * width);
      context.legend.add(&Layers::faults, Swatch::Square, faded(theme.bad, 0.3),
                         "Inconsistent: h > cost + next h");
    }
    if (leads(link, marks.looked_at.first, marks.looked_at.second)) {
      draw_curve(context, points, link.is_one_way, theme.accent, 3 * width);
    } else if (is_among(path)) {
      draw_curve(context, points, link.is_one_way, theme.path, 3 * width);
      context.legend.add(Swatch::Line, theme.path, marks.path_label);
    } else if (marks.state && context.layers.parents &&
               is_taken(graph, shapes.curves, index, to_parent)) {
      draw_curve(context, points, link.is_one_way, theme.scan, 2 * width);
      context.legend.add(&Layers::parents, Swatch::Line, theme.scan, "Edge from the parent");
    } else {
      draw_curve(
          context, points, link.is_one_way,
          mix(theme.ground, theme.muted, is_taken_out(marks, link.from, link.to) ? 0.2 : 0.65),
          width);
    }
    if (!is_among(shortest)) continue;
    draw_dashes(context.canvas, points, theme.text, 2 * width, context.viewport.box);
    context.legend.add(&Layers::shortest, Swatch::Dashes, theme.text, "Shortest path");
  }
}

void paint_graph_ends(const PaintContext& context, const GraphWorld& world, float radius) {
  const auto place_of = [&](const std::string& name) {
    const NodeId node = world.graph->find(name);
    return node == kNoNode ? std::nullopt
                           : std::optional(context.viewport.to_screen(world.graph->nodes[node].at));
  };
  for (const std::string& goal : world.ends.goals) {
    if (const auto at = place_of(goal))
      draw_diamond(context.canvas, *at, radius * 1.3F + 4 * context.scale, context.theme.goal);
  }
  if (const auto at = place_of(world.ends.start)) {
    context.canvas.disc(*at, radius + 4 * context.scale, context.theme.start);
    context.legend.add(Swatch::Disc, context.theme.start, "Start");
  }
  if (!world.ends.goals.empty()) context.legend.add(Swatch::Diamond, context.theme.goal, "Goal");
}

// An open node is a square, so that it differs in more than its colour.
void paint_graph_node(const PaintContext& context, Vec at, const GraphShapes& shapes,
                      const GraphMarks::State& state) {
  const Colour fill = over(context.theme.ground, state.colour);
  const float rim = context.sized(0.08F, 0.8F, 1.5F);
  if (state.is_open) {
    const Box box = Box{at, at}.grown(shapes.radius * 0.88F);
    context.canvas.fill(box, context.theme.text, shapes.radius * 0.3F);
    context.canvas.fill(box.grown(-rim), fill, shapes.radius * 0.25F);
  } else {
    context.canvas.disc(
        at, shapes.radius,
        mix(context.theme.ground, context.theme.muted, state.is_taken_out ? 0.3 : 1));
    context.canvas.disc(at, shapes.radius - rim, fill);
  }
}

// Draws the part of a line that lies within the raster, with no more than about `most` pixels.
void plot_line(Raster& raster, Vec from, Vec to, Colour colour, float most) {
  const Vec size(raster.width, raster.height);
  if (glm::any(glm::lessThan(glm::max(from, to), Vec(0))) ||
      glm::any(glm::greaterThanEqual(glm::min(from, to), size)))
    return;
  const Vec span = glm::abs(to - from);
  const int steps = 1 + static_cast<int>(std::min(std::max(span.x, span.y), most));
  const Vec stride = (to - from) / static_cast<float>(steps);
  for (int step = 0; step <= steps; ++step, from += stride) {
    if (from.x >= 0 && from.y >= 0 && from.x < size.x && from.y < size.y)
      raster.pixels[static_cast<int>(from.y) * raster.width + static_cast<int>(from.x)] = colour;
  }
}

Path places_of(const NamedGraph& graph, const std::vector<NodeId>& nodes) {
  Path path(nodes.size());
  std::ranges::transform(nodes, path.begin(), [&](NodeId node) { return graph.nodes[node].at; });
  return path;
}

}  // namespace

void GraphPainter::paint_as_pixels(const PaintContext& context, const GraphWorld& world,
                                   const GraphMarks& marks) {
  const NamedGraph& graph = *world.graph;
  const Viewport& viewport = context.viewport;
  const std::tuple look = {viewport.camera, viewport.box, &context.theme, context.layers,
                           marks.version};
  if (std::exchange(look_, look) != look || graph_.lock() != world.graph) {
    graph_ = world.graph;
    raster_.width = std::max(1, static_cast<int>(viewport.box.size().x));
    raster_.height = std::max(1, static_cast<int>(viewport.box.size().y));
    raster_.pixels.assign(std::size_t{1} * raster_.width * raster_.height, context.theme.ground);
    ++raster_.version;
    const Colour plain = mix(context.theme.ground, context.theme.muted, 0.4);
    std::vector<std::pair<Vec, Colour>> dots(graph.nodes.size());
    std::vector<Vec> open;
    for (NodeId node = 0; node < dots.size(); ++node) {
      const GraphMarks::State state = marks.state ? marks.state(node) : GraphMarks::State();
      dots[node] = {viewport.to_screen(graph.nodes[node].at) - viewport.box.min,
                    state.colour.a == 0
                        ? plain
                        : mix(state.colour, context.theme.scan, state.is_open ? 0 : 0.45)};
      if (state.is_open) open.push_back(dots[node].first);
    }
    const float most = std::max(8.0F, 3e6F / static_cast<float>(graph.links.size() + 1));
    for (const NamedGraph::Link& link : graph.links)
      plot_line(raster_, dots[link.from].first, dots[link.to].first, dots[link.from].second, most);
    for (const Vec at : open) {
      for (const float down : {-1.0F, 0.0F, 1.0F})
        plot_line(raster_, at + Vec(-1, down), at + Vec(1, down), context.theme.open, 2);
    }
  }
  context.canvas.image(
      raster_, {viewport.box.min, viewport.box.min + Vec(raster_.width, raster_.height)}, false);
  paint_path(context, places_of(graph, marks.path), context.theme.path, marks.path_label);
  paint_dashed_path(context, places_of(graph, marks.shortest), context.theme.text, "Shortest path");
  paint_graph_ends(context, world, 3 * context.scale);
}

DrawnGraph GraphPainter::paint(const PaintContext& context, const GraphWorld& world,
                               const GraphMarks& marks) {
  const NamedGraph& graph = *world.graph;
  context.canvas.fill(context.viewport.box, context.theme.ground, 6 * context.scale);
  std::optional<GraphShapes> shapes = shapes_of(context, graph, marks);
  if (!shapes) {
    paint_as_pixels(context, world, marks);
    return {context.viewport, 4 * context.scale};
  }
  paint_graph_ends(context, world, shapes->radius);
  paint_graph_edges(context, graph, *shapes, marks);
  paint_shortcuts(context, *shapes, marks);
  for (const NodeId node : shapes->nodes) {
    const Vec at = context.viewport.to_screen(graph.nodes[node].at);
    paint_graph_node(context, at, *shapes, marks.state ? marks.state(node) : GraphMarks::State());
    if (node == marks.current)
      context.canvas.ring(at, shapes->radius, context.theme.path, 3 * context.scale);
    const std::string& name = graph.nodes[node].name;
    if (shapes->has_names_inside)
      draw_text(context.canvas, at, {0.5F, 0.5F}, name,
                {shapes->radius * (name.size() > 2 ? 0.85F : 1.15F), context.theme.text, true});
  }
  if (marks.current != kNoNode)
    context.legend.add(Swatch::Ring, context.theme.path, "Current node");
  std::vector<GraphLabel> labels =
      paint_graph_labels(context, graph, world.ends, *shapes, marks, label_plan_);
  return {context.viewport, shapes->radius, std::move(shapes->curves), std::move(labels)};
}

void paint_node_ring(const PaintContext& context, const NamedGraph& graph, const NodeKey& key,
                     Colour colour) {
  const NodeId node = graph.find(key.name);
  if (node == kNoNode) return;
  context.canvas.ring(context.viewport.to_screen(graph.nodes[node].at),
                      node_size(context, graph).first + 6 * context.scale, colour,
                      2.5F * context.scale);
}

}  // namespace pathscope
