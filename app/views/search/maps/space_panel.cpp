// How the map is divided, and the settings of hierarchies and of walking agents.
#include <fmt/format.h>

#include "analysis/maps/prepared_query.hpp"
#include "base/text.hpp"
#include "catalog/maps/partitions.hpp"
#include "views/search/maps/painters/layer_painters.hpp"
#include "views/search/panels/search_panels.hpp"
#include "views/search/search_view.hpp"
#include "widgets/parameter_widgets.hpp"
#include "widgets/slider.hpp"

namespace pathscope {
namespace {

void partition_combo(const Ui& ui, PaneSettings& settings, Features held) {
  lead_to(ui, "partition");
  row_label(ui, "Partition");
  if (begin_combo(ui, "Partition", find_partition(settings.partition).label)) {
    for (const Partition& partition : partitions()) {
      PaneSettings tried = settings;
      tried.partition = partition.id;
      const std::string refusal = tried.partition == "grid" ? "" : why_refused(tried, held);
      ImGui::BeginDisabled(!refusal.empty());
      if (selectable(ui, partition.label, settings.partition == partition.id)) settings = tried;
      ImGui::EndDisabled();
      tooltip(ui, refusal.empty() ? partition.summary : refusal + ".");
    }
    ImGui::EndCombo();
  }
  tooltip(ui, find_partition(settings.partition).summary);
}

void stage_slider(const Ui& ui, Layers& layers, const PartitionGraph& partition_graph) {
  const auto count = static_cast<int>(partition_graph.stages().size());
  auto stage = static_cast<int>(shown_stage(layers, partition_graph)) + 1;
  row_label(ui, "Stage");
  if (slider(ui, "Stage", stage, {1, static_cast<double>(count)},
             fmt::format("{} of {}", stage, count)))
    layers.stages_back = count - stage;
  tooltip(ui, "Drag back to see how it was built.");
  const Stage& shown = partition_graph.stages()[shown_stage(layers, partition_graph)];
  note(ui, shown.shows_graph ? fmt::format("{} {}, {}.", shown.caption,
                                           counted(partition_graph.points()->size(), "node"),
                                           counted(partition_graph.edge_count(), "edge"))
                             : shown.caption);
}

}  // namespace

void space_panel(const Ui& ui, SearchView& view, Layers& layers, PaneSettings& settings,
                 Features held) {
  partition_combo(ui, settings, held);
  for (const char* key : {"regions", "cluster", "sensor"}) {
    if (why_unused(settings, key).empty()) edit_parameter(ui, search_parameters(), key, settings);
  }
  const Run* run = view.pane().run();
  if (run != nullptr && run->scene.holds<GridWorld>() &&
      prepared_map(*run).partition_graph() != nullptr) {
    stage_slider(ui, layers, *prepared_map(*run).partition_graph());
  } else if (run != nullptr && view.pane().current()) {
    layers.stages_back = 0;
  }
  if (!algorithm_of(settings).shows(Panel::Repairs)) return;
  if (settings.changes.empty()) {
    note(ui, "Paint while the agent walks, and the map changes at that moment.");
  } else if (button(ui, fmt::format("Forget {}", counted(settings.changes.size(), "change")), false,
                    room_across())) {
    settings.changes.clear();
  }
}

}  // namespace pathscope
