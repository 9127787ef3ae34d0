#include "widgets/widgets.hpp"

#include "base/text.hpp"
#include "draw/strokes.hpp"
#include "render/imgui_adapter.hpp"
#include "widgets/icons.hpp"
#include "widgets/row.hpp"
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

// A control's label, in as many lines as it needs within `width`.
std::string wrapped_label(const Ui& ui, const std::string& label, float width) {
  if (ImGui::CalcTextSize(label.c_str()).x <= width + 2) return label;
  const auto lines = wrap_text(ui.canvas, label, {ImGui::GetFontSize(), {}}, width);
  return join({lines.begin(), lines.end()}, "\n");
}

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

void one_line(const Ui& ui, const std::string& words, Colour colour, float size, bool bold) {
  const Type type = fitted_type(ui.canvas, words, {ui.px(size), colour, bold}, room_across());
  ImGui::Dummy({ui.canvas.text_width(words, type), ui.px(size)});
  draw_text(ui.canvas, {last_item_box().min.x, last_item_box().middle().y}, {0, 0.5F}, words, type);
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
    height += ui.px(3) + draw_paragraph(ui, without_flags(std::string(reason)),
                                        inner + Vec(0, height + ui.px(3)), width - 2 * padding,
                                        {ui.px(kSmallType), ui.theme.text});
  const Vec size(width, height + 2 * padding);
  ui.canvas.fill({corner, corner + size}, faded(colour, 0.09), ui.px(6));
  draw_icon(ui.canvas, icon, corner + padding + ui.px(7, 8), ui.px(14), colour);
  ImGui::Dummy(size);
}

bool lead_to(const Ui& ui, std::string_view key) {
  using enum SoughtSetting::State;
  SoughtSetting& sought = ui.sought;
  if (sought.state == None || sought.key != key) return false;
  if (sought.state == Looking) {
    if (sought.fold != 0) ImGui::GetStateStorage()->SetBool(sought.fold, true);
    sought = {Found, sought.key};
    return false;
  }
  const Vec corner = ImGui::GetCursorScreenPos();
  const Box row = {corner, corner + Vec(room_across(), ImGui::GetFrameHeight())};
  ui.canvas.fill(row.grown(ui.px(3)), faded(ui.theme.open, 0.45), ui.px(6));
  if (sought.state == Shown || sought.frames == 0) return false;
  ImGui::SetScrollHereY();
  sought = {Shown, sought.key};
  return true;
}

bool link_button(const Ui& ui, const std::string& label) {
  const WithFont font(ui, kSmallType);
  const WithButtonColour colours(mix(ui.theme.panel, ui.theme.accent, 0.1), ui.theme.accent);
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, ui.padding(8, 3));
  const bool pressed = ImGui::Button(label.c_str());
  ImGui::PopStyleVar();
  ui.mark(label);
  return pressed;
}

bool fold(const Ui& ui, const char* label, bool open_at_first) {
  ImGuiStorage& storage = *ImGui::GetStateStorage();
  bool open = storage.GetBool(ImGui::GetID(label), open_at_first);
  if (ImGui::InvisibleButton(label, {std::max(1.0F, room_across()), ui.target(24)}))
    storage.SetBool(ImGui::GetID(label), open = !open);
  if (ui.sought.state == SoughtSetting::State::Looking) {
    ui.sought.fold = ImGui::GetID(label);
    open = true;
  }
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
  const float padding = 2 * ImGui::GetStyle().FramePadding.x;
  if (ui.for_fingers && width == 0 && ImGui::CalcTextSize(label.c_str()).x + padding < ui.target(0))
    width = ui.target(0);
  const std::string shown = wrapped_label(ui, label, (width > 0 ? width : room_across()) - padding);
  const bool pressed = ImGui::Button(shown.c_str(), {width, 0});
  ui.mark(label);
  return pressed;
}

bool icon_button(const Ui& ui, const std::string& icon, bool lit, Vec size,
                 const std::string& name) {
  const Colour ink = lit ? ui.theme.panel : ui.theme.text;
  const WithButtonColour colours(lit ? ui.theme.accent : ui.theme.control, ink);
  if (size.x == 0) size = Vec(ImGui::GetFrameHeight());
  const bool pressed = ImGui::Button(("##" + icon).c_str(), size);
  ui.mark(name.empty() ? icon : name);
  draw_icon(ui.canvas, icon, last_item_box().middle(),
            std::min(ui.px(17), std::min(size.x, size.y) * 0.62F),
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
  const bool chosen = ImGui::MenuItem(
      action.label.c_str(), ui.is_compact || ui.input.is_touch ? nullptr : action.shortcut.c_str(),
      action.checked, action.refusal.empty());
  ui.mark(action.label);
  tooltip(ui, action.refusal);
  if (chosen) ui.commands.perform(id);
}

bool checkbox(const Ui& ui, const std::string& label, bool& on) {
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, ui.padding(1, 1));
  const float room = room_across() - ImGui::GetFrameHeight() - ImGui::GetStyle().ItemInnerSpacing.x;
  const bool changed = ImGui::Checkbox(wrapped_label(ui, label, room).c_str(), &on);
  ImGui::PopStyleVar();
  ui.mark(label);
  return changed;
}

bool segments(const Ui& ui, const std::vector<std::string>& labels, int& chosen, float width,
              const std::function<std::string(int)>& why_not) {
  const int before = chosen;
  const float gap = ui.px(2);
  width = width > 0 ? std::min(width, room_across()) : room_across();
  const auto least = [&](const std::string& label) {
    return std::max(ui.target(0), ImGui::CalcTextSize(label.c_str()).x + ui.px(6));
  };
  float spare = width + gap;
  for (const std::string& label : labels) spare -= least(label) + gap;
  // Buttons that do not fit in one line get some padding, and go on in the next.
  const float each = spare >= 0 ? spare / static_cast<float>(labels.size()) : ui.px(10);
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, ImGui::GetStyle().FramePadding.y});
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {gap, ImGui::GetStyle().ItemSpacing.y});
  ImGui::BeginGroup();
  Row row(Row::Overflow::NextLine, width);
  for (int index = 0; index < std::ssize(labels); ++index) {
    const float own = std::floor(least(labels[index]) + each);
    const std::string refusal = why_not ? why_not(index) : "";
    row.add(own);
    ImGui::BeginDisabled(!refusal.empty());
    if (button(ui, labels[index], index == before, own)) chosen = index;
    ImGui::EndDisabled();
    tooltip(ui, refusal);
  }
  ImGui::EndGroup();
  ImGui::PopStyleVar(2);
  return chosen != before;
}

bool selectable(const Ui& ui, const std::string& label, bool selected, ImGuiSelectableFlags flags) {
  const float height = ui.for_fingers ? ui.target(0) - ImGui::GetStyle().ItemSpacing.y : 0;
  const bool pressed = ImGui::Selectable(label.c_str(), selected, flags, {0, height});
  ui.mark(label);
  return pressed;
}

void row_label(const Ui& ui, std::string_view label) {
  ImGui::AlignTextToFramePadding();
  ImGui::TextUnformatted(label.data(), label.data() + label.size());
  const float gap = std::max(ui.px(6), ui.px(82) - ImGui::GetItemRectSize().x);
  // After a long label, the control gets a line of its own.
  if (room_across() - ImGui::GetItemRectSize().x - gap >= ui.px(70)) ImGui::SameLine(0, gap);
  ImGui::SetNextItemWidth(-FLT_MIN);
}

bool begin_combo(const Ui& ui, const std::string& name, const std::string& shown) {
  const Vec corner = ImGui::GetCursorScreenPos();
  const Box box = {corner, corner + Vec(ImGui::CalcItemWidth(), ImGui::GetFrameHeight())};
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const ImU32 ink = ImGui::GetColorU32(ImGuiCol_TextDisabled);
  const ImU32 text_ink = ImGui::GetColorU32(ImGuiCol_Text);
  if (ui.probe != nullptr && ImGui::IsRectVisible(box.min, box.max)) {
    ui.probe->places[name] = box;
    ui.probe->targets.emplace_back(name, box);
  }
  const float free_height = std::max(box.min.y, ui.display.size().y - box.max.y);
  ImGui::SetNextWindowSizeConstraints({box.size().x, 0},
                                      Vec(ui.display.size().x, free_height) - ui.px(8));
  const bool open = ImGui::BeginCombo(("##" + name).c_str(), "", ImGuiComboFlags_NoArrowButton);
  const float room = box.size().x - ui.px(30);
  const Type type = fitted_type(ui.canvas, shown, {ImGui::GetFontSize(), {}}, room, ui.px(11));
  const std::string words = shortened_to(ui.canvas, shown, type, room);
  list.AddText(ui.display.fonts().find(type.size, false), type.size,
               glm::round(Vec(box.min.x + ui.px(8), box.middle().y - type.size / 2)), text_ink,
               words.c_str());
  // If the list has opened, it is the current window, so the canvas cannot draw on the box.
  const Vec tip(box.max.x - ui.px(12), box.middle().y + ui.px(3));
  adapter::add_polyline(list, std::array<ImVec2, 3>{tip + ui.px(-4, -4), tip, tip + ui.px(4, -4)},
                        ink, 1.5F * ui.scale, false);
  if (open && ui.input.pressed("Escape")) ImGui::CloseCurrentPopup();
  return open;
}

bool text_field(const Ui& ui, const std::string& name, std::string& value, const char* hint,
                ImGuiInputTextFlags flags) {
  constexpr std::size_t kRoomToType = 4096;
  const std::string shown = as_editable(value);
  std::string buffer = shown + std::string(kRoomToType, '\0');
  // Until it is edited, a text that is too long ends in an ellipsis, and not in half a letter.
  const ImGuiID editing = ImGui::GetID(("editing " + name).c_str());
  const float room = ImGui::CalcItemWidth() - 2 * ImGui::GetStyle().FramePadding.x;
  const Type type = {ImGui::GetFontSize(), faded(ui.theme.text, ImGui::GetStyle().Alpha)};
  const bool is_shortened =
      !ImGui::GetStateStorage()->GetBool(editing) && ui.canvas.text_width(shown, type) > room;
  ImGui::PushStyleColor(ImGuiCol_Text, is_shortened ? Colour() : ui.theme.text);
  const bool changed = ImGui::InputTextWithHint(("##" + name).c_str(),
                                                shortened_to(ui.canvas, hint, type, room).c_str(),
                                                buffer.data(), buffer.size(), flags);
  ImGui::PopStyleColor();
  ImGui::GetStateStorage()->SetBool(editing, ImGui::IsItemActive());
  if (is_shortened)
    ui.canvas.text(last_item_box().min + Vec(ImGui::GetStyle().FramePadding),
                   shortened_to(ui.canvas, shown, type, room), type);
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

void fixed_panel(const char* name, const Box& box, Vec padding, ImGuiWindowFlags flags,
                 const std::function<void()>& contents) {
  begin_panel(name, box, padding, flags);
  contents();
  ImGui::End();
}

void floating_panel(const Ui& ui, const char* name, Vec at, Vec pivot, float width,
                    ImGuiWindowFlags flags, const std::function<void()>& contents) {
  ImGui::SetNextWindowPos(at, ImGuiCond_Always, pivot);
  ImGui::SetNextWindowSizeConstraints({width, 0}, {width, ui.display.size().y * 0.6F});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ui.px(10, 8));
  ImGui::Begin(name, nullptr,
               flags | ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_AlwaysAutoResize |
                   ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoFocusOnAppearing |
                   ImGuiWindowFlags_NoNav);
  ImGui::PopStyleVar();
  contents();
  ImGui::End();
}

void at_least(float height, const std::function<void()>& contents) {
  const float top = ImGui::GetCursorPosY();
  contents();
  const float missing = top + height - ImGui::GetCursorPosY() - ImGui::GetStyle().ItemSpacing.y;
  if (missing > 0) ImGui::Dummy({0, missing});
}

}  // namespace pathscope
