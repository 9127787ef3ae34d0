// The right-hand side of the fields view: the result, the forces of this step, plots and remedies.
#include <fmt/format.h>

#include "base/text.hpp"
#include "document/document.hpp"
#include "views/maps/fields/field_tables.hpp"
#include "widgets/plot_widget.hpp"
#include "widgets/table_widget.hpp"

namespace pathscope {
namespace {

// Each agent with its colour and its outcome so far. A click chooses whose forces are shown.
void agent_list(const Ui& ui, FieldView& view, const std::vector<Journey>& journeys) {
  const auto count = static_cast<int>(journeys.size());
  const TableWidget table(ui, "agents",
                          {{"Agent", 1, false}, {"Outcome", 3.5F, false}, {"Collisions", 1.3F}},
                          ui.target(18) * static_cast<float>(std::min(count, 6) + 1) + ui.px(4));
  table.rows(count, [&](int agent) {
    const Journey& journey = journeys[agent];
    const bool has_ended = view.playback.step() >= journey.steps();
    if (table.select(fmt::format("agent {}", agent + 1),
                     view.agent == static_cast<std::size_t>(agent)))
      view.agent = agent;
    ui.canvas.disc(Vec(ImGui::GetCursorScreenPos()) + ui.px(28, 7), ui.px(6), Theme::series(agent));
    table.cells({std::to_string(agent + 1), has_ended ? status_headline(journey) : "On its way",
                 has_ended ? with_commas(journey.collisions) : "–"});
  });
}

void field_result(const Ui& ui, FieldView& view, const Journey& journey) {
  const int step = view.playback.step();
  const Colour colour = step < journey.steps() ? ui.theme.text
                        : journey.status == AgentStatus::Arrived && journey.collisions == 0
                            ? ui.theme.good
                            : ui.theme.warning;
  one_line(ui, view.current() ? view.caption().headline : "Running again…",
           view.current() ? colour : ui.theme.muted, kTitleType, true);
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
  const int max_steps = document.scene().map().field.max_steps;
  if (!results.empty() && results.front().max_steps > max_steps)
    note(ui, fmt::format("Tried with a limit of {}, as {} is too low for this distance.",
                         counted(results.front().max_steps, "step"), with_commas(max_steps)));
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

}  // namespace

void FieldView::show_step(const Ui& ui, const SharedState& shared) {
  if (record() == nullptr) {
    if (!failure().empty()) card(ui, "alert", ui.theme.bad, "Cannot run", failure() + ".");
    return;
  }
  const FieldRun& run = record()->run;
  const int step = playback.step();
  field_result(ui, *this, run.journeys[agent]);
  if (!record()->notice.empty()) note(ui, record()->notice);
  if (run.journeys.size() > 1) agent_list(ui, *this, run.journeys);
  ImGui::Separator();
  at_least(ui.px(72), [&] {
    const std::string words = narrate_field(run, step, agent);
    text(ui, words);
    if (contains(words, "limit") &&
        link_button(ui, find_parameter(field_parameters(), "max_steps")->label + " ▸"))
      ui.commands.show_setting("max_steps");
  });
  field_forces(ui, run, step, agent);
  for (const PlotKind kind : plot_kinds(run.scene)) {
    const PlotFrame frame = plot_widget(ui, field_plot(kind, *this, ui.theme), 86);
    if (ImGui::IsItemActive()) seek(static_cast<int>(frame.to_value(ui.input.mouse).x));
  }
  if (remedies() != nullptr) {
    if (run.journeys.size() > 1) heading(ui, fmt::format("For agent {}", agent + 1));
    remedy_table(ui, shared.document, *remedies());
  } else if (button(ui, compares_remedies ? "Stop trying" : "Try all escape methods", false,
                    room_across())) {
    compares_remedies ^= true;
  }
}

}  // namespace pathscope
