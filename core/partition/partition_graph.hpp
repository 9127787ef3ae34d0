// A map divided in some way other than into its cells, as a graph that any general search can run
// on.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "base/progress.hpp"
#include "geometry/isolines.hpp"
#include "space/maps/grid_graph.hpp"

namespace pathscope {

// One stage of a construction, to be drawn.
struct Stage {
  explicit Stage(std::string_view caption, bool keeps_earlier = true)
      : caption(caption), keeps_earlier(keeps_earlier) {}

  std::string caption;
  std::vector<Segment> outlines = {};
  std::vector<std::pair<Point, double>> discs = {};
  bool keeps_earlier;  // the stage before it stays in the picture
  bool shows_graph = false;
  const char* disc_name = "Node of the graph";  // the legend's name for the small discs
  const char* outline_name = nullptr;           // and for the outlines, if they need one
};

class PartitionGraph;
using SharedPartition = std::shared_ptr<const PartitionGraph>;

class PartitionGraph {
 public:
  struct Link {
    int to;
    Cost cost;
  };

  virtual ~PartitionGraph() = default;

  const std::shared_ptr<Path>& points() const { return points_; }
  std::span<const Link> links(int node) const {
    return std::span(links_).subspan(starts_[node], starts_[node + 1] - starts_[node]);
  }
  std::size_t edge_count() const { return links_.size() / 2; }
  const std::vector<Stage>& stages() const { return stages_; }

  // The nodes that a query's start or goal is joined to.
  virtual std::vector<Link> attach(Cell cell) const = 0;

  // Like attach(), with the costs from each node to the cell. They differ only on terrain.
  virtual std::vector<Link> attach_backward(Cell cell) const { return attach(cell); }
  // The cost of going from cell to cell without passing a node, if the partition allows that.
  virtual std::optional<Cost> direct(Cell /*from*/, Cell /*to*/) const { return std::nullopt; }

  // The path on the map from `start` through these nodes to `goal`.
  virtual Path trace(Cell start, std::span<const int> nodes, Cell goal) const;

  // The portals between consecutive nodes, if nodes are convex cells. The funnel algorithm then
  // pulls the path tight.
  virtual std::vector<Segment> corridor(std::span<const int> /*nodes*/) const { return {}; }

  // The partition of `graph`, which differs from this one's in the `changed` cells. Null if it must
  // be built from nothing. It does not read its own GridGraph, which may be gone.
  virtual SharedPartition after_changes(const GridGraph& /*graph*/,
                                        std::span<const Cell> /*changed*/) const {
    return nullptr;
  }

 protected:
  // `graph` must outlive the partition.
  explicit PartitionGraph(const GridGraph& graph) : graph_(graph) {}

  int add_node(Point point);
  void join(int one, int other, Cost there, Cost back) {
    pending_.push_back({one, other, there, back});
  }
  void join(int one, int other, Cost cost) { join(one, other, cost, cost); }
  void join(int one, int other) { join(one, other, cost_of({point(one), point(other)})); }
  void finish(std::string_view caption);

  Point point(int node) const { return (*points_)[node]; }
  Cost cost_of(const Path& path) const;
  std::optional<Cost> cost_in_sight(Cell from, Cell to) const;

  const GridGraph& graph_;
  std::vector<Stage> stages_;

 private:
  struct Join {
    int one;
    int other;
    Cost there;
    Cost back;
  };

  std::shared_ptr<Path> points_ = std::make_shared<Path>();
  std::vector<Join> pending_;
  std::vector<std::size_t> starts_;
  std::vector<Link> links_;
};

// Throws InputError if `count` is above `most`. Call it before doing the work.
void check_partition_size(double count, double most, std::string_view what);

// Returns contours(grid), and adds a stage that shows them. Throws InputError if they are too many.
std::vector<std::array<Cell, 2>> traced_contours(const Grid& grid, std::vector<Stage>& stages);

// The position of a cell's top left corner, which is how contours() gives its vertices.
inline Point corner_point(Cell corner) {
  return centre(corner) - 0.5;
}

}  // namespace pathscope
