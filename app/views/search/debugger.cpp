#include "views/search/debugger.hpp"

#include "analysis/maps/counterexample.hpp"
#include "views/common/large_map_budget.hpp"

namespace pathscope {

Debugger::Debugger(Executor& executor)
    : findings_(
          executor,
          [](const SharedRun& run, Progress& progress) {
            if (!run->planner.has_map())
              return std::make_shared<const Findings>(Findings{{}, explain_long_path(*run)});
            auto check = run->heuristic_check(&progress);
            PathExplanation explanation = explain_long_path(*run, *check);
            return std::make_shared<const Findings>(
                Findings{std::move(check), std::move(explanation)});
          },
          OnFailure::OwnerShows),
      reason_(executor, [](const auto& asked,
                           Progress&) { return explain_node(*asked.first, asked.second); }),
      stops_(executor,
             [](const auto& asked, Progress& progress) {
               return breakpoint_steps(asked.first->log, asked.first->planner.ordering(),
                                       asked.second, &progress);
             }),
      counterexample_(executor) {}

void Debugger::follow(const SharedRun& run, const std::optional<NodeKey>& selected,
                      bool wants_findings) {
  findings_.follow_if(run && wants_findings, run,
                      run ? job_kind_for(run->scene.grid) : JobKind::Ordinary);
  reason_.follow_if(run && selected, {run, selected.value_or(NodeKey())});
  stops_.follow_if(run && breakpoints != Breakpoints(), {run, breakpoints});
}

std::optional<int> Debugger::stop_from(int step, int direction) const {
  const auto all = stops();
  const auto later = std::ranges::upper_bound(all, step);
  if (direction > 0) return later == all.end() ? std::nullopt : std::optional(*later);
  const auto not_earlier = std::ranges::lower_bound(all, step);
  return not_earlier == all.begin() ? std::nullopt : std::optional(*(not_earlier - 1));
}

void Debugger::seek_counterexample(const SearchSettings& plan) {
  sought_ = plan;
  found_none_ = false;
  counterexample_.start(
      [plan](Progress& progress) { return find_counterexample(effective(plan), &progress); });
}

std::optional<Scene> Debugger::take_counterexample() {
  const auto result = counterexample_.take();
  found_none_ |= result && !*result;
  return result.value_or(std::nullopt);
}

}  // namespace pathscope
