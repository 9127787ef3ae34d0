#include "views/search/graphs/graph_tools.hpp"

#include "world/graphs/graph_edits.hpp"

namespace pathscope {
namespace {

float distance_to_piece(Vec point, Vec from, Vec to) {
  const float share =
      glm::dot(point - from, to - from) / std::max(1e-6F, glm::dot(to - from, to - from));
  return glm::distance(point, glm::mix(from, to, std::clamp(share, 0.0F, 1.0F)));
}

void choose_end(GraphWorld& world, Tool tool, const std::string& name, bool only) {
  if (tool == Tool::Start) {
    world.ends.start = name;
    return;
  }
  std::vector<std::string> goals = only ? std::vector<std::string>() : world.ends.goals;
  if (std::erase(goals, name) == 0) goals.push_back(name);
  set_goals(world, std::move(goals));
}

Point within_limits(Point at) {
  return snapped(glm::clamp(at, -9e5, 9e5));
}

}  // namespace

NodeId GraphTools::node_at(const NamedGraph& graph, Point at) const {
  double reach = std::max(10.0F, drawn.radius + 3) / drawn.viewport.camera.zoom;
  NodeId nearest = kNoNode;
  for (NodeId node = 0; node < graph.nodes.size(); ++node) {
    const Point gap = glm::abs(graph.nodes[node].at - at);
    if (gap.x < reach && gap.y < reach && glm::length(gap) < reach)
      std::tie(nearest, reach) = std::pair(node, glm::length(gap));
  }
  return nearest;
}

const GraphLabel* GraphTools::label_at(Point at) const {
  const auto found = std::ranges::find_if(drawn.labels, [&](const GraphLabel& label) {
    return label.kind != GraphLabel::Kind::Other &&
           label.box.grown(2).contains(drawn.viewport.to_screen(at));
  });
  return found == drawn.labels.end() ? nullptr : &*found;
}

std::optional<std::size_t> GraphTools::link_at(const NamedGraph& graph, Point at) const {
  float reach = 6;
  std::optional<std::size_t> nearest;
  for (const auto& [link, points] : drawn.curves) {
    for (std::size_t end = 1; end < points.size() && link < graph.links.size(); ++end) {
      const float distance =
          distance_to_piece(drawn.viewport.to_screen(at), points[end - 1], points[end]);
      if (distance < reach) std::tie(nearest, reach) = std::pair(link, distance);
    }
  }
  return nearest;
}

void GraphTools::type_into(const NamedGraph& graph, GraphLabel::Kind kind, std::size_t owner,
                           Point at) {
  if (kind == GraphLabel::Kind::Cost && owner < graph.links.size()) field = {kind, "", owner, at};
  if (kind != GraphLabel::Kind::Cost && owner < graph.nodes.size())
    field = {kind, graph.nodes[owner].name, 0, graph.nodes[owner].at};
}

void GraphTools::remove_at(Document& document, Point at) const {
  const auto graph = document.scene().as<GraphWorld>().graph;
  const GraphLabel* label = label_at(at);
  const NodeId node = node_at(*graph, at);
  const bool is_cost = label != nullptr && label->kind == GraphLabel::Kind::Cost &&
                       label->owner < graph->links.size();
  const auto link = is_cost ? std::optional(label->owner) : link_at(*graph, at);
  document.edit([&](Scene& scene) {
    if (node != kNoNode) return remove_node(scene.as<GraphWorld>(), graph->nodes[node].name);
    if (link) remove_link(scene.as<GraphWorld>(), *link);
  });
}

// The edge is made afresh for each place of the mouse. Where it ends on no node, it gets a new one.
Gesture GraphTools::drawing(GraphWorld world, NodeId first, Point at, bool is_one_way) {
  const std::string from =
      first != kNoNode ? world.graph->nodes[first].name : add_node(world, within_limits(at));
  return [this, world, from, is_one_way, may_loop = first != kNoNode, has_left = false](
             Scene& changed, Point to) mutable {
    GraphWorld& edited = changed.as<GraphWorld>();
    edited = world;
    const NodeId source = world.graph->find(from);
    const NodeId target = node_at(*world.graph, to);
    const bool is_far =
        glm::distance(to, world.graph->nodes[source].at) * drawn.viewport.camera.zoom >
        2.5 * std::max(10.0F, drawn.radius);
    has_left |= is_far;
    if (target == source ? !has_left || !may_loop : target == kNoNode && !is_far)
      return type_into(*world.graph, GraphLabel::Kind::Name, source, to);
    add_link(
        edited, from,
        target != kNoNode ? world.graph->nodes[target].name : add_node(edited, within_limits(to)),
        is_one_way);
    field.reset();
    if (!edited.graph->costs_follow_length)
      type_into(*edited.graph, GraphLabel::Kind::Cost, world.graph->links.size(),
                (world.graph->nodes[source].at + to) / 2.0);
  };
}

// A click without a drag opens the field for the node's name.
Gesture GraphTools::moving(const NamedGraph& graph, NodeId node, Point at) {
  type_into(graph, GraphLabel::Kind::Name, node, at);
  return [this, own = graph.nodes[node], at](Scene& changed, Point to) {
    if (field && glm::distance(at, to) * drawn.viewport.camera.zoom < 4) return;
    field.reset();
    move_node(changed.as<GraphWorld>(), own.name, within_limits(own.at + to - at));
  };
}

Gesture GraphTools::press(const Editor& editor, Document& document, Point at, bool secondary) {
  field.reset();
  document.end_gesture();
  const auto graph = document.scene().as<GraphWorld>().graph;
  const NodeId node = node_at(*graph, at);
  if ((editor.tool == Tool::Start || editor.tool == Tool::Goal) && node != kNoNode)
    document.edit([&](Scene& scene) {
      choose_end(scene.as<GraphWorld>(), editor.tool, graph->nodes[node].name, secondary);
    });
  const bool draws = editor.tool == Tool::Draw || editor.tool == Tool::OneWay;
  if ((!draws && editor.tool != Tool::MoveNode) || graph->nodes.size() > kMostEditedNodes)
    return nullptr;
  if (secondary) {
    remove_at(document, at);
  } else if (node != kNoNode) {
    return draws ? drawing(document.scene().as<GraphWorld>(), node, at, editor.tool == Tool::OneWay)
                 : moving(*graph, node, at);
  } else if (const GraphLabel* label = label_at(at)) {
    type_into(*graph, label->kind, label->owner, at);
  } else if (const auto link = link_at(*graph, at); link && editor.tool == Tool::OneWay) {
    document.edit([&](Scene& scene) { turn_link(scene.as<GraphWorld>(), *link); });
  } else if (link) {
    type_into(*graph, GraphLabel::Kind::Cost, *link, at);
  } else if (draws) {
    return drawing(document.scene().as<GraphWorld>(), kNoNode, at, editor.tool == Tool::OneWay);
  }
  // While a gesture lasts, the field waits: it would lose the keyboard to the mouse.
  return [](Scene&, Point) {};
}

}  // namespace pathscope
