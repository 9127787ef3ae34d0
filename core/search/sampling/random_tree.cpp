#include "search/sampling/random_tree.hpp"

#include <utility>

namespace pathscope {

OwnSetting step_length_setting() {
  return {
      automatic_at_zero(as_length({"step_length", "Step length",
                                   "The furthest that the tree grows at once. At 0 it is "
                                   "automatic: a twelfth of the diagonal of the box round the free "
                                   "cells. Otherwise it is at least a hundredth of a cell.",
                                   0, 1e5, 15},
                                  5)),
      0};
}

OwnSetting goal_bias_setting() {
  return {{"goal_bias", "Goal bias", "The share of the samples that are the goal itself.", 0, 1},
          0.05};
}

Guarantee by_keeping_first_path(const GuaranteeContext& /*context*/) {
  return incomplete_because(
      "More samples make a path more likely, but it keeps the first, however long.");
}

RandomTree::RandomTree(const Spot& root, const Bounds& region, Lane lane)
    : lane_(lane), index_(region), spots_{root}, lengths_{0}, links_(1) {
  index_.add(root.at);
}

std::vector<NodeId> RandomTree::route_to(int node) const {
  std::vector<NodeId> route;
  for (; node != kNone; node = parent(node)) route.push_back(spots_[node].id);
  std::ranges::reverse(route);
  return route;
}

int RandomTree::add(const Spot& spot, int parent) {
  const auto node = static_cast<int>(size());
  index_.add(spot.at);
  spots_.push_back(spot);
  lengths_.emplace_back();
  links_.emplace_back();
  hang(node, parent);
  return node;
}

void RandomTree::hang(int node, int parent) {
  Links& links = links_[node];
  links.leg = glm::distance(spots_[parent].at, spots_[node].at);
  links.parent = parent;
  links.next_sibling = std::exchange(links_[parent].first_child, node);
  lengths_[node] = lengths_[parent] + links.leg;
}

const std::vector<int>& RandomTree::rewire(int node, int parent) {
  int* link = &links_[links_[node].parent].first_child;
  while (*link != node) link = &links_[*link].next_sibling;
  *link = links_[node].next_sibling;
  hang(node, parent);
  lowered_.assign(1, node);
  for (std::size_t next = 0; next < lowered_.size(); ++next) {
    const int above = lowered_[next];
    for (int child = links_[above].first_child; child != kNone;
         child = links_[child].next_sibling) {
      lengths_[child] = lengths_[above] + links_[child].leg;
      lowered_.push_back(child);
    }
  }
  return lowered_;
}

TreeSampler::TreeSampler(const Problem& problem)
    : Sampler(problem),
      tree_(start(), free_.extent(), kForward),
      step_length_(step_length_setting().in(problem.settings) > 0
                       ? std::max(0.01, step_length_setting().in(problem.settings))
                       : glm::distance(free_.extent().min, free_.extent().max) / 12) {}

std::optional<TreeSampler::Extension> TreeSampler::extend(const RandomTree& tree,
                                                          const Spot& target) {
  const auto [nearest, distance] = nearest_to(tree, target);
  const Spot from = tree.spot(nearest);
  report_.note({sampling::kNearest, tree.lane(), target.id, from.id, length_note(distance)});
  const bool reaches = distance <= step_length_;
  const Spot to =
      reaches ? target : spot_at(from.at + (target.at - from.at) * (step_length_ / distance));
  report_.note({sampling::kSteered, tree.lane(), to.id, from.id,
                length_note(std::min(distance, step_length_)), 0, 0, reaches});
  if (!check_edge(from, to, tree.lane())) return std::nullopt;
  return Extension{nearest, to};
}

Event TreeSampler::event_of(EventKind kind, const RandomTree& tree, int node) const {
  return {kind, tree.lane(), tree.spot(node).id, tree.spot(tree.parent(node)).id,
          cost_of(tree.length_to(node))};
}

int TreeSampler::add(RandomTree& tree, const Spot& spot, int parent) {
  const int node = tree.add(spot, parent);
  report_added(event_of(EventKind::Opened, tree, node));
  return node;
}

std::optional<TreeSampler::Extension> TreeSampler::explore(double goal_bias) {
  const int from = std::exchange(near_goal_, RandomTree::kNone);
  if (from == RandomTree::kNone) return extend(tree_, draw(goal_bias));
  report_.note(
      {.kind = sampling::kAimed, .node = goal_, .parent = tree_.spot(from).id, .assumed = true});
  if (!check_edge(tree_.spot(from), goal())) return std::nullopt;
  return Extension{from, goal()};
}

void TreeSampler::look_for_goal_from(int node) {
  if (glm::distance(tree_.spot(node).at, goal().at) <= step_length_) near_goal_ = node;
}

}  // namespace pathscope
