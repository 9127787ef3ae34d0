#include "analysis/graphs/named_search.hpp"

namespace pathscope {
namespace {

// The h that the trace printed for each of the first `count` states; none where it printed none.
Estimates printed_estimates(const GraphTrace& trace, std::size_t count,
                            const std::function<NodeId(const std::string&)>& state) {
  // Many programs print a 0 for a number that they do not have at hand. Without g, f gives no h.
  const auto has_f = [&](const GraphTrace::Step& step) {
    return !step.is_backward && step.f > 0.0 &&
           (step.g > 0.0 || (step.g && step.node == trace.steps.front().node));
  };
  // A greedy search prints its h as f.
  const bool is_greedy = std::ranges::any_of(trace.steps, [&](const GraphTrace::Step& step) {
    return has_f(step) && *step.f < *step.g - 1e-6;
  });
  Estimates estimates(count);
  for (const GraphTrace::Step& step : trace.steps) {
    const NodeId node = state(trace.names[step.node]);
    if (has_f(step) && node < count && !estimates[node])
      estimates[node] = *step.f - (is_greedy ? 0 : *step.g);
  }
  return estimates;
}

}  // namespace

EstimateCheck check_pane_estimates(const PaneSettings& pane, Space& space,
                                   std::span<const double> truth,
                                   const std::function<NodeId(const std::string&)>& state) {
  const GraphTrace* trace = played_trace(pane);
  return trace != nullptr
             ? check_printed_estimates(space, truth, printed_estimates(*trace, truth.size(), state))
             : check_estimates(space, truth, effective(pane).weight);
}

}  // namespace pathscope
