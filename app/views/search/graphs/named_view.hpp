// What the views of graphs and puzzles share: a heuristic of their own, checked even without a run.
#pragma once

#include "space/graphs/estimate_check.hpp"
#include "views/search/search_view.hpp"

namespace pathscope {

class NamedView : public WorldView {
 public:
  void rest() override { check_.reset(); }
  JobStatus* job() final { return first_busy({{"Checking h", &check_.job()}}); }
  Debugger::Examiner examiner() const final;
  std::optional<HeuristicSummary> heuristic_summary() const final;

  // In named_panel.cpp.
  void show_method(const Ui& ui, const SharedState& shared, PaneSettings& settings, Row& row) final;
  void show_settings(const Ui& ui, const SharedState& shared, PaneSettings& settings) override;
  void show_heuristic_check(const Ui& ui, const SharedState& shared) final;

 protected:
  NamedView(SearchView& view, Executor& executor, const Look& own_look,
            EstimateCheck (*check)(const Scene&, Progress*));

  // The check of the active pane's heuristic. Null until it is known.
  const EstimateCheck* check() const { return check_.current() ? check_.result().get() : nullptr; }
  // The settings of the graph or the puzzle itself.
  virtual void show_own_settings(const Ui& ui, Document& document, bool under_trace) = 0;

  AsyncValue<Scene, std::shared_ptr<const EstimateCheck>> check_;
};

}  // namespace pathscope
