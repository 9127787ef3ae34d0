// IDA* (Korf, 1985): iterative deepening with a limit on f = g + h.
#include "search/each_algorithm.hpp"
#include "search/engine/bounded_depth_first.hpp"
#include "search/sentence_context.hpp"

namespace pathscope {
namespace {

class IdaStar final : public BoundedDepthFirst {
 public:
  explicit IdaStar(const Problem& problem) : BoundedDepthFirst(problem) {
    begin_round(key_of_start());
  }

 private:
  // Any higher limit could let a longer path through before the shortest.
  void end_round(Cost lowest) override {
    begin_round(lowest, fmt::format("No goal within the limit. Begin again from the start, with a "
                                    "limit of {}: the lowest f that was cut off.",
                                    cost_text(lowest)));
  }
};

}  // namespace

AlgorithmInfo ida_star_info() {
  using enum EventKind;
  return {.id = "ida-star",
          .label = "IDA*",
          .summary =
              "Repeats a depth-first search under a limit on f, which rises to the lowest f that "
              "it cut off.",
          .family = Family::Informed,
          .start = make_search<IdaStar>,
          .guarantee = by_estimating,
          .settings = {"heuristic", "search"},
          .open_list = {.title = "Stack, top first",
                        .by = Ordering::By::F,
                        .key_name = "f",
                        .h_name = "h",
                        .taken = OpenListInfo::Taken::Newest,
                        .why_next = "on top of the stack, with "},
          .draws_notes = true,
          .describe = describe_bounded,
          .describe_step = with_cut_offs,
          .why_never_opened =
              "It was never opened: its f was above every limit, or the goal was found first.",
          .rules_by_hand = kBoundedRules,
          .pseudocode = {
              {"limit ← h(start); repeat:"},
              {"  push the start, with g = 0", {Started}},
              {"  while the stack is not empty: pop n", {Expanded}},
              {"    if n is the goal: return its path", {NotGoal, Found}},
              {"    for each neighbour m of n:", {Considered}},
              {"      if m has a way as cheap: skip m", {NoCheaper}},
              {"      if f(m) > limit: cut m off", {Deferred}},
              {"    push the others, the first on top", {Opened, Improved, Reopened}},
              {"  if none is cut off: return no path", {Exhausted}},
              {"  limit ← the lowest f that was cut off", {BoundedDepthFirst::kRoundOver}},
          }};
}

}  // namespace pathscope
