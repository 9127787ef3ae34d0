#include "shell/panels/legend_switches.hpp"

namespace pathscope {

void LegendSwitches::add_hidden(Legend& legend, const Layers& layers) {
  std::erase_if(hidden_, [&](const auto& each) { return layers.*each.second.layer; });
  for (const auto& [index, entry] : hidden_) {
    if (std::ranges::count(legend.entries(), entry.label, &Legend::Entry::label) == 0)
      legend.insert_hidden(index, entry);
  }
}

void LegendSwitches::toggle(const Legend& legend, bool Layers::* layer, Layers& layers) {
  layers.*layer ^= true;
  for (std::size_t index = 0; index < legend.entries().size(); ++index) {
    if (legend.entries()[index].layer == layer)
      hidden_.insert_or_assign(index, legend.entries()[index]);
  }
}

// The entries are too small for a finger, so a tap on the legend lists them.
void LegendSwitches::show_list(const Ui& ui, const Legend& legend, Layers& layers) {
  const float width = std::min(ui.px(300), ui.display.size().x - ui.px(12));
  ImGui::SetNextWindowSizeConstraints({width, 0}, {width, ui.display.size().y});
  if (!ImGui::BeginPopup("layers")) return;
  for (const Legend::Entry& entry : legend.entries()) {
    bool is_shown = !entry.is_hidden;
    if (entry.layer != nullptr && checkbox(ui, entry.label, is_shown))
      toggle(legend, entry.layer, layers);
  }
  ImGui::EndPopup();
}

void LegendSwitches::show(const Ui& ui, const Legend& legend, const Box& box, Layers& layers) {
  const std::vector<Box> boxes = legend.draw(ui.canvas, box, ui.theme, scale_of(ui));
  const auto is_clicked = [&](const std::string& name, const Box& target) {
    ImGui::SetCursorScreenPos(target.min);
    const bool pressed = ImGui::InvisibleButton(name.c_str(), glm::max(target.size(), Vec(1)));
    ui.mark(name);
    return pressed;
  };
  bool has_layers = false;
  for (std::size_t index = 0; index < boxes.size(); ++index) {
    const Legend::Entry& entry = legend.entries()[index];
    ui.said((entry.is_hidden ? "hidden: " : "legend: ") + entry.text());
    has_layers |= entry.layer != nullptr;
    if (entry.layer == nullptr || ui.for_fingers) continue;
    if (is_clicked("layer " + entry.label, boxes[index])) toggle(legend, entry.layer, layers);
    if (!ImGui::IsItemHovered()) continue;
    ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    ui.canvas.fill(boxes[index], faded(ui.theme.accent, 0.12), ui.px(5));
    tooltip(ui, entry.is_hidden ? "Click to show it" : "Click to hide it");
  }
  if (ui.for_fingers && has_layers && is_clicked("layers", box)) ImGui::OpenPopup("layers");
  if (ui.for_fingers) show_list(ui, legend, layers);
}

}  // namespace pathscope
