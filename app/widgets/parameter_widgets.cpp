#include "widgets/parameter_widgets.hpp"

#include <utility>

#include "base/text.hpp"
#include "widgets/slider.hpp"

namespace pathscope {
namespace {

bool edit_choice(const Ui& ui, const ParameterInfo& info, double& value) {
  int chosen = static_cast<int>(value);
  std::vector<std::string> labels;
  float needed = 0;
  for (const Choice& choice : info.choices) {
    labels.push_back(choice.label);
    needed +=
        std::max(ui.target(0) + ui.px(2), ImGui::CalcTextSize(choice.label.c_str()).x + ui.px(12));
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

// A typed value keeps its digits.
std::string shown_number(const ParameterInfo& info, double value, int decimals,
                         std::string_view unit) {
  if (info.zero_is_automatic && value == 0) return "Automatic";
  const std::string rounded = fmt::format("{:.{}f}", value, decimals);
  const bool is_usual = std::ranges::count(info.choices, value, &Choice::value) > 0;
  const bool is_exact = std::abs(parse_real(rounded).value_or(0) - value) < 1e-9;
  return is_exact || is_usual ? rounded + std::string(unit) : fmt::format("{:g}{}", value, unit);
}

bool edit_number(const Ui& ui, const ParameterInfo& info, double& value,
                 std::string_view unit = "") {
  const bool whole = info.type == ParameterInfo::Type::Whole;
  const double top = info.slider_max > 0 ? info.slider_max : info.max;
  const double span = top - info.min;
  const int decimals = whole || span >= 500         ? 0
                       : span >= 50                 ? 1
                       : span > 0.5 || unit.empty() ? 2
                                                    : 3;
  constexpr double kWidestSlider = 1e7;
  const double before = value;
  if (span > kWidestSlider) {
    ImGui::InputDouble("##number", &value, 0, 0, decimals == 0 ? "%.0f" : "%g");
    ui.mark(info.label);
  } else {
    slider(ui, info.label, value, {info.min, top, decimals},
           shown_number(info, value, decimals, unit));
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
  lead_to(ui, info.key);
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
  tooltip(ui, why_not.empty() ? info.help : why_not);
  ImGui::PopID();
  return changed;
}

}  // namespace pathscope
