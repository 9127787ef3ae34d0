#include "geometry/triangulation.hpp"

#include <boost/multiprecision/cpp_int.hpp>

namespace pathscope {
namespace {

std::int64_t turn(Cell a, Cell b, Cell c) {
  return std::int64_t{b.x - a.x} * (c.y - a.y) - std::int64_t{b.y - a.y} * (c.x - a.x);
}

}  // namespace

bool in_circle(Cell a, Cell b, Cell c, Cell point) {
  const auto term = [&](Cell lifted, Cell one, Cell other) {
    const auto [x, y] = lifted - point;
    return boost::multiprecision::int128_t(std::int64_t{x} * x + std::int64_t{y} * y) *
           turn(point, one, other);
  };
  return term(a, b, c) + term(b, c, a) + term(c, a, b) > 0;
}

Triangulation::Triangulation(Cell size)
    : points_{{-1, -1}, {size.x + 1, -1}, size + Cell{1, 1}, {-1, size.y + 1}},
      leaving_(4),
      edges_(6) {
  write_triangle(0, {{{0}, {1}, {2, 3}}});
  write_triangle(1, {{{0, 2}, {2}, {3}}});
}

void Triangulation::write_triangle(int triangle, const std::array<HalfEdge, 3>& edges) {
  for (int id = 3 * triangle; const HalfEdge& edge : edges) {
    edges_[id] = edge;
    leaving_[edge.origin] = id;
    if (edge.twin != kNone) edges_[edge.twin].twin = id;
    ++id;
  }
}

// A half-edge of the triangle that holds the point: the one that it lies on, if any. Starting each
// test at a random edge keeps the walk from circling among constrained edges.
int Triangulation::locate(Cell point) {
  for (int triangle = last_;;) {
    int on = 3 * triangle;
    int beyond = kNone;
    for (int tried = 0, edge = on + random_.below(3); tried < 3 && beyond == kNone;
         ++tried, edge = next(edge)) {
      const std::int64_t side = turn(origin(edge), origin(next(edge)), point);
      if (side < 0) beyond = twin(edge);
      if (side == 0) on = edge;
    }
    if (beyond == kNone) return on;
    triangle = beyond / 3;
  }
}

int Triangulation::insert(Cell point) {
  const int edge = locate(point);
  last_ = edge / 3;
  for (const int corner : {edge, next(edge), next(next(edge))}) {
    if (origin(corner) == point) return edges_[corner].origin;
  }
  points_.push_back(point);
  leaving_.push_back(kNone);
  const int vertex = static_cast<int>(points_.size()) - 1;
  const int across = twin(edge);
  if (turn(origin(edge), origin(next(edge)), point) != 0) {
    write_fan(vertex, {edges_[edge], edges_[next(edge)], edges_[next(next(edge))]}, {edge / 3});
  } else {
    write_fan(vertex,
              {edges_[next(edge)], edges_[next(next(edge))], edges_[next(across)],
               edges_[next(next(across))]},
              {edge / 3, across / 3});
  }
  return vertex;
}

// Fills a hole with triangles from its rim to a vertex within it, in the given slots and new ones.
void Triangulation::write_fan(int middle, const std::vector<HalfEdge>& rim,
                              std::vector<int> triangles) {
  while (triangles.size() < rim.size()) {
    triangles.push_back(half_edge_count() / 3);
    edges_.resize(edges_.size() + 3);
  }
  std::vector<int> suspects;
  for (std::size_t index = 0, count = rim.size(); index < count; ++index) {
    const std::size_t after = (index + 1) % count;
    const std::size_t before = (index + count - 1) % count;
    write_triangle(triangles[index], {rim[index],
                                      {rim[after].origin, 3 * triangles[after] + 2},
                                      {middle, 3 * triangles[before] + 1}});
    suspects.push_back(3 * triangles[index]);
  }
  restore_delaunay(std::move(suspects));
}

// Lawson's flips. Each suspect is the first half-edge of a triangle, and faces the new vertex.
void Triangulation::restore_delaunay(std::vector<int> suspects) {
  while (!suspects.empty()) {
    const int edge = suspects.back();
    suspects.pop_back();
    const int across = twin(edge);
    if (across == kNone || edges_[edge].fixed) continue;
    if (!in_circle(origin(edge), origin(edge + 1), origin(edge + 2), origin(next(next(across)))))
      continue;
    const HalfEdge to_middle = edges_[edge + 1];
    const HalfEdge from_middle = edges_[edge + 2];
    const HalfEdge to_far = edges_[next(across)];
    const HalfEdge from_far = edges_[next(next(across))];
    const int other = across / 3;
    write_triangle(edge / 3, {to_far, {from_far.origin}, from_middle});
    write_triangle(other, {from_far, to_middle, {from_middle.origin, edge + 1}});
    suspects.insert(suspects.end(), {edge, 3 * other});
  }
}

int Triangulation::edge_between(int from, int to) const {
  int edge = leaving_[from];
  do {
    if (edges_[next(edge)].origin == to) return edge;
    edge = twin(next(next(edge)));
  } while (edge != leaving_[from]);
  return kNone;
}

void Triangulation::constrain(int from, int to) {
  if (const int edge = edge_between(from, to); edge != kNone) {
    edges_[edge].fixed = edges_[twin(edge)].fixed = true;
    return;
  }
  // An edge of length 1 is always there: no other lattice point lies in the circle round it.
  last_ = leaving_[from] / 3;
  const Cell sum = points_[from] + points_[to];
  const int middle = insert({sum.x / 2, sum.y / 2});
  constrain(from, middle);
  constrain(middle, to);
}

}  // namespace pathscope
