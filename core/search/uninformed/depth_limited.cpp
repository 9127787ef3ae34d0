// Depth-limited search: depth-first search that goes no further than a set number of steps.
#include "search/each_algorithm.hpp"
#include "search/engine/bounded_depth_first.hpp"
#include "search/sentence_context.hpp"

namespace pathscope {
namespace {

constexpr EventKind kCutOff = own_note(1);

OwnSetting depth_setting() {
  return {{.key = "depth",
           .label = "Depth",
           .help = "The depth-limited search goes no further than this many steps.",
           .min = 0,
           .max = 1e6,
           .slider_max = 100,
           .type = ParameterInfo::Type::Whole},
          20};
}

class DepthLimited final : public BoundedDepthFirst {
 public:
  explicit DepthLimited(const Problem& problem) : BoundedDepthFirst(problem) {
    begin_round(static_cast<Cost>(depth_setting().in(problem.settings)) * kUnitCost);
  }

 private:
  // Being cut off is not the same as there being no path.
  void end_round(Cost /*lowest*/) override {
    give_up(kCutOff,
            fmt::format("It was cut off at a depth of {}.", depth_setting().in(problem_.settings)));
  }
};

std::string describe_depth_limited(const SentenceContext& context, const Event& event) {
  if (event.kind != kCutOff) return describe_bounded(context, event);
  return "The stack is empty, and the search was cut off. A path may lie beyond the limit.";
}

Guarantee depth_limited_guarantee(const GuaranteeContext& context) {
  return incomplete_because(fmt::format(
      "It finds a path only if one has at most {}, and not always the shortest.",
      counted(static_cast<std::uint64_t>(depth_setting().in(context.settings)), "step")));
}

}  // namespace

AlgorithmInfo depth_limited_info() {
  using enum EventKind;
  return {.id = "depth-limited",
          .label = "Depth-limited",
          .summary = "Depth-first search that turns back at a set number of steps.",
          .family = Family::Uninformed,
          .start = make_search<DepthLimited>,
          .guarantee = depth_limited_guarantee,
          .settings = {"search"},
          .own_settings = {depth_setting()},
          .open_list = kNewestFirst,
          .draws_notes = true,
          .describe = describe_depth_limited,
          .describe_step = with_cut_offs,
          .why_never_opened =
              "It was never opened: it lies beyond the limit, or the search ended first.",
          .rules_by_hand =
              "A neighbour beyond the depth is cut off. One that was reached before is taken again "
              "only by a way of fewer moves. The first neighbour goes on top of the stack.",
          .pseudocode = {
              {"push the start, at depth 0", {Started}},
              {"while the stack is not empty:"},
              {"  pop n", {Expanded}},
              {"  if n is the goal: return its path", {NotGoal, Found}},
              {"  for each neighbour m of n:", {Considered}},
              {"    if m was reached in as few steps: skip m", {NoCheaper}},
              {"    if m is beyond the limit: cut m off", {Deferred}},
              {"  push the others, the first on top", {Opened, Improved, Reopened}},
              {"if any is still cut off: return cut off", {kCutOff}},
              {"return no path", {Exhausted}},
          }};
}

}  // namespace pathscope
