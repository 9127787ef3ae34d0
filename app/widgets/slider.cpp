#include "widgets/slider.hpp"

#include "base/text.hpp"
#include "draw/strokes.hpp"

namespace pathscope {
namespace {

// A field takes the keyboard a frame or two after it has asked for it.
constexpr int kFramesToFocus = 3;

double share_of(double value, const SliderRange& range) {
  if (range.max <= range.min) return 1;
  value = std::clamp(value, range.min, range.max);
  return range.is_logarithmic ? std::log(value / range.min) / std::log(range.max / range.min)
                              : (value - range.min) / (range.max - range.min);
}

double value_at(double share, const SliderRange& range) {
  share = std::clamp(share, 0.0, 1.0);
  const double exact = range.is_logarithmic ? range.min * std::pow(range.max / range.min, share)
                                            : std::lerp(range.min, range.max, share);
  const double unit = std::pow(10.0, range.decimals);
  return std::clamp(std::round(exact * unit) / unit, range.min, range.max);
}

// Returns how many more frames the field may stay without the keyboard.
int type_number(const Ui& ui, const std::string& name, double& value, int patience) {
  std::string& typed = ui.drafts["number"].text;
  if (patience == kFramesToFocus) focus_next_item();
  if (text_field(ui, name, typed, "", ImGuiInputTextFlags_AutoSelectAll))
    value = parse_real(typed).value_or(value);
  return ImGui::IsItemActive() ? 1 : patience - 1;
}

void draw_bar(const Ui& ui, double share, const std::string& shown) {
  const ImGuiStyle& style = ImGui::GetStyle();
  const Box box = last_item_box();
  const Colour plate = mix(ui.theme.control, ui.theme.accent, ImGui::IsItemHovered() ? 0.12 : 0);
  ui.canvas.fill(box, faded(plate, style.Alpha), style.FrameRounding);
  const float edge =
      std::round(std::lerp(box.min.x + ui.px(6), box.max.x, static_cast<float>(share)));
  ui.canvas.push_clip({box.min, {edge, box.max.y}});
  ui.canvas.fill(box, faded(ui.theme.accent, 0.24 * style.Alpha), style.FrameRounding);
  ui.canvas.pop_clip();
  const Type type = {ImGui::GetFontSize(), faded(ui.theme.text, style.Alpha)};
  draw_text(ui.canvas, box.middle(), Vec(0.5F), shown,
            fitted_type(ui.canvas, shown, type, box.size().x - ui.px(6)));
}

}  // namespace

bool slider(const Ui& ui, const std::string& name, double& value, const SliderRange& range,
            const std::string& shown) {
  const double before = value;
  ImGuiStorage& storage = *ImGui::GetStateStorage();
  const ImGuiID typing = ImGui::GetID(("typing " + name).c_str());
  if (const int patience = storage.GetInt(typing); patience > 0) {
    storage.SetInt(typing, type_number(ui, name, value, patience));
    return value != before;
  }
  const bool is_released = ImGui::InvisibleButton(
      name.c_str(), {std::max(1.0F, ImGui::CalcItemWidth()), ImGui::GetFrameHeight()});
  ui.mark(name);
  const Box box = last_item_box();
  const float slack = ui.px(ui.input.is_touch ? 6 : 3);
  const bool is_dragged = Vec(ImGui::GetMouseDragDelta(0, slack)) != Vec(0);
  if (ImGui::IsItemActive() && (is_dragged || shown.empty()))
    value = value_at((ui.input.mouse.x - box.min.x - ui.px(6)) / (box.size().x - ui.px(8)), range);
  if (is_released && !is_dragged && !shown.empty()) {
    ui.drafts["number"].text = fmt::format("{:.10g}", value);
    storage.SetInt(typing, kFramesToFocus);
  }
  draw_bar(ui, share_of(value, range), shown);
  return value != before;
}

bool slider(const Ui& ui, const std::string& name, int& value, const SliderRange& range,
            const std::string& shown) {
  double real = value;
  if (!slider(ui, name, real, range, shown)) return false;
  value = static_cast<int>(std::round(std::clamp(real, range.min, range.max)));
  return true;
}

}  // namespace pathscope
