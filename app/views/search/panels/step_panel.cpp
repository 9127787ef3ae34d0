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

// Always two lines, so that the tabs under them never move.
void result_so_far(const Ui& ui, Pane& pane, const StepReport& report) {
  const Replay& replay = *pane.replay();
  const Run& run = replay.run();
  if (!pane.current()) {
    one_line(ui, "Planning again…", ui.theme.muted, kTitleType, true);
    return one_line(ui, "This search is from before the last change.", ui.theme.muted);
  }
  one_line(
      ui,
      replay.at_end() ? verdict_words(run).headline : "Step " + step_among_all(replay, report.step),
      replay.at_end() ? finding_colour(ui.theme, run.verdict.finding) : ui.theme.text, kTitleType,
      true);
  one_line(ui,
           run.algorithm().counters.work(tally_of(replay, report)) + and_phase(replay, report.step),
           ui.theme.text);
}

void result_details(const Ui& ui, SearchView& view) {
  const Pane& pane = view.pane();
  const Run& run = *pane.run();
  if (!pane.current()) return;
  if (pane.replay()->at_end()) {
    const std::string explanation = without_flags(verdict_words(run).explanation);
    note(ui, explanation);
    if (run.verdict.finding > Verdict::Finding::Longer) setting_links(ui, explanation);
  } else if (pane.is_growing()) {
    note(ui, run.outcome.status == Status::Running ? "The search is still running."
                                                   : "Its result is being checked.");
  }
  if (run.outcome.sight_checks > 0)
    note(ui, run.algorithm().counters.checks(tally_of(*pane.replay(), view.report())));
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
  at_least(ui.px(pane.run()->outcome.sight_checks > 0 ? 116 : 92), [&] {
    result_details(ui, view);
    sentence(ui, view.report().narration.sentence);
  });
  if (!source_panel(ui, view, layers)) pseudocode(ui, listing_of(view.report().narration));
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

// A dot on the tab "Check", while it has a cause to tell.
void mark_check_tab(const Ui& ui, const Replay& replay) {
  const Verdict& verdict = replay.run().verdict;
  const bool is_longer =
      replay.at_end() && verdict.finding == Verdict::Finding::Longer && !verdict.any_angle;
  if (!is_longer && replay.run().diagnosis.root_fault() == nullptr) return;
  const Box tabs = last_item_box();
  ui.canvas.disc({tabs.middle().x + ui.px(30), tabs.min.y + ui.px(8)}, ui.px(4), ui.theme.path);
}

Debugger::Tab chosen_tab(const Ui& ui, const Replay& replay, Debugger::Tab before) {
  using enum Debugger::Tab;
  const AlgorithmInfo& algorithm = replay.run().algorithm();
  const bool has_steps = algorithm.shows(Panel::CheckTab);
  const bool has_h = algorithm.shows(Panel::HeuristicTab);
  const std::array offered = {true, has_steps || has_h, algorithm.shows(Panel::BreakpointTab)};
  int chosen = before == Step ? 0 : before == Breakpoints ? 2 : 1;
  if (!offered[chosen]) chosen = 0;
  const bool changed = segments(ui, {"Step", "Check", "Stops"}, chosen, 0, [&](int index) {
    return offered[index] ? ""
                          : fmt::format("{} has no {}.", algorithm.label,
                                        index == 1 ? "heuristic of your choice to check"
                                                   : "open list to stop at");
  });
  mark_check_tab(ui, replay);
  if (chosen != 1) return chosen == 0 ? Step : Breakpoints;
  int part = !has_steps || (has_h && !changed && before == Heuristic) ? 1 : 0;
  if (has_steps && has_h) segments(ui, {"Its steps", "Its h"}, part);
  return part == 0 ? Check : Heuristic;
}

void choose_tab(const Ui& ui, SearchView& view, Layers& layers) {
  using Tab = Debugger::Tab;
  Tab& tab = view.debugger.tab;
  if (std::exchange(tab, chosen_tab(ui, *view.pane().replay(), tab)) != Tab::Heuristic &&
      tab == Tab::Heuristic && layers.overlay == Overlay::None) {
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
    setting_links(ui, pane.error());
  }
}

void explanation_card(const Ui& ui, SearchView& view, const SharedState& shared,
                      const PathExplanation& explanation) {
  card(ui, "alert", ui.theme.warning, "Why there is a better path", explanation.sentence);
  setting_links(ui, explanation.sentence);
  if (explanation.node &&
      button(ui, fmt::format("Go to step {}", with_commas(explanation.step)), true, room_across()))
    view.go_to(explanation.step, explanation.node, shared);
  if (!explanation.node || view.playback.step() != explanation.step) return;
  sentence(ui, view.report().narration.sentence);
  if (shared.editor.selected == explanation.node)
    note(ui, fmt::format("{}: {}", explanation.node->text(), view.debugger.reason_for_node()));
}

void heuristic_tab(const Ui& ui, SearchView& view, const SharedState& shared) {
  WorldView& world = view.world(shared.document.scene());
  const Findings* findings = view.debugger.findings();
  if (findings != nullptr && !findings->explanation.sentence.empty())
    explanation_card(ui, view, shared, findings->explanation);
  world.show_heuristic_check(ui, shared);
  // What comes later is added at the end, so that no button moves.
  if (view.debugger.effort() == nullptr && view.debugger.job() != nullptr) return;
  const Verdict& verdict = view.pane().run()->verdict;
  if (verdict.finding != Verdict::Finding::Longer || verdict.any_angle)
    effort_panel(ui, view, shared.document);
  world.show_heuristic_tools(ui, shared);
}

}  // namespace

void SearchView::show_step(const Ui& ui, const SharedState& shared) {
  const Scene& scene = shared.document.scene();
  std::optional<NodeKey>& selected = shared.editor.selected;
  Pane& pane = this->pane();
  if (world(scene).show_prompt(ui, shared)) return;
  if (runner.keeps_waiting(scene.pane(active))) return program_prompt(ui, runner);
  if (pane.shown_replay() == nullptr) return without_a_run(ui, pane);
  result_so_far(ui, pane, report());
  if (pane.cancelled() && button(ui, "Cancelled: plan again", false, room_across()))
    return pane.retry();
  choose_tab(ui, *this, shared.layers);
  const Debugger::Tab tab = debugger.tab;
  if (tab == Debugger::Tab::Step || tab == Debugger::Tab::Check) edit_code_button(ui, *this, scene);
  if (tab == Debugger::Tab::Step) return step_tab(ui, *this, shared.layers, selected);
  if (tab == Debugger::Tab::Breakpoints) return breakpoint_panel(ui, *this);
  if (!pane.finished_run()) return note(ui, "This check follows when the search has ended.");
  if (tab == Debugger::Tab::Heuristic) return heuristic_tab(ui, *this, shared);
  if (pane.replay()->at_end()) note(ui, verdict_words(*pane.run()).explanation);
  trace_panel(ui, *this, shared);
}

}  // namespace pathscope
