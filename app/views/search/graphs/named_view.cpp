#include "views/search/graphs/named_view.hpp"

#include "analysis/graphs/named_search.hpp"

namespace pathscope {

NamedView::NamedView(SearchView& view, Executor& executor, const Look& own_look,
                     EstimateCheck (*check)(const Scene&, Progress*))
    : WorldView(view, own_look),
      check_(
          executor,
          [check](const Scene& scene, Progress& progress) {
            return std::make_shared<const EstimateCheck>(check(scene, &progress));
          },
          OnFailure::OwnerShows) {}

Debugger::Examiner NamedView::examiner() const {
  // A trace is not explained, as we do not know how its algorithm works.
  return [](const Run& run, Progress&) {
    return played_trace(run.scene.pane()) != nullptr ? Findings()
                                                     : Findings{{}, explain_long_path(run)};
  };
}

std::optional<HeuristicSummary> NamedView::heuristic_summary() const {
  if (check() == nullptr) return std::nullopt;
  const EstimateCheck& found = *check();
  HeuristicSummary summary = {
      found.admissible(), found.inconsistencies.empty(), found.headline(), {found.explanation()}};
  if (!found.admissible()) {
    summary.paragraphs.push_back(found.sentence(found.overestimates.front()));
  } else if (!summary.consistent) {
    summary.paragraphs.push_back(found.sentence(found.inconsistencies.front()));
  }
  return summary;
}

}  // namespace pathscope
