// A tree that grows toward random points, and the planners that have one.
#pragma once

#include <optional>

#include "search/sampling/point_index.hpp"
#include "search/sampling/sampler.hpp"

namespace pathscope {

// Nodes are numbered as they are added. The root is 0.
class RandomTree {
 public:
  static constexpr int kNone = -1;

  RandomTree(const Spot& root, const Bounds& region, Lane lane);

  Lane lane() const { return lane_; }
  std::size_t size() const { return spots_.size(); }
  PointIndex::Found nearest(Point to) const { return index_.nearest(to); }
  const Spot& spot(int node) const { return spots_[node]; }
  int parent(int node) const { return links_[node].parent; }
  // The length of the path through the tree from the root to `node`.
  double length_to(int node) const { return lengths_[node]; }
  std::vector<NodeId> route_to(int node) const;

  int add(const Spot& spot, int parent);
  // Gives `node` a new parent. Returns the nodes whose path has become shorter: `node`, and then
  // all its descendants. The list is valid until the next call.
  const std::vector<int>& rewire(int node, int parent);

 private:
  struct Links {
    double leg = 0;
    int parent = kNone;
    int first_child = kNone;
    int next_sibling = kNone;
  };

  void hang(int node, int parent);

  Lane lane_;
  PointIndex index_;
  std::vector<Spot> spots_;
  std::vector<double> lengths_;
  std::vector<Links> links_;
  std::vector<int> lowered_;
};

class TreeSampler : public Sampler {
 protected:
  // A clear edge from a node of the tree.
  struct Extension {
    int from;
    Spot to;
  };

  explicit TreeSampler(const Problem& problem);

  virtual PointIndex::Found nearest_to(const RandomTree& tree, const Spot& target) {
    return tree.nearest(target.at);
  }
  // One step from the tree's nearest node toward the target, if that is clear.
  std::optional<Extension> extend(const RandomTree& tree, const Spot& target);
  int add(RandomTree& tree, const Spot& spot, int parent);
  Event event_of(EventKind kind, const RandomTree& tree, int node) const;

  // For a planner with one tree. Extends toward a new sample, or to the goal if
  // look_for_goal_from() has just found it within one step.
  std::optional<Extension> explore(double goal_bias);
  void look_for_goal_from(int node);
  bool has_work_left() const { return has_samples_left() || near_goal_ != RandomTree::kNone; }

  RandomTree tree_;  // from the start
  const double step_length_;

 private:
  int near_goal_ = RandomTree::kNone;
};

OwnSetting step_length_setting();
OwnSetting goal_bias_setting();
Guarantee by_keeping_first_path(const GuaranteeContext& context);

}  // namespace pathscope
