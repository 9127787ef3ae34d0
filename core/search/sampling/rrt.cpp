// The rapidly-exploring random tree (LaValle, 1998).
#include "search/each_algorithm.hpp"
#include "search/sampling/random_tree.hpp"

namespace pathscope {
namespace {

class Rrt final : public TreeSampler {
 public:
  explicit Rrt(const Problem& problem)
      : TreeSampler(problem), goal_bias_(goal_bias_setting().in(problem.settings)) {}

 private:
  void grow() override {
    if (const auto extension = explore(goal_bias_)) {
      const int node = add(tree_, extension->to, extension->from);
      if (extension->to.id == goal_) return succeed(tree_.route_to(node));
      look_for_goal_from(node);
    }
    if (!has_work_left()) run_out();
  }

  double goal_bias_;
};

}  // namespace

AlgorithmInfo rrt_info() {
  using enum EventKind;
  using namespace sampling;
  return like_a_sampler(
      {.id = "rrt",
       .label = "RRT",
       .summary = "A tree that grows toward random points, until it reaches the goal.",
       .start = make_search<Rrt>,
       .guarantee = by_keeping_first_path,
       .own_settings = {goal_bias_setting(), step_length_setting()},
       .pseudocode = {
           {"the tree is the start alone", {Started}},
           {"for each sample q (sometimes the goal):", {kSampled}},
           {"  n ← the node nearest to q", {kNearest}},
           {"  m ← one step from n toward q", {kSteered}},
           {"  if the edge n–m collides: skip q", {kClear, kBlocked}},
           {"  add m, with parent n", {Opened}},
           {"  if the goal is within a step: try it", {kAimed}},
           {"  if the goal was added: return its path", {Found}},
           {"give up", {Stopped}},
       }});
}

}  // namespace pathscope
