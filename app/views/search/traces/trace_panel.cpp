// The tab that checks a trace, and compares it with one of our algorithms.
#include <fmt/format.h>

#include "base/text.hpp"
#include "views/search/panels/search_panels.hpp"
#include "views/search/search_view.hpp"
#include "widgets/table_widget.hpp"

namespace pathscope {
namespace {

void fault_table(const Ui& ui, SearchView& view, const SharedState& shared,
                 const TraceCheck& check) {
  const auto present = std::ranges::find(check.faults, view.playback.step(), &TraceFault::step);
  const TraceFault& shown = present == check.faults.end() ? check.faults.front() : *present;
  at_least(ui.px(52),
           [&] { text(ui, fmt::format("Step {}: {}", with_commas(shown.step), shown.sentence)); });
  const TableWidget table(
      ui, "faults",
      {{"Fault", 1.7F, false},
       {"Cell", 1.3F, false},
       {"Step"},
       {view.pane().run()->scene.pane().trace.notes().is_watched() ? "Line" : "Output line", 1.5F}},
      std::max(ui.px(120), ImGui::GetContentRegionAvail().y));
  table.rows(static_cast<int>(check.faults.size()), [&](int row) {
    const TraceFault& fault = check.faults[row];
    if (table.select(fmt::format("fault {}", row), fault.step == view.playback.step()))
      view.go_to(fault.step, fault.cell, shared);
    tooltip(ui, fault.sentence);
    table.cells(
        {std::array{"Illegal move", "Wrong g", "Out of order"}[static_cast<int>(fault.type)],
         to_text(fault.cell), with_commas(fault.step), with_commas(fault.line)});
  });
}

void cause_card(const Ui& ui, SearchView& view, const SharedState& shared, const Cause& cause) {
  card(ui, "alert", cause.is_fault ? ui.theme.bad : ui.theme.warning, cause.headline,
       without_flags(fmt::format("{} {}", cause.evidence, cause.remedy)));
  blamed_line(ui, view.pane().run()->scene.pane().trace.notes(), cause);
  const Diagnosis& diagnosis = view.pane().run()->diagnosis;
  ImGui::PushID(cause.id);
  if (cause.step > 0 && button(ui, fmt::format("Go to step {}", with_commas(cause.step)),
                               &cause == diagnosis.root_fault(), room_across()))
    view.go_to(cause.step, cause.node, shared);
  setting_links(ui, cause.remedy);
  ImGui::PopID();
}

void comparison_with_ours(const Ui& ui, SearchView& view) {
  if (view.pane_count() == 1) return action_button(ui, "compare-trace");
  const auto& difference = view.difference();
  text(ui, difference ? difference->sentence : "Both expand the same nodes, in the same order.");
  if (difference) action_button(ui, "first-difference");
}

}  // namespace

void trace_panel(const Ui& ui, SearchView& view, const SharedState& shared) {
  const Run& run = *view.pane().run();
  const Diagnosis& diagnosis = run.diagnosis;
  const bool lacks_map = run.scene.pane().lacks_its_world();
  if (diagnosis.root_fault() == nullptr && !diagnosis.has_wrong_result &&
      run.outcome.status != Status::Limit)
    card(ui, lacks_map ? "alert" : "check", lacks_map ? ui.theme.muted : ui.theme.good,
         "No fault found",
         lacks_map ? "Without its whole map or graph, only some things can be checked."
                   : "That holds for this run. Another may still show a fault.");
  for (const Cause& cause : diagnosis.causes) cause_card(ui, view, shared, cause);
  const Scene& scene = shared.document.scene();
  // Most bugs do not show on the problem that their author has tried.
  if (diagnosis.root_fault() == nullptr && view.runner.script &&
      view.runner.program_for(scene.pane(view.active)))
    test_button(ui, view.runner, scene, scene.pane(view.active));
  edit_code_panel(ui, view, scene);
  if (!diagnosis.conventions.empty()) note(ui, diagnosis.conventions);
  for (const std::string& sentence : diagnosis.notes) note(ui, without_flags(sentence));
  if (run.log.last_step() > 0 && !lacks_map) comparison_with_ours(ui, view);
  if (run.check.faults.empty()) return;
  heading(ui, run.check.summary());
  fault_table(ui, view, shared, run.check);
}

}  // namespace pathscope
