#include "widgets/tooltip.hpp"

#include <boost/algorithm/string/replace.hpp>

#include "draw/strokes.hpp"
#include "platform/host.hpp"
#include "render/imgui_adapter.hpp"
#include "widgets/widgets.hpp"

namespace pathscope {
namespace {

// Each phrase comes before those that it contains.
constexpr std::pair<const char*, const char*> kTouchWords[] = {
    {" (Ctrl with any tool)", ""},
    {", or hover over a field", ""},
    {"Shift+drag or middle-drag", "two fingers"},
    {", and with Shift to move it", ""},
    {", or press Escape,", ""},
    {"Ctrl+click", "the tool Look"},
    {"right-drag", "hold and drag"},
    {"right-click", "hold"},
    {"Click", "Tap"},
    {"click", "tap"}};

Vec tooltip_corner(const Ui& ui, const Box& item, Vec size) {
  const float gap = ui.px(6);
  const auto [host, is_popup] = adapter::host_window();
  const Box screen = Box{{0, 0}, ui.display.size()}.grown(-ui.px(2));
  const auto within = [&](const Box& box, Vec corner) {
    return glm::max(box.min, glm::min(corner, box.max - size));
  };
  const Vec wanted = item.middle() - Vec(size.x / 2, item.size().y / 2);
  if (!is_popup && !ui.map_box.contains(item.middle()))
    return within(screen, within(ui.map_box.grown(-gap), wanted));
  const Box covered = is_popup ? host : item;
  for (const Vec corner :
       {Vec(covered.max.x + gap, wanted.y), Vec(covered.min.x - gap - size.x, wanted.y),
        Vec(wanted.x, covered.max.y + gap), Vec(wanted.x, covered.min.y - gap - size.y)}) {
    const Vec moved = within(screen, corner);
    if (moved.x == corner.x && corner.x != wanted.x) return moved;
    if (moved.y == corner.y && corner.y != wanted.y) return moved;
  }
  // A dialog that fills the screen leaves only its own edge, far from the item.
  return within(screen, {wanted.x, item.middle().y > screen.middle().y ? 0 : screen.max.y});
}

}  // namespace

std::string for_device(const Ui& ui, std::string words) {
  for (const auto& [mouse, finger] :
       std::span(kTouchWords).first(ui.input.is_touch ? std::size(kTouchWords) : 0))
    boost::replace_all(words, mouse, finger);
  if (is_on_a_mac()) boost::replace_all(words, "Ctrl", "Cmd");
  return words;
}

void tooltip(const Ui& ui, std::string_view words, std::string_view shortcut) {
  if (words.empty() || !ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) ||
      ImGui::IsAnyMouseDown() || (ui.input.is_touch && ImGui::IsItemHovered()))
    return;
  std::string whole(words);
  if (!shortcut.empty() && !ui.input.is_touch) whole += fmt::format("  ({})", shortcut);
  whole = for_device(ui, std::move(whole));
  const Type type = {ui.px(kSmallType), ui.theme.text};
  const float width = std::min(ui.px(280), ui.canvas.text_width(whole, type) + 1);
  const Vec inner(width,
                  type.size * static_cast<float>(wrap_text(ui.canvas, whole, type, width).size()));
  const Vec size = inner + 2.0F * ui.px(9, 6);
  const Vec corner = glm::round(tooltip_corner(ui, last_item_box(), size));
  if (ui.probe != nullptr) ui.probe->places["Tooltip"] = {corner, corner + size};
  ImGui::SetNextWindowPos(corner);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ui.px(9, 6));
  ImGui::PushStyleVar(ImGuiStyleVar_Alpha, 1.0F);
  ImGui::BeginTooltip();
  draw_paragraph(ui, whole, ImGui::GetCursorScreenPos(), width, type);
  ImGui::Dummy(inner);
  ImGui::EndTooltip();
  ImGui::PopStyleVar(2);
}

}  // namespace pathscope
