// Iterative deepening (Korf, 1985): depth-limited searches with limits of 0, 1, 2 and so on.
#include "search/each_algorithm.hpp"
#include "search/engine/bounded_depth_first.hpp"

namespace pathscope {
namespace {

class IterativeDeepening final : public BoundedDepthFirst {
 public:
  explicit IterativeDeepening(const Problem& problem) : BoundedDepthFirst(problem) {
    begin_round(0);
  }

 private:
  // Whatever was cut off lies one step beyond the limit.
  void end_round(Cost lowest) override {
    begin_round(lowest,
                fmt::format("No goal within {}. Begin again from the start, with a limit of {}.",
                            counted(lowest / kUnitCost - 1, "step"), lowest / kUnitCost));
  }
};

}  // namespace

AlgorithmInfo iterative_deepening_info() {
  using enum EventKind;
  return {
      .id = "iterative-deepening",
      .label = "Iterative deepening",
      .summary = "Repeats a depth-first search with a limit of 0 steps, then 1, and so on.",
      .family = Family::Uninformed,
      .start = make_search<IterativeDeepening>,
      .guarantee = by_counting_steps,
      .settings = {"search"},
      .open_list = kNewestFirst,
      .draws_notes = true,
      .describe = describe_bounded,
      .describe_step = with_cut_offs,
      .why_never_opened = "It was never opened: the goal was found before any round came to it.",
      .rules_by_hand = kBoundedRules,
      .pseudocode = {
          {"limit ← 0; repeat:"},
          {"  push the start, at depth 0", {Started}},
          {"  while the stack is not empty: pop n", {Expanded}},
          {"    if n is the goal: return its path", {NotGoal, Found}},
          {"    for each neighbour m of n:", {Considered}},
          {"      if m has a way as short: skip m", {NoCheaper}},
          {"      if m is beyond the limit: cut m off", {Deferred}},
          {"    push the others, the first on top", {Opened, Improved, Reopened}},
          {"  if none is cut off: return no path", {Exhausted}},
          {"  limit ← limit + 1", {BoundedDepthFirst::kRoundOver}},
      }};
}

}  // namespace pathscope
