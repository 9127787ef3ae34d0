// The bar above the map: the algorithm, and what the worlds add to it.
#include "catalog/algorithms.hpp"
#include "catalog/settings.hpp"
#include "document/document.hpp"
#include "platform/programs/python.hpp"
#include "views/search/panels/search_panels.hpp"
#include "views/search/search_view.hpp"
#include "widgets/icons.hpp"
#include "widgets/slider.hpp"

namespace pathscope {
namespace {

constexpr std::array<std::string_view, 5> kTextbookAlgorithms = {"bfs", "dfs", "dijkstra", "greedy",
                                                                 "astar"};

struct MenuEntry {
  std::string heading;
  const AlgorithmInfo* algorithm;
};

// The textbook's choices come first. Algorithms of other worlds are left out.
std::vector<MenuEntry> algorithm_menu(const PaneSettings& settings, Features held) {
  std::vector<MenuEntry> entries;
  const auto add = [&](const char* heading, const AlgorithmInfo& algorithm) {
    if ((algorithm.takes().worlds & held) != 0) entries.push_back({heading, &algorithm});
  };
  for (const std::string_view id : kTextbookAlgorithms)
    add("From the textbook", find_algorithm(id));
  for (const AlgorithmInfo& algorithm : algorithms()) {
    if (!contains(kTextbookAlgorithms, algorithm.id))
      add(family_label(algorithm.family), algorithm);
  }
  for (const PaneSettings& other : settings.other_sources()) add("Your own", algorithm_of(other));
  return entries;
}

void algorithm_entry(const Ui& ui, const AlgorithmInfo& algorithm, PaneSettings& settings,
                     Features held) {
  const std::string refusal = why_not_chosen(algorithm, held);
  ImGui::BeginDisabled(!refusal.empty());
  if (selectable(ui, menu_label(algorithm), settings.method() == algorithm.id)) {
    choose_algorithm(settings, algorithm);
    if (algorithm.shows(Panel::Command)) ui.commands.show_setting("Command");
  }
  ImGui::EndDisabled();
  tooltip(ui, refusal.empty() ? algorithm.summary : refusal);
}

// In two columns where there is room, so that a low window shows them all without scrolling.
void algorithm_list(const Ui& ui, PaneSettings& settings, Features held) {
  const int columns = ui.display.size().x < ui.px(520) ? 1 : 2;
  if (!ImGui::BeginTable("families", columns)) return;
  for (int column = 0; column < columns; ++column)
    ImGui::TableSetupColumn(column == 0 ? "left" : "right", ImGuiTableColumnFlags_WidthFixed,
                            ui.px(200));
  ImGui::TableNextColumn();
  const std::vector<MenuEntry> entries = algorithm_menu(settings, held);
  for (std::size_t index = 0; index < entries.size(); ++index) {
    if (index == 0 || entries[index].heading != entries[index - 1].heading) {
      if (ImGui::TableGetColumnIndex() + 1 < columns && 2 * index + 1 >= entries.size())
        ImGui::TableNextColumn();
      ImGui::Spacing();
      heading(ui, entries[index].heading);
    }
    algorithm_entry(ui, *entries[index].algorithm, settings, held);
  }
  ImGui::EndTable();
}

}  // namespace

std::string menu_label(const AlgorithmInfo& algorithm) {
  return algorithm.also_called != nullptr
             ? fmt::format("{} ({})", algorithm.also_called, algorithm.label)
             : algorithm.label;
}

std::string why_not_chosen(const AlgorithmInfo& algorithm, Features held) {
  if (algorithm.shows(Panel::Command) && !why_no_python().empty()) return why_no_python();
  const std::string refusal = why_refused(algorithm.label, algorithm.takes(), held);
  return refusal.empty() ? "" : refusal + ".";
}

void choose_algorithm(PaneSettings& settings, const AlgorithmInfo& algorithm) {
  settings.choose(algorithm.id);
  if (!algorithm.runs_on_any_graph())
    std::tie(settings.partition, settings.cell_size) = std::pair("grid", 1);
}

float method_menu_width(const Ui& ui, const Row& row) {
  return row.share(2, ui.px(180), ui.target(26));
}

void algorithm_combo(const Ui& ui, Row& row, PaneSettings& settings, Features held) {
  row.add(method_menu_width(ui, row));
  if (begin_combo(ui, "Algorithm", algorithm_of(settings).label)) {
    algorithm_list(ui, settings, held);
    ImGui::EndCombo();
  } else {
    tooltip(ui, algorithm_of(settings).summary);
  }
}

void weight_slider(const Ui& ui, Row& row, PaneSettings& settings, Features world) {
  const Parameter<PaneSettings>& weight = *find_parameter(search_parameters(), "weight");
  // The guarantee matters more.
  if (!row.is_one_line() || row.room() < ui.px(120) + ui.target(26) || !row.add(ui.px(112))) return;
  const std::string unused = why_unused(settings, "weight", world);
  ImGui::BeginDisabled(!unused.empty());
  if (slider(ui, weight.label, settings.weight, {0, weight.slider_max, 2},
             fmt::format("Weight {:g}", settings.weight)))
    settings.weight = std::clamp(settings.weight, weight.min, weight.max);
  ImGui::EndDisabled();
  tooltip(ui, unused.empty() ? weight.help : unused);
}

void guarantee_chip(const Ui& ui, Row& row, const Guarantee& guarantee) {
  const std::string headline = headline_of(guarantee);
  const Type type = {ui.px(kSmallType), guarantee.shortest() ? ui.theme.good : ui.theme.warning,
                     true};
  const float icon = ui.target(26);
  const float whole = icon + ui.canvas.text_width(headline, type) + ui.px(8);
  const float width = whole <= row.room() ? whole : icon;
  if (!row.is_one_line() || !row.add(width)) return;
  if (ImGui::InvisibleButton("guarantee", {width, ImGui::GetFrameHeight()}))
    ui.commands.show_setting("guarantee");
  ui.mark("Guarantee");
  ui.said(headline);
  const Box box = last_item_box();
  ui.canvas.fill(box, faded(type.colour, ImGui::IsItemHovered() ? 0.18 : 0.09),
                 ImGui::GetStyle().FrameRounding);
  draw_icon(ui.canvas, guarantee.factor ? "check" : "alert", {box.min.x + icon / 2, box.middle().y},
            ui.px(14), type.colour);
  if (width > icon)
    draw_text(ui.canvas, {box.min.x + icon, box.middle().y}, {0, 0.5F}, headline, type);
  tooltip(ui, fmt::format("{}. {}", headline, guarantee.reason));
}

void SearchView::show_method(const Ui& ui, const SharedState& shared, Row& row) {
  const Scene& scene = shared.document.scene();
  const std::size_t index = active;
  PaneSettings settings = scene.pane(index);
  world(scene).show_method(ui, shared, settings, row);
  shared.document.edit([&](Scene& changed) { changed.pane(index) = settings; });
}

}  // namespace pathscope
