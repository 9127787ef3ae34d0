#include "widgets/parameter_widgets.hpp"

#include <utility>

namespace pathscope {
namespace {

bool edit_choice(const Ui& ui, const ParameterInfo& info, double& value) {
  int chosen = static_cast<int>(value);
  std::vector<std::string> labels;
  float needed = 0;
  for (const Choice& choice : info.choices) {
    labels.push_back(choice.label);
    needed += ImGui::CalcTextSize(choice.label.c_str()).x + ui.px(12);
  }
  if (needed <= room_across()) {
    segments(ui, labels, chosen);
  } else if (begin_combo(ui, info.label, chosen < std::ssize(labels) ? labels[chosen] : "Other")) {
    for (int index = 0; index < std::ssize(labels); ++index) {
      if (selectable(ui, labels[index], index == value)) chosen = index;
    }
    ImGui::EndCombo();
  }
  return std::exchange(value, chosen) != chosen;
}

bool edit_number(const Ui& ui, const ParameterInfo& info, double& value,
                 std::string_view unit = "") {
  const bool whole = info.type == ParameterInfo::Type::Whole;
  const double top = info.slider_max > 0 ? info.slider_max : info.max;
  const double span = top - info.min;
  const char* format = whole || span >= 500         ? "%.0f"
                       : span >= 50                 ? "%.1f"
                       : span > 0.5 || unit.empty() ? "%.2f"
                                                    : "%.3f";
  constexpr double kWidestSlider = 1e7;
  const double before = value;
  if (span > kWidestSlider) {
    ImGui::InputDouble("##number", &value, 0, 0, format);
    ui.mark(info.label);
  } else {
    // A typed value keeps its digits, and a dragged one is rounded to what is shown.
    const ImGuiID typing = ImGui::GetID(("typing " + info.label).c_str());
    const bool typed = ImGui::GetStateStorage()->GetBool(typing) ||
                       std::abs(value * 100 - std::round(value * 100)) > 1e-9;
    const bool is_automatic = info.zero_is_automatic && value == 0 &&
                              !ImGui::GetStateStorage()->GetBool(typing) && !ImGui::GetIO().KeyCtrl;
    const char* digits = typed && !whole && !ImGui::IsMouseDown(0) ? "%g" : format;
    slider(ui, info.label, value, info.min, top,
           is_automatic ? "Automatic" : fmt::format("{}{}", digits, unit));
    ImGui::GetStateStorage()->SetBool(typing,
                                      ImGui::IsItemActive() && ImGui::GetIO().WantTextInput);
  }
  value = std::isfinite(value) ? std::clamp(whole ? std::round(value) : value, info.min, info.max)
                               : before;
  return value != before;
}

bool edit_in_metres(const Ui& ui, ParameterInfo info, double& cells) {
  const double side = ui.map_scale.side();
  const auto [least, most] = std::pair(info.min, info.max);
  info.min *= side;
  info.max *= side;
  info.slider_max = std::min(info.max, std::max(info.slider_metres, info.slider_max * side));
  double metres = cells * side;
  if (!edit_number(ui, info, metres, " m")) return false;
  cells = std::clamp(ui.map_scale.to_cells(metres), least, most);
  return true;
}

// Shows the parameter's usual values side by side, and under them a slider for any other.
bool edit_named_number(const Ui& ui, const ParameterInfo& info, double& value) {
  const float left = ImGui::GetCursorPosX();
  auto chosen = static_cast<double>(std::ranges::find(info.choices, value, &Choice::value) -
                                    info.choices.begin());
  const bool picked = edit_choice(ui, info, chosen);
  if (picked) value = info.choices[static_cast<std::size_t>(chosen)].value;
  ImGui::SetCursorPosX(left);
  ImGui::SetNextItemWidth(-FLT_MIN);
  return edit_number(ui, info, value) || picked;
}

}  // namespace

bool edit_value(const Ui& ui, const ParameterInfo& info, double& value,
                const std::string& why_not) {
  using Type = ParameterInfo::Type;
  bool changed = false;
  ImGui::PushID(info.key.c_str());
  ImGui::BeginDisabled(!why_not.empty());
  if (info.type == Type::Switch) {
    bool on = value != 0;
    changed = checkbox(ui, info.label, on);
    value = on;
  } else {
    row_label(ui, info.label);
    changed = info.type == Type::Choice                     ? edit_choice(ui, info, value)
              : info.is_length() && ui.map_scale.is_known() ? edit_in_metres(ui, info, value)
              : info.choices.empty()                        ? edit_number(ui, info, value)
                                                            : edit_named_number(ui, info, value);
  }
  ImGui::EndDisabled();
  tooltip(ui, !why_not.empty()          ? why_not
              : info.type == Type::Real ? info.help + " Ctrl+click to type a value."
                                        : info.help);
  ImGui::PopID();
  return changed;
}

}  // namespace pathscope
