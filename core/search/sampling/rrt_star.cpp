// RRT* (Karaman and Frazzoli, 2011): each new node takes the best parent nearby, and becomes the
// parent of the neighbours that it serves better. It uses all its samples.
#include "search/each_algorithm.hpp"
#include "search/sampling/point_buckets.hpp"
#include "search/sampling/random_tree.hpp"

namespace pathscope {
namespace {

class RrtStar final : public TreeSampler {
 public:
  explicit RrtStar(const Problem& problem)
      : TreeSampler(problem), goal_bias_(goal_bias_setting().in(problem.settings)) {
    buckets_.add(start().at);
  }

  std::vector<NodeId> best_route() const override { return outcome_.best_nodes(); }

 private:
  // Three points in line must not count as a saving.
  static constexpr double kLeastSaving = 1e-9;

  bool has_goal() const { return goal_node_ != RandomTree::kNone; }

  void grow() override {
    if (const auto extension = explore(has_goal() ? 0 : goal_bias_)) {
      find_near(extension->to);
      report_.note({sampling::kNear, kForward, extension->to.id, kNoNode, length_note(radius_), 0,
                    std::ssize(near_)});
      const int node = add(tree_, extension->to, choose_parent(*extension));
      buckets_.add(extension->to.at);
      near_of_.reset();
      rewire_through(node);
      if (extension->to.id == goal_) goal_node_ = node;
      has_goal() ? keep_if_better() : look_for_goal_from(node);
    }
    if (has_work_left()) return;
    has_goal() ? succeed(tree_.route_to(goal_node_)) : run_out();
  }

  void find_near(const Spot& spot) {
    if (near_of_ == spot.at) return;
    near_of_ = spot.at;
    radius_ = near_radius(tree_.size(), step_length_);
    near_ = buckets_.within(spot.at, radius_);
  }

  // Once the tree fills the map, the sample itself becomes the new node, and one query gives both
  // its neighbours and the nearest of them.
  PointIndex::Found nearest_to(const RandomTree& tree, const Spot& target) override {
    find_near(target);
    if (near_.empty()) return TreeSampler::nearest_to(tree, target);
    return std::ranges::min(near_, {}, &PointIndex::Found::distance);
  }

  // Edges are checked from the cheapest on, so most are never checked.
  int choose_parent(const Extension& extension) {
    const auto& [nearest, spot] = extension;
    const double by_nearest =
        tree_.length_to(nearest) + glm::distance(tree_.spot(nearest).at, spot.at);
    const auto note = [&](EventKind kind, int parent, double length) {
      report_.note({kind, kForward, extension.to.id, tree_.spot(parent).id, cost_of(length), 0,
                    cost_of(by_nearest)});
    };
    // As in PointBuckets, all are written and some kept, to spare a branch.
    offers_.resize(near_.size());
    std::size_t count = 0;
    for (const auto& [node, distance] : near_) {
      const double length = tree_.length_to(node) + distance;
      offers_[count] = {length, node};
      count += length < by_nearest - kLeastSaving;
    }
    offers_.resize(count);
    while (!offers_.empty()) {
      const auto best = std::ranges::min_element(offers_);
      const auto [length, node] = *best;
      const bool clear = is_clear(tree_.spot(node), spot);
      note(clear ? sampling::kParentChosen : sampling::kParentBlocked, node, length);
      if (clear) return node;
      *best = offers_.back();
      offers_.pop_back();
    }
    note(sampling::kParentChosen, nearest, by_nearest);
    return nearest;
  }

  void rewire_through(int parent) {
    for (const auto& [node, distance] : near_) {
      const double length = tree_.length_to(parent) + distance;
      if (length >= tree_.length_to(node) - kLeastSaving) continue;
      if (is_clear(tree_.spot(parent), tree_.spot(node))) {
        report_lowered(tree_.rewire(node, parent));
      } else {
        report_.note({sampling::kRewiringBlocked, kForward, tree_.spot(node).id,
                      tree_.spot(parent).id, cost_of(length), 0, cost_of(tree_.length_to(node))});
      }
    }
  }

  void report_lowered(std::span<const int> nodes) {
    if (!report_.listening()) return;
    report_.change(event_of(EventKind::Improved, tree_, nodes.front()));
    for (const int below : nodes.subspan(1))
      report_.change_in_bulk(event_of(EventKind::Updated, tree_, below));
    if (nodes.size() > 1)
      report_.note({.kind = sampling::kLowered,
                    .node = tree_.spot(nodes.front()).id,
                    .against = std::ssize(nodes) - 1});
  }

  void keep_if_better() {
    const double length = tree_.length_to(goal_node_);
    if (length >= best_length_) return;
    best_length_ = length;
    const std::vector<NodeId> route = tree_.route_to(goal_node_);
    outcome_.solutions.push_back({.step = outcome_.steps + 1,
                                  .expanded = outcome_.expanded + 1,
                                  .weight = 1,
                                  .cost = length * to_real(graph_.least_cost(0)),
                                  .bound = 0,
                                  .path = path_through(route),
                                  .nodes = route,
                                  .samples = outcome_.samples});
  }

  double goal_bias_;
  int goal_node_ = RandomTree::kNone;
  double best_length_ = 1e300;
  PointBuckets buckets_;
  std::optional<Point> near_of_;  // what `near_` holds the neighbours of, until the tree grows
  double radius_ = 0;
  std::span<const PointIndex::Found> near_;
  std::vector<std::pair<double, int>> offers_;
};

}  // namespace

AlgorithmInfo rrt_star_info() {
  using enum EventKind;
  using namespace sampling;
  return like_a_sampler(
      {.id = "rrt-star",
       .label = "RRT*",
       .summary =
           "A random tree that keeps rewiring itself, so that its path gets shorter and shorter.",
       .start = make_search<RrtStar>,
       .guarantee =
           [](const GuaranteeContext&) {
             return incomplete_because(
                 "Its path tends to the shortest as the samples grow, but no number of them is "
                 "sure to find one.");
           },
       .own_settings = {goal_bias_setting(), step_length_setting(), near_radius_setting()},
       .pseudocode = {
           {"the tree is the start alone", {Started}},
           {"for each sample q, or the goal when near:", {kSampled, kAimed}},
           {"  n ← the node nearest to q", {kNearest}},
           {"  m ← one step from n toward q", {kSteered}},
           {"  if the edge n–m collides: skip q", {kClear, kBlocked}},
           {"  find the nodes near m", {kNear}},
           {"  p ← lowest g(p) + distance, if clear", {kParentBlocked, kParentChosen}},
           {"  add m, with parent p", {Opened}},
           {"  rewire those that are cheaper through m", {Improved, kRewiringBlocked}},
           {"    and lower g of their descendants", {kLowered}},
           {"return the goal's path, or give up", {Found, Stopped}},
       }});
}

}  // namespace pathscope
