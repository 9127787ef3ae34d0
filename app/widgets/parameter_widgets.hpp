// Controls made from the descriptions of settings.
#pragma once

#include "base/parameter.hpp"
#include "widgets/row.hpp"
#include "widgets/widgets.hpp"

namespace pathscope {

// Disabled if `why_not` gives a reason. True when the value has changed.
bool edit_value(const Ui& ui, const ParameterInfo& info, double& value,
                const std::string& why_not = {});

template <class Owner>
bool edit_parameter(const Ui& ui, const Parameters<Owner>& parameters, std::string_view key,
                    Owner& owner, const std::string& why_not = {}) {
  const Parameter<Owner>& entry = *find_parameter(parameters, key);
  double value = entry.get(owner);
  const bool changed = edit_value(ui, entry, value, why_not);
  if (changed) entry.set(owner, value);
  return changed;
}

// A choice as a menu without a label beside it, for a bar. `lead_in` stands before the value.
template <class Owner>
void choice_menu(const Ui& ui, const Parameter<Owner>& choice, Owner& owner,
                 const std::string& lead_in) {
  const auto chosen = static_cast<int>(choice.get(owner));
  if (!begin_combo(ui, choice.label, lead_in + choice.to_label(chosen)))
    return tooltip(ui, choice.help);
  for (int index = 0; index < std::ssize(choice.choices); ++index) {
    if (selectable(ui, choice.choices[index].label, index == chosen)) choice.set(owner, index);
  }
  ImGui::EndCombo();
}

// A switch as a button that stays lit, for a bar that has the room. The settings have it too.
template <class Owner>
void switch_button(const Ui& ui, Row& row, const Parameter<Owner>& setting, Owner& owner) {
  if (!row.is_one_line() || !row.add_button(setting.label)) return;
  const bool is_on = setting.get(owner) != 0;
  if (button(ui, setting.label, is_on)) setting.set(owner, is_on ? 0 : 1);
  tooltip(ui, setting.help);
}

template <class Owner>
void edit_parameters(const Ui& ui, const Parameters<Owner>& parameters,
                     std::initializer_list<const char*> keys, Owner& owner) {
  for (const char* key : keys) edit_parameter(ui, parameters, key, owner);
}

}  // namespace pathscope
