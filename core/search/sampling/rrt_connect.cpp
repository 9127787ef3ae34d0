// RRT-Connect (Kuffner and LaValle, 2000): a tree from each end. They take turns to explore, and
// after each new node the other tree runs straight at it.
#include "search/each_algorithm.hpp"
#include "search/sampling/random_tree.hpp"

namespace pathscope {
namespace {

class RrtConnect final : public TreeSampler {
 public:
  explicit RrtConnect(const Problem& problem)
      : TreeSampler(problem), from_goal_(goal(), free_.extent(), kBackward) {
    report_.change({.kind = EventKind::Started, .lane = kBackward, .node = goal_});
  }

 private:
  void grow() override {
    aim_ == RandomTree::kNone ? take_sample() : connect();
    if (!done() && aim_ == RandomTree::kNone && !has_samples_left()) run_out();
  }

  void take_sample() {
    if (const auto extension = extend(*growing_, draw()))
      aim_ = add(*growing_, extension->to, extension->from);
    std::swap(growing_, other_);
  }

  void connect() {
    const Spot target = other_->spot(aim_);
    report_.note({.kind = sampling::kAimed, .lane = growing_->lane(), .node = target.id});
    const auto extension = extend(*growing_, target);
    if (!extension) {
      aim_ = RandomTree::kNone;
      return;
    }
    const int node = add(*growing_, extension->to, extension->from);
    if (extension->to.id != target.id) return;
    const bool is_forward = growing_ == &tree_;
    std::vector<NodeId> route = tree_.route_to(is_forward ? node : aim_);
    const std::vector<NodeId> back = from_goal_.route_to(is_forward ? aim_ : node);
    route.insert(route.end(), back.rbegin() + 1, back.rend());
    succeed(std::move(route));
  }

  RandomTree from_goal_;
  RandomTree* growing_ = &tree_;
  RandomTree* other_ = &from_goal_;
  int aim_ = RandomTree::kNone;  // the other tree's new node, while this one runs at it
};

}  // namespace

AlgorithmInfo rrt_connect_info() {
  using enum EventKind;
  using namespace sampling;
  return like_a_sampler(
      {.id = "rrt-connect",
       .label = "RRT-Connect",
       .summary =
           "Two random trees, from the start and from the goal, that grow toward each other.",
       .start = make_search<RrtConnect>,
       .guarantee = by_keeping_first_path,
       .own_settings = {step_length_setting()},
       .lanes = {"from the start", "from the goal"},
       .pseudocode = {
           {"one tree is the start, the other the goal", {Started}},
           {"for each sample q, the trees in turn:", {kSampled}},
           {"  n ← the tree's node nearest to q", {kNearest}},
           {"  m ← one step from n toward q", {kSteered}},
           {"  if the edge n–m collides: skip q", {kClear, kBlocked}},
           {"  add m, with parent n", {Opened}},
           {"  step the other tree to m, until blocked", {kAimed}},
           {"  if it reaches m: return the joined path", {Found}},
           {"give up", {Stopped}},
       }});
}

}  // namespace pathscope
