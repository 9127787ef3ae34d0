#include "space/maps/tangent_space.hpp"

#include "geometry/path.hpp"

namespace pathscope {
namespace {

constexpr double kSameNormal = 1e-9;

Point square_to(Point vector) {
  return {vector.y, -vector.x};
}

}  // namespace

// Whether the normal `to` comes less than half a turn after `from`, going round the peg.
bool TangentSpace::Peg::is_ahead(Point from, Point to) const {
  return side * glm::dot(to, square_to(from)) < kSameNormal;
}

TangentSpace::TangentSpace(const GridGraph& graph, Cell start, Cell goal)
    : PointSpace(graph, start, goal), scan_(free_space().walls(), CornerScan::kNoGoal) {
  const double clearance = free_space().clearance();
  for (const Shape& shape : free_space().shapes()) {
    const bool is_round = shape.kind == Shape::Kind::Circle;
    for (const Point middle : is_round ? shape.points : shape.outline())
      shape_pegs_.push_back({middle, clearance + (is_round ? shape.radius : 0)});
  }
  if (!shape_pegs_.empty()) all_corners_ = scan_.all_corners();
}

const std::vector<TangentSpace::Tangent>& TangentSpace::tangents_from(const Peg& peg) {
  const auto [entry, is_new] = tangents_.try_emplace(peg.key());
  std::vector<Tangent>& tangents = entry->second;
  if (!is_new) return tangents;
  const auto add_both_ways = [&](Peg to) {
    for (const double side : {1, -1}) {
      to.side = side;
      add_tangent(peg, to, tangents);
    }
  };
  add_tangent(peg, {centre(goal_), 0}, tangents);
  std::ranges::for_each(shape_pegs_, add_both_ways);
  // The disc sweeps the line between two corners that it touches, so they see each other.
  const bool can_scan = peg.radius == 0 || peg.wall != Cell{};
  for (const HalfPoint corner : can_scan ? scan_.all_round(half_point(peg.middle)) : all_corners_)
    add_both_ways({point_of(corner), free_space().clearance(), 1, scan_.wall_at(corner)});
  return tangents;
}

void TangentSpace::add_tangent(const Peg& from, const Peg& to, std::vector<Tangent>& tangents) {
  const Point between = to.middle - from.middle;
  const double across = from.side * from.radius - to.side * to.radius;
  const double squared = glm::dot(between, between);
  if (squared == 0 || squared < across * across - 1e-9) return;
  const double along = std::sqrt(std::max(0.0, squared - across * across));
  const Point normal = square_to(glm::normalize(along * between - across * square_to(between)));
  const Point leaving = normal * from.side;
  const Point arriving = normal * to.side;
  if (!from.faces(leaving) || !to.faces(arriving) ||
      !free_space().fits_along(from.at(leaving), to.at(arriving)))
    return;
  if (to.radius > 0) arrivals_.push_back({to, arriving});
  tangents.push_back({leaving, to.radius > 0 ? add(to.at(arriving)) : goal()});
}

bool TangentSpace::bend(const Peg& peg, Point from, Point to, Path& path) const {
  constexpr double kFiveDegrees = 0.0873;
  constexpr double kShortestLeg = 0.01;
  // Legs that turn by this little stand out from their arc by less than rounding does.
  constexpr double kFinestTurn = 1e-5;
  const double chord = glm::distance(from, to);
  if (chord < kSameNormal) return true;
  if (peg.is_ahead(from, to) &&
      (chord < kFiveDegrees || (chord < 1 && chord * peg.radius < kShortestLeg))) {
    const Point turn = peg.at((from + to) / (1 + glm::dot(from, to)));
    if (free_space().fits_along(peg.at(from), turn) && free_space().fits_along(turn, peg.at(to))) {
      path.push_back(turn);
      return true;
    }
    if (chord < kFinestTurn) return false;
  }
  const Point middle = square_to(to - from) * (peg.side / chord);
  return free_space().fits(peg.at(middle)) && bend(peg, from, middle, path) &&
         bend(peg, middle, to, path);
}

void TangentSpace::list_edges(NodeId node, Direction /*direction*/, std::vector<Edge>& edges) {
  const auto add_edge = [&](NodeId to, double length) {
    // Rounding up keeps the Euclidean heuristic consistent.
    edges.push_back(
        {to, {}, static_cast<Cost>(length * static_cast<double>(graph_.least_cost(0))) + 1});
  };
  const auto [peg, normal] = node == start() ? Arrival{{centre(start_), 0}, {0, 0}} : arrival(node);
  std::vector<std::pair<double, Tangent>> in_order;
  for (const Tangent& tangent : tangents_from(peg)) {
    const double chord = glm::distance(normal, tangent.leaving);
    if (node == start()) {
      add_edge(tangent.to, glm::distance(peg.middle, position(tangent.to)));
    } else if (const bool ahead = peg.is_ahead(normal, tangent.leaving);
               ahead || peg.wall == Cell{}) {
      in_order.emplace_back(ahead ? chord : 4 - chord, tangent);
    }
  }
  std::ranges::stable_sort(in_order, {}, &std::pair<double, Tangent>::first);

  double round_peg = 0;
  Point reached = normal;
  for (const auto& [turn, tangent] : in_order) {
    Path arc = {peg.at(reached)};
    if (!bend(peg, reached, tangent.leaving, arc)) return;
    reached = tangent.leaving;
    arc.push_back(peg.at(reached));
    round_peg += path_length(arc);
    add_edge(tangent.to, round_peg + glm::distance(arc.back(), position(tangent.to)));
  }
}

Path TangentSpace::path_through(std::span<const NodeId> nodes) const {
  Path path = {centre(start_)};
  for (std::size_t index = 1; index + 1 < nodes.size(); ++index) {
    const auto& [peg, normal] = arrival(nodes[index]);
    const Tangent& next =
        *std::ranges::find(tangents_.at(peg.key()), nodes[index + 1], &Tangent::to);
    const std::size_t before = path.size();
    bend(peg, normal, next.leaving, path);
    if (path.size() == before) path.push_back(peg.at(normal));
  }
  path.push_back(centre(goal_));
  return turning_points(path);
}

}  // namespace pathscope
