// Under the map while presenting: the step in words, the timeline, and a teacher's few buttons.

#include "teaching/teaching_panels.hpp"
#include "views/search/search_view.hpp"
#include "views/workbench.hpp"
#include "widgets/parameter_widgets.hpp"

namespace pathscope {
namespace {

// At scale 1.

constexpr float kPresenterGap = 2;
constexpr int kButtonsAcross = 6;

Vec presenter_button_size(const Ui& ui) {
  return ui.target(24, 21);
}

float rows_height(const Ui& ui) {
  return 2 * (presenter_button_size(ui).y + ui.px(kPresenterGap));
}

bool is_narrow_for_presenter(const Ui& ui) {
  return ui.display.size().x < ui.px(600);
}

void presenter_timeline(const Ui& ui, View& view) {
  const Vec corner = ImGui::GetWindowPos();
  const Vec size(ImGui::GetWindowWidth(), ui.px(4));
  ImGui::SetCursorScreenPos(corner);
  // It is too thin for a finger, which has the buttons.
  ImGui::BeginDisabled(ui.for_fingers);
  ImGui::InvisibleButton("timeline", {size.x, ui.px(7)});
  ImGui::EndDisabled();
  if (!ui.for_fingers) ui.mark("Timeline");
  const auto last = static_cast<float>(view.timeline_end());
  if (ImGui::IsItemActive())
    view.seek(
        static_cast<int>(std::lround(std::clamp(ui.input.mouse.x / size.x, 0.0F, 1.0F) * last)));
  const float share = static_cast<float>(view.playback.step()) / std::max(1.0F, last);
  ui.canvas.fill({corner, corner + size}, ui.theme.border);
  ui.canvas.fill({corner, corner + size * Vec(share, 1)}, ui.theme.accent);
}

// Two rows of buttons that begin at `corner`. Returns false if "Stop presenting" was pressed.
bool presenter_buttons(const Ui& ui, Workbench& workbench, Vec corner, Drawer& drawer) {
  const Vec size = presenter_button_size(ui);
  int count = 0;
  const auto next = [&] {
    ImGui::SetCursorScreenPos(corner + (size + ui.px(kPresenterGap)) *
                                           Vec(count % kButtonsAcross, count / kButtonsAcross));
    ++count;
    return size;
  };
  for (const char* id : {"tool-pointer", "tool-pen"}) action_icon(ui, id, next());
  const auto drawer_button = [&](const char* icon, Drawer own, const char* help) {
    if (icon_button(ui, icon, drawer == own, next())) drawer = drawer == own ? Drawer::None : own;
    tooltip(ui, help);
  };
  drawer_button("settings", Drawer::Settings, "Tools and settings");
  action_icon(ui, "quiz", next());
  drawer_button("beside", Drawer::Exhibits, "What stands beside the map");
  const bool closed = icon_button(ui, "close", false, next());
  tooltip(ui, "Stop presenting", "Escape");
  action_icon(ui, "to-start", next());
  action_icon(ui, "step-back", next());
  if (icon_button(ui, workbench.view().playback.playing() ? "pause" : "play", false, next()))
    ui.commands.perform("play");
  tooltip(ui, "Play or pause", "Space");
  for (const char* id : {"step-forward", "page-back", "page-forward"}) action_icon(ui, id, next());
  return !closed;
}

void plot_choice(const Ui& ui, const std::vector<PlotKind>& kinds, PlotKind& chosen) {
  const ParameterInfo& info = *find_parameter(layer_parameters(), "plot");
  const auto label = [&](PlotKind kind) { return info.to_label(static_cast<int>(kind)); };
  row_label(ui, info.label);
  if (!begin_combo(ui, info.label, label(chosen))) return;
  if (selectable(ui, label(PlotKind::None), chosen == PlotKind::None)) chosen = PlotKind::None;
  for (const PlotKind kind : kinds) {
    if (selectable(ui, label(kind), kind == chosen)) chosen = kind;
  }
  ImGui::EndCombo();
}

}  // namespace

float presenter_bar_height(const Ui& ui) {
  return rows_height(ui) + ui.px(is_narrow_for_presenter(ui) ? 100 : 20);
}

bool presenter_bar(const Ui& ui, Workbench& workbench, const Caption& caption, Colour colour,
                   Drawer& drawer) {
  const Vec corner = ImGui::GetCursorScreenPos();
  const Vec room = ImGui::GetContentRegionAvail();
  const float buttons = kButtonsAcross * (presenter_button_size(ui).x + ui.px(kPresenterGap));
  // On a narrow screen, the buttons stand under the words.
  const float under = is_narrow_for_presenter(ui) ? rows_height(ui) : 0;
  const float width = under > 0 ? room.x : room.x - buttons - ui.px(8);
  const std::string failure = workbench.view().failure();
  const float top = draw_paragraph(ui, failure.empty() ? caption.headline : "Cannot run", corner,
                                   width, {ui.px(kBodyType), colour, true});
  draw_rich(ui,
            RichText::fitted(ui.canvas, as_markup(failure.empty() ? caption.sentence : failure),
                             {ui.px(kBodyType), ui.theme.text}, ui.theme,
                             {width, room.y - under - top + ui.px(4)}),
            corner + Vec(0, top + 1));
  presenter_timeline(ui, workbench.view());
  return presenter_buttons(
      ui, workbench,
      corner + Vec(room.x - buttons + ui.px(6), under > 0 ? room.y - under + ui.px(4) : ui.px(3)),
      drawer);
}

void exhibit_switches(const Ui& ui, Workbench& workbench, const Layers& seen, Layers& layers) {
  const auto offer = [&](const char* key, Shown& shown, bool is_on) {
    ParameterInfo info = *find_parameter(layer_parameters(), key);
    info.type = ParameterInfo::Type::Switch;
    double value = is_on;
    if (edit_value(ui, info, value)) shown = value != 0 ? Shown::On : Shown::Off;
  };
  if (workbench.shows_search()) {
    const TreeAndFrontier& beside = workbench.search().tree_and_frontier;
    const auto is_on = [](Shown shown, bool by_itself) {
      return shown == Shown::Auto ? by_itself : shown == Shown::On;
    };
    offer("pseudocode", layers.pseudocode, seen.pseudocode == Shown::On);
    offer("open_list", layers.open_list, seen.open_list == Shown::On);
    offer("tree", layers.tree, is_on(layers.tree, beside.shows_tree()));
    offer("frontier", layers.frontier, is_on(layers.frontier, beside.shows_frontier()));
    edit_parameter(ui, layer_parameters(), "why", layers);
  } else {
    for (const std::string_view key : workbench.view().exhibit_keys()) {
      if (key == "force_table")
        offer("force_table", layers.force_table, seen.force_table == Shown::On);
      if (key == "pseudocode") offer("pseudocode", layers.pseudocode, seen.pseudocode == Shown::On);
      if (key == "tree") offer("tree", layers.tree, workbench.view().shows_more());
      if (key == "why") edit_parameter(ui, layer_parameters(), "why", layers);
    }
  }
  plot_choice(ui, workbench.view().plot_kinds(workbench.scene()), layers.plot);
}

}  // namespace pathscope
