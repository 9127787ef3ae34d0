// Breadth-first search: expand nodes in the order of their discovery. It counts steps, not cost.
#include "search/each_algorithm.hpp"
#include "search/engine/bfs_queue.hpp"
#include "search/engine/space_access.hpp"

namespace pathscope {
namespace {

template <class Access>
class BreadthFirst final : public Search {
 public:
  explicit BreadthFirst(const Problem& problem)
      : Search(problem),
        space_(problem),
        queue_(space_.empty_table(kForward), space_.first(), kForward, report_) {}

 private:
  void step() override {
    const NodeId node = queue_.take_oldest();
    if (reached_goal(space_, node, queue_.nodes())) return;
    for (const Edge edge : space_.edges(node)) {
      if (queue_.discover(node, edge.to) && generated_goal(space_, edge.to, queue_.nodes())) return;
    }
    if (queue_.empty()) fail();
  }

  Access space_;
  BfsQueue queue_;
};

}  // namespace

AlgorithmInfo bfs_info() {
  using enum EventKind;
  return {.id = "bfs",
          .label = "Breadth-first",
          .summary = "Expands the oldest open node first, and ignores what a move costs.",
          .family = Family::Uninformed,
          .start = start_on_any_space<BreadthFirst>,
          .guarantee = by_counting_steps,
          .settings = {"search", "goal_test"},
          .open_list = kOldestFirst,
          .pseudocode = {
              {"queue the start", {Started}},
              {"while the queue is not empty:"},
              {"  take n from the front", {Expanded}},
              {"  if n is the goal: return its path", {NotGoal, Found}},
              {"  for each neighbour m of n:", {Considered}},
              {"    if m was seen before: skip m", {AlreadySeen}},
              {"    queue m, with parent n", {Opened}},
              {"return no path", {Exhausted}},
          }};
}

}  // namespace pathscope
