#include "search/any_angle/any_angle.hpp"

#include "search/sentence_context.hpp"

namespace pathscope {

namespace {

// Whether this step found the event's parent in sight of its node.
bool was_in_sight(const SentenceContext& context, const Event& event) {
  const Log& log = context.log;
  for (auto index = log.checks_until(context.step - 1).checks;
       index < log.checks_until(context.step).checks; ++index) {
    const Check& check = log.checks()[index];
    if (check.from == event.parent && check.to == event.node) return check.clear;
  }
  return false;
}

}  // namespace

bool AnyAngle::skips_closed(NodeId node, const Edge& edge) const {
  const bool closed = nodes_.closed(edge.to);
  report_.note({closed ? EventKind::IsClosed : EventKind::Considered, kForward, edge.to, node,
                nodes_.g(node) + edge.cost});
  return closed;
}

void AnyAngle::relax_checking(NodeId node, const Edge& edge) {
  if (skips_closed(node, edge)) return;
  const NodeId parent = nodes_.parent(node);
  const Cost via_node = nodes_.g(node) + edge.cost;
  const auto via_parent = parent == kNoNode ? std::nullopt : check_sight(parent, edge.to, via_node);
  if (via_parent && (!graph_.has_terrain() || is_no_dearer(*via_parent, via_node))) {
    frontier_.offer(edge, parent, *via_parent);
  } else {
    frontier_.offer(edge, node, via_node);
  }
}

// On terrain, computing a segment's cost is as much work as checking sight. So the segment is
// assumed to have the same cost per unit of length as the path through `node`.
Cost AnyAngle::assumed_g(NodeId parent, NodeId node, const Edge& edge) const {
  const Cell far = graph_.cell(parent);
  if (!graph_.has_terrain()) return nodes_.g(parent) + line_cost(far, edge.cell);
  const Point bend = centre(graph_.cell(node));
  const double shortening =
      glm::distance(centre(far), centre(edge.cell)) /
      (glm::distance(centre(far), bend) + glm::distance(bend, centre(edge.cell)));
  const Cost by_bend = nodes_.g(node) + edge.cost - nodes_.g(parent);
  return nodes_.g(parent) + static_cast<Cost>(static_cast<double>(by_bend) * shortening);
}

[[gnu::flatten]] bool AnyAngle::relax_assuming(NodeId node, const Edge& edge) {
  if (skips_closed(node, edge)) return false;
  const NodeId parent = nodes_.parent(node);
  if (parent == kNoNode) return frontier_.offer(edge, node, edge.cost);
  return frontier_.offer(edge, parent, assumed_g(parent, node, edge), true);
}

bool AnyAngle::verify(NodeId node) {
  if (!nodes_.assumed(node)) return true;
  const std::optional<Cost> straight = check_sight(nodes_.parent(node), node, 0);
  if (straight &&
      (!graph_.has_terrain() || std::abs(*straight - nodes_.g(node)) < kUnitCost / 10'000))
    return true;
  NodeId best = kNoNode;
  Cost best_g = kInfiniteCost;
  for (const Edge edge : graph_.edges(node)) {
    if (!nodes_.closed(edge.to) || nodes_.g(edge.to) + edge.cost >= best_g) continue;
    best = edge.to;
    best_g = nodes_.g(edge.to) + edge.cost;
  }
  if (straight && is_no_dearer(*straight, best_g))
    std::tie(best, best_g) = std::pair(nodes_.parent(node), *straight);
  frontier_.change_parent(EventKind::Repaired, node, best, best_g);
  return false;
}

std::optional<Cost> AnyAngle::check_sight(NodeId from, NodeId to, Cost otherwise) {
  const bool clear = look(from, to);
  const EventKind kind = clear ? EventKind::SightClear : EventKind::SightBlocked;
  // On terrain, a segment through a wall has no defined cost.
  if (!clear && (graph_.has_terrain() || !report_.wants_notes())) {
    report_.note({kind, kForward, to, from});
    return std::nullopt;
  }
  const Cost g =
      nodes_.g(from) + (graph_.has_terrain()
                            ? leg_cost(graph_.ground(), graph_.cell(from), graph_.cell(to))
                            : line_cost(graph_.cell(from), graph_.cell(to)));
  report_.note({kind, kForward, to, from, g, 0, otherwise});
  return clear ? std::optional(g) : std::nullopt;
}

AlgorithmInfo like_theta(AlgorithmInfo own) {
  own.space = NeededSpace::Grid;
  own.path = PathForm::Legs;
  own.is_best_first = true;
  own.settings.insert(own.settings.end(), {"heuristic", "weight", "tie_break"});
  own.guarantee = [](const GuaranteeContext& context) {
    if (context.has_terrain)
      return unbounded_because(
          "It tries few parents, and on terrain the cheapest way can bend anywhere.");
    return unbounded_because(
        context.overestimate.value_or(1e300) * context.settings.weight > 1
            ? "It turns only at centres of cells, and its estimates exceed the straight line."
            : "It is usually near the true shortest, but turns only at centres of cells and tries "
              "few parents.");
  };
  return own;
}

std::string describe_new_parent(const SentenceContext& context, const Event& event) {
  if (event.kind != EventKind::Repaired && event.kind != EventKind::Updated) return {};
  const Event before = context.before();
  const std::string change =
      fmt::format("g goes from {} to {}", cost_text(before.g), cost_text(event.g));
  if (event.kind == EventKind::Updated)
    return fmt::format("Its grandparent {} sees it and becomes its parent: {}.",
                       context.name(event.parent), change);
  if (event.parent == before.parent)
    return fmt::format("The leg from {} to {} is priced by what it crosses: {}.",
                       context.name(event.parent), context.name(event.node), change);
  if (was_in_sight(context, before))
    return fmt::format("The leg from {} to {} crosses costly ground, so it gets parent {} and {}.",
                       context.name(before.parent), context.name(event.node),
                       context.name(event.parent), change);
  return fmt::format("{} cannot see {}, so it gets parent {} and {}.", context.name(before.parent),
                     context.name(event.node), context.name(event.parent), change);
}

std::string describe_lazy(const SentenceContext& context, const Event& event) {
  if (event.kind != EventKind::Expanded) return describe_new_parent(context, event);
  const EventKind before = context.before().kind;
  if (before != EventKind::Repaired && before != EventKind::Updated) return {};
  if (context.line_by_line)
    return fmt::format("Close {}, now with {}.", context.name(event.node), context.score(event));
  const EventId change = context.log.record(context.id).previous();
  const Event taken = context.log.event(context.log.record(change).previous());
  return fmt::format("Expand {}: lowest {}. {}", context.name(event.node), context.score(taken),
                     context.describe(change));
}

}  // namespace pathscope
