// The right-hand side of the crowds view: counts, the chosen agent, plots and the experiment.

#include "document/document.hpp"
#include "views/maps/crowds/crowd_tables.hpp"
#include "widgets/parameter_widgets.hpp"
#include "widgets/plot_widget.hpp"
#include "widgets/results_table.hpp"
#include "widgets/table_widget.hpp"

namespace pathscope {
namespace {

void crowd_counts(const Ui& ui, CrowdView& view) {
  const CrowdState& state = view.timeline()->state();
  const CrowdStatus status = status_of(view.timeline()->world(), state);
  const bool emptied = status == CrowdStatus::Done && state.is_all_out();
  const Caption caption = view.caption();
  one_line(ui, caption.headline,
           emptied                      ? ui.theme.good
           : status > CrowdStatus::Done ? ui.theme.warning
                                        : ui.theme.text,
           kTitleType, true);
  at_least(ui.px(38), [&] { text(ui, caption.sentence); });
  if (view.timeline()->latest_change() > 0 &&
      button(ui, "Run again from the start", false, room_across()))
    view.run_again();
}

void chosen_agent(const Ui& ui, const CrowdView& view) {
  if (view.chosen() == nullptr)
    return note(
        ui, for_device(ui, "To see its neighbours and forces, click an agent with the tool Look."));
  const ShortTable pushes = push_table(view);
  heading(ui, pushes.title);
  const TableWidget table(ui, "pushes",
                          {{"Force", 1.6F, false}, {pushes.headings[1]}, {"x"}, {"y"}}, ui.px(112));
  table.rows(static_cast<int>(pushes.rows.size()), [&](int row) {
    ImGui::PushStyleColor(ImGuiCol_Text, mix(*pushes.rows[row].colour, ui.theme.text, 0.2));
    table.cells(pushes.rows[row].cells);
    ImGui::PopStyleColor();
  });
}

void speed_experiment(const Ui& ui, const Scene& scene, CrowdView& view) {
  if (view.experiment.busy()) {
    ImGui::ProgressBar(static_cast<float>(view.experiment.share()), {ui.px(190), 0}, "");
    ImGui::SameLine();
    if (button(ui, "Stop")) view.experiment.cancel();
  } else if (button(ui, "Sweep the desired speed")) {
    view.sweep_speed(scene);
  }
  if (!view.experiment_result) return;
  save_csv_button(ui, &*view.experiment_result, "faster-is-slower.csv");
  plot_widget(ui, speed_plot(*view.experiment_result, scene.map().crowd, ui.theme), 140);
}

}  // namespace

void CrowdView::show_step(const Ui& ui, const SharedState& shared) {
  if (!timeline_) {
    if (!failure().empty()) card(ui, "alert", ui.theme.bad, "Cannot run", failure() + ".");
    return;
  }
  crowd_counts(ui, *this);

  ImGui::Separator();
  chosen_agent(ui, *this);
  const Scene& scene = shared.document.scene();
  if (scene.map().crowd.exits.empty()) return;
  for (const PlotKind kind : {PlotKind::Out, PlotKind::Flow})
    plot_widget(ui, exit_plot(kind, timeline_->state(), ui.theme), 96);
  if (contains(plot_kinds(scene), PlotKind::SpeedSweep)) speed_experiment(ui, scene, *this);
}

}  // namespace pathscope
