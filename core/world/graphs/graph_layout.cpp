// Stress layout by stochastic gradient descent, after Zheng, Pawar and Goodman (2019): pairs of
// nodes are moved, again and again, toward their distance in the graph.
#include "world/graphs/graph_layout.hpp"

#include <numeric>

#include "base/random.hpp"
#include "geometry/path.hpp"

namespace pathscope {
namespace {

struct Spring {
  NodeId node;
  NodeId other;
  float length;
};

// Numbers of edges between nodes, whichever way the edges point.
class Hops {
 public:
  explicit Hops(const NamedGraph& graph) : neighbours_(graph.nodes.size()) {
    for (const NamedGraph::Link& link : graph.links) {
      neighbours_[link.from].push_back(link.to);
      neighbours_[link.to].push_back(link.from);
    }
  }

  // A node that cannot be reached counts as a little farther than any that can.
  std::vector<float> from(NodeId source) const {
    std::vector<float> hops(neighbours_.size(), -1);
    std::vector<NodeId> queue = {source};
    hops[source] = 0;
    for (std::size_t next = 0; next < queue.size(); ++next) {
      for (const NodeId other : neighbours_[queue[next]]) {
        if (hops[other] >= 0) continue;
        hops[other] = hops[queue[next]] + 1;
        queue.push_back(other);
      }
    }
    const float apart =
        std::max(hops[queue.back()] + 1, std::sqrt(static_cast<float>(hops.size())));
    std::ranges::replace(hops, -1.0F, apart);
    return hops;
  }

 private:
  std::vector<std::vector<NodeId>> neighbours_;
};

void relax_springs(Path& points, std::vector<Spring>& springs, double longest, Random& random) {
  constexpr int kRounds = 30;
  for (int round = 0; round < kRounds; ++round) {
    const double pace = std::pow(longest * longest, 1 - round / (kRounds - 1.0)) *
                        std::pow(0.05, round / (kRounds - 1.0));
    for (std::size_t left = springs.size(); left > 1; --left)
      std::swap(springs[left - 1], springs[random.below(static_cast<int>(left))]);
    for (const Spring& spring : springs) {
      const Point gap = points[spring.node] - points[spring.other];
      const double length = std::max(1e-6, glm::length(gap));
      const Point move = gap / length * (length - spring.length) / 2.0 *
                         std::min(1.0, pace / spring.length / spring.length);
      points[spring.node] -= move;
      points[spring.other] += move;
    }
  }
}

// A penalty for edges that cross, and a higher one for edges that run through a node.
int count_blemishes(const NamedGraph& graph, const Path& points) {
  const auto side = [&](const NamedGraph::Link& link, NodeId node) {
    return cross(points[link.to] - points[link.from], points[node] - points[link.from]);
  };
  int count = 0;
  for (const NamedGraph::Link& link : graph.links) {
    for (const NamedGraph::Link& other : graph.links)
      count += side(link, other.from) * side(link, other.to) < 0 &&
               side(other, link.from) * side(other, link.to) < 0;
    const Point along = points[link.to] - points[link.from];
    for (NodeId node = 0; node < points.size(); ++node) {
      const double share =
          glm::dot(points[node] - points[link.from], along) / glm::dot(along, along);
      if (share > 0.01 && share < 0.99 && std::abs(side(link, node)) < 0.17 * glm::length(along))
        count += 4;
    }
  }
  return count;
}

// A spring between every two nodes. A small graph gets the tidiest of several tries.
Path layout_by_all_pairs(const NamedGraph& graph, const Hops& hops) {
  std::vector<Spring> springs;
  for (NodeId node = 0; node < graph.nodes.size(); ++node) {
    const std::vector<float> lengths = hops.from(node);
    for (NodeId other = 0; other < node; ++other) springs.push_back({node, other, lengths[other]});
  }
  const double longest = std::ranges::max(springs, {}, &Spring::length).length;
  const int tries = graph.nodes.size() <= 60 && graph.links.size() <= 200 ? 24 : 1;
  Random random(1);
  std::pair<int, Path> best;
  for (int attempt = 0; attempt < tries; ++attempt) {
    Path points(graph.nodes.size());
    for (Point& point : points) point = {random.real(), random.real()};
    relax_springs(points, springs, longest, random);
    const int blemishes = tries > 1 ? count_blemishes(graph, points) : 0;
    if (attempt == 0 || blemishes < best.first) best = {blemishes, std::move(points)};
  }
  return best.second;
}

// For a large graph: a few nodes that lie far apart are laid out, and each other node goes where
// its distances to those fit best.
Path layout_by_pivots(const NamedGraph& graph, const Hops& hops) {
  constexpr NodeId kPivots = 16;
  std::vector<std::vector<float>> lengths;
  std::vector<Spring> springs;
  std::vector<float> nearest = hops.from(0);
  for (NodeId pivot = 0; pivot < kPivots; ++pivot) {
    const auto node = static_cast<NodeId>(std::ranges::max_element(nearest) - nearest.begin());
    for (NodeId earlier = 0; earlier < pivot; ++earlier)
      springs.push_back({pivot, earlier, std::max(1.0F, lengths[earlier][node])});
    lengths.push_back(hops.from(node));
    std::ranges::transform(nearest, lengths.back(), nearest.begin(),
                           [](float a, float b) { return std::min(a, b); });
  }
  Random random(1);
  Path pivots(kPivots);
  for (Point& point : pivots) point = {random.real(), random.real()};
  relax_springs(pivots, springs, std::ranges::max(springs, {}, &Spring::length).length, random);
  Path points(graph.nodes.size());
  for (NodeId node = 0; node < points.size(); ++node) {
    Point& point = points[node] = {random.real(), random.real()};
    for (int round = 0; round < 6; ++round) {
      Point sum(0);
      for (NodeId pivot = 0; pivot < kPivots; ++pivot) {
        const Point gap = point - pivots[pivot];
        sum += pivots[pivot] + gap * (lengths[pivot][node] / std::max(1e-6, glm::length(gap)));
      }
      point = sum / (1.0 * kPivots);
    }
    // Nodes with the same distances would otherwise hide each other.
    point += Point{random.real(), random.real()} * 0.6;
  }
  return points;
}

void turn_to_lie_flat(Path& points, NodeId leftmost) {
  const Point middle =
      std::accumulate(points.begin(), points.end(), Point(0)) / static_cast<double>(points.size());
  Point spread(0);
  for (Point& point : points) {
    point -= middle;
    spread += Point(point.x * point.x - point.y * point.y, 2 * point.x * point.y);
  }
  const double angle = std::atan2(spread.y, spread.x) / 2;
  Point across = unit_at(angle);
  if (leftmost != kNoNode && glm::dot(points[leftmost], across) > 0) across = -across;
  for (Point& point : points)
    point = {glm::dot(point, across), point.y * across.x - point.x * across.y};
}

}  // namespace

void lay_out(NamedGraph& graph, NodeId leftmost) {
  constexpr std::size_t kMostForAllPairs = 600;
  graph.has_positions = true;
  if (graph.nodes.size() < 2) return;
  const Hops hops(graph);
  Path points = graph.nodes.size() <= kMostForAllPairs ? layout_by_all_pairs(graph, hops)
                                                       : layout_by_pivots(graph, hops);
  turn_to_lie_flat(points, leftmost);
  for (std::size_t node = 0; node < points.size(); ++node) graph.nodes[node].at = points[node];
  rescale(graph);
}

void rescale(NamedGraph& graph) {
  const Bounds box = graph.bounds();
  const double extent = glm::distance(box.min, box.max);
  if (extent < 1e-12) {
    graph.has_positions &= graph.nodes.size() < 2;
    for (NamedGraph::Node& node : graph.nodes) node.at = Point(0);
    return;
  }
  std::vector<double> lengths;
  for (const NamedGraph::Link& link : graph.links) {
    if (const double length = graph.length(link); length > 0) lengths.push_back(length);
  }
  if (lengths.empty()) lengths = {extent / std::sqrt(graph.nodes.size())};
  const auto median = lengths.begin() + std::ssize(lengths) / 2;
  std::ranges::nth_element(lengths, median);
  constexpr double kWidest = 5e5;
  const double factor = std::min(kUsualLinkLength / *median, kWidest / extent);
  for (NamedGraph::Node& node : graph.nodes)
    node.at = glm::round((node.at - box.min) * factor * 100.0) / 100.0;
}

}  // namespace pathscope
