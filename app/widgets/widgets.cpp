#include "widgets/widgets.hpp"

#include "draw/strokes.hpp"
#include "render/imgui_adapter.hpp"
#include "widgets/icons.hpp"
#include "widgets/text/text_fields.hpp"

namespace pathscope {
namespace {

// For the rest of the scope, buttons have this colour.
class WithButtonColour {
 public:
  WithButtonColour(Colour plate, Colour ink) {
    ImGui::PushStyleColor(ImGuiCol_Button, plate);
    ImGui::PushStyleColor(ImGuiCol_ButtonHovered, mix(plate, ink, 0.1));
    ImGui::PushStyleColor(ImGuiCol_ButtonActive, mix(plate, ink, 0.2));
    ImGui::PushStyleColor(ImGuiCol_Text, ink);
  }
  WithButtonColour(const WithButtonColour&) = delete;
  ~WithButtonColour() { ImGui::PopStyleColor(4); }
};

}  // namespace

WithFont::WithFont(const Ui& ui, float size, bool bold) {
  adapter::push_font(ui.display.fonts().find(ui.px(size), bold), ui.px(size));
}

Box last_item_box() {
  return {ImGui::GetItemRectMin(), ImGui::GetItemRectMax()};
}

float room_across() {
  return ImGui::GetContentRegionAvail().x;
}

void text(const Ui& ui, std::string_view words, Colour colour, float size, bool bold) {
  const WithFont font(ui, size, bold);
  std::string wrapped;
  for (const auto line : wrap_text(ui.canvas, words, {ui.px(size), colour, bold}, room_across()))
    wrapped.append(wrapped.empty() ? "" : "\n").append(line);
  ImGui::PushStyleColor(ImGuiCol_Text, colour);
  ImGui::TextUnformatted(wrapped.c_str());
  ImGui::PopStyleColor();
  ui.said(words);
}

void sentence(const Ui& ui, std::string_view words) {
  const RichText set(ui.canvas, as_markup(words), {ui.px(kBodyType), ui.theme.text}, ui.theme,
                     room_across());
  draw_rich(ui, set, ImGui::GetCursorScreenPos());
  ImGui::Dummy({0, set.height()});
}

void draw_rich(const Ui& ui, const RichText& text, Vec corner) {
  text.draw(corner);
  ui.said(text.words());
  auto words = text.words_at(ui.input.mouse - corner);
  if (!words.empty() && ImGui::IsWindowHovered()) ui.named = std::move(words);
}

float draw_paragraph(const Ui& ui, std::string_view words, Vec at, float width, const Type& type,
                     float anchor) {
  float height = 0;
  for (const auto line : wrap_text(ui.canvas, words, type, width)) {
    draw_text(ui.canvas, at + Vec(anchor * width, height), {anchor, 0}, line, type);
    height += std::round(type.size);
  }
  ui.said(words);
  return height;
}

void text(const Ui& ui, std::string_view words) {
  text(ui, words, ui.theme.text);
}
void note(const Ui& ui, std::string_view words) {
  text(ui, words, ui.theme.muted, kSmallType);
}
void title(const Ui& ui, std::string_view words, Colour colour) {
  text(ui, words, colour, kTitleType, true);
}
void heading(const Ui& ui, std::string_view words) {
  text(ui, words, ui.theme.muted, kSmallType, true);
}

void figure(const Ui& ui, const std::string& words) {
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() +
                       std::max(0.0F, room_across() - ImGui::CalcTextSize(words.c_str()).x));
  ImGui::TextUnformatted(words.c_str());
  ui.said(words);
}

void card(const Ui& ui, const char* icon, Colour colour, std::string_view headline,
          std::string_view reason) {
  const Vec corner = ImGui::GetCursorScreenPos();
  const float width = room_across();
  const float padding = ui.px(8);
  const Vec inner = corner + padding;
  float height = draw_paragraph(ui, headline, inner + ui.px(20, 0), width - 2 * padding - ui.px(20),
                                {ui.px(kBodyType), colour, true});
  if (!reason.empty())
    height += ui.px(3) + draw_paragraph(ui, reason, inner + Vec(0, height + ui.px(3)),
                                        width - 2 * padding, {ui.px(kSmallType), ui.theme.text});
  const Vec size(width, height + 2 * padding);
  ui.canvas.fill({corner, corner + size}, faded(colour, 0.09), ui.px(6));
  draw_icon(ui.canvas, icon, corner + padding + ui.px(7, 8), ui.px(14), colour);
  ImGui::Dummy(size);
}

void tooltip(const Ui& ui, std::string_view words, std::string_view shortcut) {
  if (words.empty() || !ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) ||
      ImGui::IsAnyMouseDown())
    return;
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ui.px(9, 6));
  ImGui::PushStyleVar(ImGuiStyleVar_Alpha, 1.0F);
  ImGui::BeginTooltip();
  const Type type = {ui.px(kSmallType), ui.theme.text};
  const Vec corner = ImGui::GetCursorScreenPos();
  const float width = std::min(ui.px(300), ui.canvas.text_width(words, type) + 1);
  ImGui::Dummy({width, draw_paragraph(ui, words, corner, width, type)});
  if (!shortcut.empty()) {
    const WithFont font(ui, kSmallType);
    ImGui::SameLine(0, ui.px(10));
    ImGui::TextDisabled("%s", std::string(shortcut).c_str());
  }
  ImGui::EndTooltip();
  ImGui::PopStyleVar(2);
}

bool fold(const Ui& ui, const char* label, bool open_at_first) {
  ImGuiStorage& storage = *ImGui::GetStateStorage();
  bool open = storage.GetBool(ImGui::GetID(label), open_at_first);
  if (ImGui::InvisibleButton(label, {std::max(1.0F, room_across()), ui.px(24)}))
    storage.SetBool(ImGui::GetID(label), open = !open);
  ui.mark(label);
  const Box box = last_item_box();
  const Colour colour = ImGui::IsItemHovered() ? ui.theme.accent : ui.theme.text;
  const float middle = box.middle().y + ui.px(3);
  ui.canvas.fill({box.min, {box.max.x, box.min.y + 1}}, ui.theme.border);
  draw_icon(ui.canvas, open ? "line-forward" : "step-forward", {box.min.x + ui.px(5), middle},
            ui.px(12), colour);
  draw_text(ui.canvas, {box.min.x + ui.px(17), middle}, {0, 0.5F}, label,
            {ui.px(kBodyType), colour, true});
  return open;
}

bool button(const Ui& ui, const std::string& label, bool primary, float width) {
  const WithButtonColour colours(primary ? ui.theme.accent : ui.theme.control,
                                 primary ? ui.theme.panel : ui.theme.text);
  const bool pressed = ImGui::Button(label.c_str(), {width, 0});
  ui.mark(label);
  return pressed;
}

bool icon_button(const Ui& ui, const std::string& icon, bool lit, Vec size) {
  const Colour ink = lit ? ui.theme.panel : ui.theme.text;
  const WithButtonColour colours(lit ? ui.theme.accent : ui.theme.control, ink);
  if (size.x == 0) size = Vec(ImGui::GetFrameHeight());
  const bool pressed = ImGui::Button(("##" + icon).c_str(), size);
  ui.mark(icon);
  draw_icon(ui.canvas, icon, last_item_box().middle(), std::min(ui.px(17), size.y * 0.58F),
            faded(ink, ImGui::GetStyle().Alpha));
  return pressed;
}

void action_icon(const Ui& ui, std::string_view id, Vec size) {
  const ActionLook action = ui.commands.look_of(id);
  ImGui::BeginDisabled(!action.refusal.empty());
  if (icon_button(ui, std::string(id), action.checked, size)) ui.commands.perform(id);
  ImGui::EndDisabled();
  tooltip(ui, action.refusal.empty() ? action.label : action.refusal, action.shortcut);
}

void action_button(const Ui& ui, std::string_view id) {
  const ActionLook action = ui.commands.look_of(id);
  ImGui::BeginDisabled(!action.refusal.empty());
  if (button(ui, action.label, false, room_across())) ui.commands.perform(id);
  ImGui::EndDisabled();
  tooltip(ui, action.refusal.empty() && !action.shortcut.empty() ? action.label : action.refusal,
          action.shortcut);
}

void action_menu_item(const Ui& ui, std::string_view id) {
  const ActionLook action = ui.commands.look_of(id);
  const bool chosen = ImGui::MenuItem(action.label.c_str(), action.shortcut.c_str(), action.checked,
                                      action.refusal.empty());
  ui.mark(action.label);
  tooltip(ui, action.refusal);
  if (chosen) ui.commands.perform(id);
}

bool checkbox(const Ui& ui, const std::string& label, bool& on) {
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, ui.px(1, 1));
  const bool changed = ImGui::Checkbox(label.c_str(), &on);
  ImGui::PopStyleVar();
  ui.mark(label);
  return changed;
}

bool segments(const Ui& ui, const std::vector<std::string>& labels, int& chosen, float width) {
  const int before = chosen;
  const float gap = ui.px(2);
  float spare = (width > 0 ? width : room_across()) + gap;
  for (const std::string& label : labels) spare -= ImGui::CalcTextSize(label.c_str()).x + gap;
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, ImGui::GetStyle().FramePadding.y});
  ImGui::BeginGroup();
  for (int index = 0; index < std::ssize(labels); ++index) {
    if (index > 0) ImGui::SameLine(0, gap);
    const float own = std::floor(ImGui::CalcTextSize(labels[index].c_str()).x +
                                 spare / static_cast<float>(labels.size()));
    if (button(ui, labels[index], index == before, own)) chosen = index;
  }
  ImGui::EndGroup();
  ImGui::PopStyleVar();
  return chosen != before;
}

bool selectable(const Ui& ui, const std::string& label, bool selected, ImGuiSelectableFlags flags) {
  const bool pressed = ImGui::Selectable(label.c_str(), selected, flags);
  ui.mark(label);
  return pressed;
}

void row_label(const Ui& ui, std::string_view label) {
  ImGui::AlignTextToFramePadding();
  ImGui::TextUnformatted(label.data(), label.data() + label.size());
  const float gap = std::max(ui.px(6), ui.px(82) - ImGui::GetItemRectSize().x);
  ImGui::SameLine(0, gap);

  ImGui::SetNextItemWidth(-FLT_MIN);
}

bool begin_combo(const Ui& ui, const std::string& name, const std::string& shown) {
  const Vec corner = ImGui::GetCursorScreenPos();
  const Box box = {corner, corner + Vec(ImGui::CalcItemWidth(), ImGui::GetFrameHeight())};
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const ImU32 ink = ImGui::GetColorU32(ImGuiCol_TextDisabled);
  if (ui.probe != nullptr) ui.probe->places[name] = box;
  const bool open =
      ImGui::BeginCombo(("##" + name).c_str(), shown.c_str(),
                        ImGuiComboFlags_NoArrowButton | ImGuiComboFlags_HeightLargest);
  // If the list has opened, it is the current window, so the canvas cannot draw the chevron.
  const Vec tip(box.max.x - ui.px(12), box.middle().y + ui.px(3));
  adapter::add_polyline(list, std::array<ImVec2, 3>{tip + ui.px(-4, -4), tip, tip + ui.px(4, -4)},
                        ink, 1.5F * ui.scale, false);
  if (open && ui.input.pressed("Escape")) ImGui::CloseCurrentPopup();
  return open;
}

bool slider(const Ui& ui, const std::string& name, double& value, double min, double max,
            const std::string& format, ImGuiSliderFlags flags) {
  const bool changed = ImGui::SliderScalar(("##" + name).c_str(), ImGuiDataType_Double, &value,
                                           &min, &max, format.c_str(), flags);
  ui.mark(name);
  if (ImGui::IsItemActive() && ImGui::GetIO().WantTextInput) return changed;
  const bool logarithmic = (flags & ImGuiSliderFlags_Logarithmic) != 0;
  const double share =
      logarithmic ? std::log(value / min) / std::log(max / min) : (value - min) / (max - min);
  const Box box = last_item_box();
  const float edge = std::round(
      std::lerp(box.min.x + ui.px(6), box.max.x, static_cast<float>(std::clamp(share, 0.0, 1.0))));
  ui.canvas.push_clip({box.min, {edge, box.max.y}});
  ui.canvas.fill(box, faded(ui.theme.accent, 0.24 * ImGui::GetStyle().Alpha),
                 ImGui::GetStyle().FrameRounding);
  ui.canvas.pop_clip();
  return changed;
}

bool text_field(const Ui& ui, const std::string& name, std::string& value, const char* hint,
                ImGuiInputTextFlags flags) {
  constexpr std::size_t kRoomToType = 4096;
  const std::string shown = as_editable(value);
  std::string buffer = shown + std::string(kRoomToType, '\0');
  const bool changed =
      ImGui::InputTextWithHint(("##" + name).c_str(), hint, buffer.data(), buffer.size(), flags);
  ui.mark(name);
  buffer.resize(buffer.find('\0'));
  if (buffer != shown) value = with_edit(value, shown, buffer);
  return changed;
}

void focus_next_item() {
  // Dear ImGui 1.90 finds no item in a window that lacks the focus.
  if (!ImGui::IsWindowFocused()) ImGui::SetWindowFocus();
  ImGui::SetKeyboardFocusHere();
}

void begin_panel(const char* name, const Box& box, Vec padding, ImGuiWindowFlags flags) {
  ImGui::SetNextWindowPos(box.min);
  ImGui::SetNextWindowSize(box.size());
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, padding);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0.0F);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0.0F);
  ImGui::Begin(name, nullptr,
               flags | ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize |
                   ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoBringToFrontOnFocus |
                   ImGuiWindowFlags_NoFocusOnAppearing | ImGuiWindowFlags_NoNav);
  ImGui::PopStyleVar(3);
}

void at_least(float height, const std::function<void()>& contents) {
  const float top = ImGui::GetCursorPosY();
  contents();
  const float missing = top + height - ImGui::GetCursorPosY() - ImGui::GetStyle().ItemSpacing.y;
  if (missing > 0) ImGui::Dummy({0, missing});
}

}  // namespace pathscope
