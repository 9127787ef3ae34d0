// The right-hand side of the search view: the result so far, this step in words and in pseudocode.
#include <utility>

#include <fmt/format.h>

#include "base/text.hpp"
#include "views/search/exhibits/search_exhibits.hpp"
#include "views/search/panels/search_panels.hpp"
#include "views/search/search_view.hpp"

namespace pathscope {
namespace {

Colour finding_colour(const Theme& theme, Verdict::Finding finding) {
  if (finding == Verdict::Finding::Shortest) return theme.good;
  if (finding == Verdict::Finding::MapChanged || finding == Verdict::Finding::NoMap ||
      finding == Verdict::Finding::Unproven || finding == Verdict::Finding::MatchesGrid)
    return theme.text;
  return finding == Verdict::Finding::Illegal || finding == Verdict::Finding::Missed
             ? theme.bad
             : theme.warning;
}

Tally tally_of(const Replay& replay, const StepReport& report) {
  const Run& run = replay.run();
  const bool at_end = replay.at_end();
  return {at_end ? run.outcome.expanded : run.log.expansions_until(report.step),
          report.open_count(), at_end ? run.outcome.samples : 0, report.checks.checks,
          report.checks.cells};
}

void result_so_far(const Ui& ui, Pane& pane, const StepReport& report) {
  const Replay& replay = *pane.replay();
  const Run& run = replay.run();
  if (!pane.current()) {
    title(ui, "Planning again…", ui.theme.muted);
    return note(ui, "This search is from before the last change.");
  }
  const Counters& counters = run.algorithm().counters;
  const std::string counts =
      counters.work(tally_of(replay, report)) + and_phase(replay, report.step);
  if (replay.at_end()) {
    title(ui, run.verdict.headline(), finding_colour(ui.theme, run.verdict.finding));
    text(ui, counts);
    note(ui, run.verdict.explanation() + metres_sentence(run.scene.world(), run.outcome.path));
  } else {
    title(ui, "Step " + step_among_all(replay, report.step), ui.theme.text);
    text(ui, counts);
    if (pane.is_growing())
      note(ui, run.outcome.status == Status::Running ? "The search is still running."
                                                     : "Its result is being checked.");
  }
  if (run.outcome.sight_checks > 0) note(ui, counters.checks(tally_of(replay, report)));
}

void pseudocode(const Ui& ui, const Listing& listing) {
  ImGui::Dummy({room_across(), ui.px(18) * static_cast<float>(listing.lines.size()) + ui.px(10)});
  const Box box = last_item_box();
  tooltip(ui, "Go through it line by line", "Up and Down");
  ui.canvas.fill(box, faded(ui.theme.control, 0.6), ui.px(6));
  paint_listing(ui.canvas, {box.min + ui.px(0, 5), box.max - ui.px(0, 5)}, listing, ui.theme,
                ui.scale * kSmallType / kBodyType);
  if (listing.lit >= 0) ui.said(fmt::format("lit: {}", trim(listing.lines[listing.lit])));
}

void step_tab(const Ui& ui, SearchView& view, const Layers& layers,
              std::optional<NodeKey>& selected) {
  const Pane& pane = view.pane();
  at_least(ui.px(pane.run()->outcome.sight_checks > 0 ? 88 : 72),
           [&] { sentence(ui, view.report().narration.sentence); });
  pseudocode(ui, listing_of(view.report().narration));
  const AlgorithmInfo& algorithm = pane.run()->algorithm();
  if (algorithm.shows(Panel::BestCost)) best_cost_panel(ui, view);
  if (algorithm.shows(Panel::NodeHistory) && selected) node_panel(ui, view, selected);
  if (algorithm.shows(Panel::Repairs)) repair_panel(ui, view);
  if (algorithm.shows(Panel::Solutions)) solutions_panel(ui, view);
  if (!algorithm.has_open_list()) return;
  if (layers.awaits_answer && layers.open_list != Shown::On)
    return note(ui, "The open list is hidden until you have answered the question.");
  open_list_panel(ui, view, selected);
}

void choose_tab(const Ui& ui, SearchView& view, Layers& layers) {
  using Tab = Debugger::Tab;
  const Run& run = *view.pane().run();
  const AlgorithmInfo& algorithm = run.algorithm();
  const bool begs_why = view.pane().replay()->at_end() &&
                        run.verdict.finding == Verdict::Finding::Longer && !run.verdict.any_angle;
  // Beside a fourth tab, only a short label fits.
  const char* heuristic = begs_why                           ? "Why?"
                          : algorithm.shows(Panel::CheckTab) ? "Its h"
                                                             : "Heuristic check";
  std::vector<Tab> tabs = {Tab::Step};
  std::vector<std::string> labels = {"Step"};
  for (const auto& [panel, tab, label] :
       {std::tuple{Panel::CheckTab, Tab::Check, "Check"},
        {Panel::HeuristicTab, Tab::Heuristic, heuristic},
        {Panel::BreakpointTab, Tab::Breakpoints, "Breakpoints"}}) {
    if (!algorithm.shows(panel)) continue;
    tabs.push_back(tab);
    labels.emplace_back(label);
  }
  Tab& tab = view.debugger.tab;
  auto chosen = static_cast<int>((std::ranges::find(tabs, tab) - tabs.begin()) % std::ssize(tabs));
  tabs.size() > 1 ? static_cast<void>(segments(ui, labels, chosen)) : ImGui::Separator();
  if (std::exchange(tab, tabs[chosen]) != Tab::Heuristic && tab == Tab::Heuristic &&
      layers.overlay == Overlay::None) {
    layers.overlay = Overlay::Error;
    view.debugger.lent_overlay = true;
  }
  if (tab != Tab::Heuristic && std::exchange(view.debugger.lent_overlay, false) &&
      layers.overlay == Overlay::Error)
    layers.overlay = Overlay::None;
}

void without_a_run(const Ui& ui, Pane& pane) {
  if (pane.cancelled()) {
    title(ui, "Cancelled", ui.theme.muted);
    if (button(ui, "Plan again")) pane.retry();
  } else if (pane.error().empty()) {
    title(ui, "Planning…", ui.theme.muted);
  } else {
    card(ui, "alert", ui.theme.bad, "Cannot plan",
         pane.error() + (pane.error().find('\n') != std::string::npos || pane.error().ends_with('.')
                             ? ""
                             : "."));
  }
}

void explanation_card(const Ui& ui, SearchView& view, std::optional<NodeKey>& selected,
                      const PathExplanation& explanation) {
  card(ui, "alert", ui.theme.warning, "Why there is a better path", explanation.sentence);
  if (!explanation.node ||
      !button(ui, fmt::format("Go to step {}", with_commas(explanation.step)), true, room_across()))
    return;
  view.seek(explanation.step);
  selected = explanation.node;
  view.debugger.tab = Debugger::Tab::Step;
}

}  // namespace

void SearchView::show_step(const Ui& ui, const SharedState& shared) {
  const Scene& scene = shared.document.scene();
  std::optional<NodeKey>& selected = shared.editor.selected;
  Pane& pane = this->pane();
  if (world(scene).show_prompt(ui, shared)) return;
  if (algorithm_of(scene.pane(active)).shows(Panel::Command) && runner.program.command.empty()) {
    title(ui, "Type your command", ui.theme.text);
    return note(ui, "Click the field Command, type what runs your program, and press Enter.");
  }
  if (pane.shown_replay() == nullptr) return without_a_run(ui, pane);
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ui.px(6, 3));
  at_least(ui.px(pane.run()->outcome.sight_checks > 0 ? 84 : 68), [&] {
    result_so_far(ui, pane, report());
    ImGui::Spacing();
  });
  ImGui::PopStyleVar();
  if (pane.cancelled() && button(ui, "Cancelled: plan again", false, room_across()))
    return pane.retry();
  choose_tab(ui, *this, shared.layers);
  const Debugger::Tab tab = debugger.tab;
  if (tab == Debugger::Tab::Step) return step_tab(ui, *this, shared.layers, selected);
  if (tab == Debugger::Tab::Breakpoints) return breakpoint_panel(ui, *this);
  if (!pane.finished_run()) return note(ui, "This check follows when the search has ended.");
  if (tab == Debugger::Tab::Check) return trace_panel(ui, *this, selected);
  if (const Findings* findings = debugger.findings();
      findings != nullptr && !findings->explanation.sentence.empty())
    explanation_card(ui, *this, selected, findings->explanation);
  world(scene).show_heuristic_check(ui, shared);
}

}  // namespace pathscope
