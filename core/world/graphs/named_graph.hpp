// A graph whose nodes have names, as people draw them or keep them in files.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "base/memory/memory_limits.hpp"
#include "base/text.hpp"
#include "geometry/shape.hpp"

namespace pathscope {

constexpr std::size_t kMostGraphLinks = 3 * kMostGraphNodes;
// The highest cost of one edge, and the highest h that can be typed.
constexpr double kDearestEdge = 1e7;
constexpr double kHighestEstimate = 5e8;
// How long an edge is usually drawn, in the units of positions.
constexpr double kUsualLinkLength = 5;

struct NamedGraph {
  struct Node {
    std::string name;
    Point at = {0, 0};
    std::optional<double> h = {};
    friend bool operator==(const Node&, const Node&) = default;
  };
  // An edge as it is drawn or listed. Unless it is one-way, a search may take it in both
  // directions.
  struct Link {
    NodeId from;
    NodeId to;
    double cost = 1;
    bool is_one_way = false;
    friend bool operator==(const Link&, const Link&) = default;
  };

  std::vector<Node> nodes;  // in the order of their names, which all differ
  std::vector<Link> links;
  bool has_positions = false;
  bool costs_follow_length = false;

  // kNoNode if no node has this name.
  NodeId find(std::string_view name) const;
  // The distance between the link's two nodes, as they are drawn.
  double length(const Link& link) const {
    return glm::distance(nodes[link.from].at, nodes[link.to].at);
  }
  bool has_estimates() const;
  bool has_one_way_links() const { return std::ranges::any_of(links, &Link::is_one_way); }
  // The bounding box of the nodes.
  Bounds bounds() const;
  // Restores the order of `nodes`, and renumbers the links. Call it after adding or renaming nodes.
  void sort_by_name();

  friend bool operator==(const NamedGraph&, const NamedGraph&) = default;
};

// Where a search of a graph begins and ends, by name.
struct GraphEnds {
  std::string start;  // empty for none
  std::vector<std::string> goals = {};
  std::vector<std::string> goals_of_h = {};  // the goals that the nodes' h was typed for

  bool is_goal(std::string_view name) const { return contains(goals, name); }
  bool h_is_for_goals() const {
    return goals_of_h.empty() || std::ranges::is_permutation(goals, goals_of_h);
  }
  friend bool operator==(const GraphEnds&, const GraphEnds&) = default;
};

// These throw InputError, with the cause and the line.
void check_graph_size(std::size_t nodes, std::size_t links, int line = 0);
void check_node_name(std::string_view name, int line = 0);
double edge_cost_in(std::string_view text, int line = 0);
double estimate_in(std::string_view text, int line = 0);

// Collects a graph whose nodes come in any order. It throws InputError beyond the limits.
class GraphBuilder {
 public:
  // The node of that name, which is added if it is new. Its number lasts until finish().
  NodeId node(std::string_view name, int line);
  bool has(const std::string& name) const;
  void link(const NamedGraph::Link& link, int line);
  void place(NodeId node, Point at);

  NamedGraph::Node& operator[](NodeId node) { return graph_.nodes[node]; }
  std::size_t node_count() const { return graph_.nodes.size(); }
  const std::vector<NamedGraph::Node>& nodes() const { return graph_.nodes; }
  std::size_t placed_count() const { return std::ranges::count(is_placed_, true); }
  std::vector<NamedGraph::Link>& links() { return graph_.links; }

  // The graph has positions only if every node was placed.
  NamedGraph finish();

 private:
  // Where the node number for this name is kept. It holds kNoNode for a new name.
  NodeId& entry_for(std::string_view name);

  NamedGraph graph_;
  std::unordered_map<std::string, NodeId> by_name_;
  // Large graphs mostly have numbers for names, and an index is much quicker than a hash.
  std::vector<NodeId> by_number_;
  std::vector<bool> is_placed_;
};

}  // namespace pathscope
