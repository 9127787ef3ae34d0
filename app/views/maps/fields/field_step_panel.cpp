// The right-hand side of the fields view: the result, the forces of this step, plots and remedies.
#include <fmt/format.h>

#include "base/text.hpp"
#include "document/document.hpp"
#include "views/maps/fields/field_exhibits.hpp"
#include "widgets/plot_widget.hpp"
#include "widgets/table_widget.hpp"

namespace pathscope {
namespace {

void choose_agent(const Ui& ui, FieldView& view, std::size_t count) {
  row_label(ui, "Agent");
  if (!begin_combo(ui, "Shown agent", fmt::format("{} of {}", view.agent + 1, count))) return;
  for (std::size_t agent = 0; agent < count; ++agent) {
    if (selectable(
            ui,
            fmt::format("{}: {}", agent + 1, status_headline(view.record()->run.journeys[agent])),
            agent == view.agent))
      view.agent = agent;
  }
  ImGui::EndCombo();
}

void field_result(const Ui& ui, FieldView& view, const Journey& journey) {
  const int step = view.playback.step();
  const Colour colour = step < journey.steps() ? ui.theme.text
                        : journey.status == AgentStatus::Arrived && journey.collisions == 0
                            ? ui.theme.good
                            : ui.theme.warning;
  title(ui, view.current() ? view.caption().headline : "Running again…",
        view.current() ? colour : ui.theme.muted);
  const bool among_others = !view.record()->run.is_still() && step >= journey.steps();
  note(ui, fmt::format("At {}{}", to_text(journey.frame(step).at),
                       among_others ? ", after " + counted(journey.collisions, "collision") : ""));
}

void field_forces(const Ui& ui, const FieldRun& run, int step, std::size_t agent) {
  const ShortTable forces = force_table(run, step, agent, ui.theme);
  const char* header = run.journeys[agent].is_trapped_at(step) ? "At the minimum" : "Force";
  const TableWidget table(ui, "forces",
                          {{header, 2.3F, false}, {"Distance", 1.3F}, {"Size"}, {"x"}, {"y"}},
                          ui.px(112));
  table.rows(static_cast<int>(forces.rows.size()), [&](int row) {
    ImGui::PushStyleColor(ImGuiCol_Text, *forces.rows[row].colour);
    table.cells(forces.rows[row].cells);
    ImGui::PopStyleColor();
  });
}

void remedy_table(const Ui& ui, Document& document, const std::vector<RemedyResult>& results) {
  if (!results.empty() && results.front().max_steps > document.scene().map().field.max_steps)
    note(ui, fmt::format("Tried with a limit of {}, as {} is too low for this distance.",
                         counted(results.front().max_steps, "step"),
                         with_commas(document.scene().map().field.max_steps)));
  const TableWidget table(
      ui, "remedies", {{"Escape method", 2.3F, false}, {"Arrivals", 1.2F}, {"Steps"}, {"Length"}},
      ui.px(132));
  table.rows(static_cast<int>(results.size()), [&](int row) {
    const RemedyResult& result = results[row];
    const FieldScene& field = document.scene().map().field;
    const bool plain = result.escape == Escape::None;
    const std::string name = plain ? (result.fade ? "Fading" : "None")
                                   : find_parameter(field_parameters(), "escape")
                                         ->choices[static_cast<int>(result.escape)]
                                         .label;
    const bool chosen =
        table.select("remedy " + name, field.escape == result.escape && field.fade == result.fade);
    table.cells({name, fmt::format("{} of {}", result.arrivals, result.tries),
                 result.arrivals > 0 ? fmt::format("{:.0f}", result.steps) : "",
                 result.arrivals > 0 ? fmt::format("{:.1f}{}", result.length * ui.map_scale.side(),
                                                   ui.map_scale.is_known() ? " m" : "")
                                     : ""});
    if (chosen)
      document.edit([&](Scene& scene) {
        std::tie(scene.map().field.escape, scene.map().field.fade) =
            std::tie(result.escape, result.fade);
        scene.map().field.max_steps = result.max_steps;
      });
  });
}

void field_step_panel(const Ui& ui, FieldView& view, Document& document) {
  if (view.record() == nullptr) {
    if (!view.failure().empty())
      card(ui, "alert", ui.theme.bad, "Cannot run", view.failure() + ".");
    return;
  }
  const FieldRun& run = view.record()->run;
  const int step = view.playback.step();
  field_result(ui, view, run.journeys[view.agent]);
  if (!view.record()->notice.empty()) note(ui, view.record()->notice);
  if (run.journeys.size() > 1) choose_agent(ui, view, run.journeys.size());
  ImGui::Separator();
  at_least(ui.px(72), [&] { text(ui, narrate_field(run, step, view.agent)); });
  field_forces(ui, run, step, view.agent);
  for (const PlotKind kind : view.plot_kinds(run.scene)) {
    const PlotFrame frame = plot_widget(ui, field_plot(kind, view, ui.theme), 86);
    if (ImGui::IsItemActive()) view.seek(static_cast<int>(frame.to_value(ui.input.mouse).x));
  }
  if (view.remedies() != nullptr) {
    if (run.journeys.size() > 1) heading(ui, fmt::format("For agent {}", view.agent + 1));
    remedy_table(ui, document, *view.remedies());
  } else if (button(ui, view.compares_remedies ? "Stop trying" : "Try all escape methods", false,
                    room_across())) {
    view.compares_remedies ^= true;
  }
}

}  // namespace

void FieldView::show_step(const Ui& ui, const SharedState& shared) {
  field_step_panel(ui, *this, shared.document);
}

}  // namespace pathscope
