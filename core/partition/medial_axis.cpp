// The part of the Voronoi diagram of the walls' outlines that runs through free space without
// touching a wall.
#include <deque>
#include <unordered_map>

#include <boost/polygon/voronoi.hpp>

#include "geometry/path.hpp"
#include "geometry/shape.hpp"
#include "partition/builders.hpp"
#include "space/maps/free_space.hpp"
#include "space/maps/sight.hpp"

namespace pathscope {
namespace {

using Diagram = boost::polygon::voronoi_diagram<double>;

// Boost's builder has no way to be stopped, but it tells its output of every edge that it makes.
struct ReportingDiagram : Diagram {
  Progress* progress = nullptr;

  template <class... Arguments>
  auto _insert_new_edge(const Arguments&... arguments) {  // NOLINT(readability-identifier-naming)
    if (num_edges() % 1024 == 0) report(progress, 0);
    return Diagram::_insert_new_edge(arguments...);
  }
};

class MedialAxis final : public PartitionGraph {
 public:
  MedialAxis(const GridGraph& graph, Progress* progress)
      : PartitionGraph(graph), pieces_(traced_contours(graph.ground(), stages_)) {
    boost::polygon::default_voronoi_builder builder;
    for (const auto& [from, to] : pieces_) builder.insert_segment(from.x, from.y, to.x, to.y);
    ReportingDiagram diagram;
    diagram.progress = progress;
    builder.construct(&diagram);
    stages_.emplace_back(
        "Find the places that are equally far from two outlines: their Voronoi diagram.");
    stages_.emplace_back(
        "Keep the lines that touch no wall. The largest free circle at "
        "each point gives its clearance.",
        false);
    std::vector<int> nodes;
    for (const auto& vertex : diagram.vertices())
      nodes.push_back(add_place(place_of(vertex), site_of(*vertex.incident_edge())));
    for (const auto& edge : diagram.edges()) {
      report(progress, static_cast<double>(&edge - diagram.edges().data()) /
                           static_cast<double>(diagram.num_edges()));
      if (!edge.is_finite() || !edge.is_primary() || edge.twin() < &edge) continue;
      const Segment ends = {place_of(*edge.vertex0()), place_of(*edge.vertex1())};
      const int from = nodes[edge.vertex0() - diagram.vertices().data()];
      const int to = nodes[edge.vertex1() - diagram.vertices().data()];
      if (from >= 0 || to >= 0) stages_[1].outlines.push_back(ends);
      if (from >= 0 && to >= 0) add_road(from, to, site_of(edge), site_of(*edge.twin()));
    }
    finish("These roads are the graph.");
  }

  std::vector<Link> attach(Cell cell) const override {
    const auto [node, way] = way_to_axis(cell);
    if (way.empty()) return {};
    return {{node, cost_of(way)}};
  }

  Path trace(Cell start, std::span<const int> nodes, Cell goal) const override {
    if (nodes.empty()) return {centre(start)};
    Path path = way_to_axis(start).second;
    for (const int node : nodes) path.push_back(point(node));
    const Path last = way_to_axis(goal).second;
    path.insert(path.end(), last.rbegin(), last.rend());
    return turning_points(path);
  }

 private:
  static Point place_of(const Diagram::vertex_type& vertex) {
    return Point(vertex.x(), vertex.y()) - 0.5;
  }

  // A piece of outline, or one of its ends as a segment of no length.
  Segment site_of(const Diagram::edge_type& edge) const {
    const auto [from, to] = pieces_[edge.cell()->source_index()];
    if (edge.cell()->contains_segment()) return {corner_point(from), corner_point(to)};
    const Point end = corner_point(
        edge.cell()->source_category() == boost::polygon::SOURCE_CATEGORY_SEGMENT_START_POINT ? from
                                                                                              : to);
    return {end, end};
  }

  // Returns the new node, or -1 for a place on or within a wall.
  int add_place(Point place, const Segment& site) {
    const double clearance = glm::distance(place, nearest_on_segment(place, site[0], site[1]));
    if (clearance < 0.1 || std::max(std::abs(place.x), std::abs(place.y)) > kLongestSide ||
        !graph_.ground().is_free(cell_at(place)))
      return -1;
    stages_[2].discs.emplace_back(place, clearance);
    const int node = add_node(place);
    for (const Point shift :
         {Point(0), Point(-0.5), Point(0.5), Point(-0.5, 0.5), Point(0.5, -0.5)}) {
      const Cell cell = cell_at(place + shift);
      if (!graph_.grid().is_free(cell) || !fits_along(centre(cell), place)) continue;
      node_in_cell_.emplace(graph_.node(cell), node);
      break;
    }
    return node;
  }

  bool fits_along(Point from, Point to) const {
    return graph_.free_space() == nullptr || graph_.free_space()->fits_along(from, to);
  }

  // Halves the road until its pieces are short beside their clearance. Between a corner and a wall
  // it is a parabola, which the pieces then follow.
  void add_road(int from, int to, Segment site, Segment other) {
    if (other[0] == other[1]) std::swap(site, other);
    const bool curved = site[0] == site[1] && other[0] != other[1];
    const double clearance = std::min(stages_[2].discs[from].second, stages_[2].discs[to].second);
    const double length = glm::distance(point(from), point(to));
    if (length < (curved ? 0.7 : 4) * clearance) {
      if (fits_along(point(from), point(to))) return join(from, to);
      // The agent may yet fit along the parabola itself.
      if (!curved || length < 0.02 || !fits_along(point(from), point(from)) ||
          !fits_along(point(to), point(to)))
        return;
    }
    Point middle = (point(from) + point(to)) / 2.0;
    if (curved) {
      const Point foot = nearest_on_segment(middle, other[0], other[1]);
      const Point up = glm::normalize(middle - foot);
      middle = foot +
               up * (glm::dot(site[0] - foot, site[0] - foot) / (2 * glm::dot(site[0] - foot, up)));
    }
    const int node = add_place(middle, site);
    add_road(from, node, site, other);
    add_road(node, to, site, other);
  }

  // Breadth first to the nearest cell that holds a node, and then as straight as sight allows.
  std::pair<int, Path> way_to_axis(Cell cell) const {
    std::unordered_map<NodeId, NodeId> parents = {{graph_.node(cell), kNoNode}};
    std::deque<NodeId> waiting = {graph_.node(cell)};
    for (; !waiting.empty() && !node_in_cell_.contains(waiting.front()); waiting.pop_front()) {
      for (const Edge edge : graph_.edges(waiting.front(), 15)) {
        if (parents.emplace(edge.to, waiting.front()).second) waiting.push_back(edge.to);
      }
    }
    if (waiting.empty()) return {};
    const int node = node_in_cell_.at(waiting.front());
    Path way = {point(node), centre(graph_.cell(waiting.front()))};
    for (NodeId at = waiting.front(); parents[at] != kNoNode; at = parents[at]) {
      if (!passes(graph_, cell_at(way.back()), graph_.cell(parents[at])))
        way.push_back(centre(graph_.cell(at)));
    }
    way.push_back(centre(cell));
    return {node, {way.rbegin(), way.rend()}};
  }

  std::vector<std::array<Cell, 2>> pieces_;
  std::unordered_map<NodeId, int> node_in_cell_;
};

}  // namespace

SharedPartition build_medial_axis(const GridGraph& graph, const SearchSettings& /*settings*/,
                                  Progress* progress) {
  return std::make_shared<MedialAxis>(graph, progress);
}

}  // namespace pathscope
