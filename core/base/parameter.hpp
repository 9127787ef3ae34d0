// A setting described once, for `--set`, `list`, scene files and the window alike.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "base/scale.hpp"

namespace pathscope {

struct Choice {
  std::string id;
  std::string label;
  double value = 0;  // for a parameter of type Real, the value that this choice stands for
};

struct ParameterInfo {
  enum class Type { Real, Whole, Switch, Choice };

  std::string key;
  std::string label;
  std::string help;
  double min = 0;
  double max = 1;
  double slider_max = 0;  // where a slider ends, if that is short of `max`
  std::vector<Choice> choices =
      {};  // in the order of their enumeration; for a Real, its usual values
  Type type = Type::Real;
  double slider_metres = 0;  // for a length, the slider's end on a map with a scale

  bool zero_is_automatic = false;

  bool is_length() const { return slider_metres > 0; }

  // Every value travels as a number: a switch as 0 or 1, a choice as its index.
  // A length may end in "m" or "cm". Throws InputError, naming what is allowed.
  double parse(std::string_view text, Scale scale = {}) const;
  std::string to_text(double value) const;
  // The value as the window shows it: a choice's label in place of its id.
  std::string to_label(double value) const;
  std::string allowed() const;
};

// Marks a setting as a length in cells.
inline ParameterInfo as_length(ParameterInfo info, double slider_metres) {
  info.slider_metres = slider_metres;
  return info;
}

inline ParameterInfo automatic_at_zero(ParameterInfo info) {
  info.zero_is_automatic = true;
  return info;
}

template <class Owner>
struct Parameter : ParameterInfo {
  std::function<double(const Owner&)> get;
  std::function<void(Owner&, double)> set;
};

template <class Owner>
using Parameters = std::vector<Parameter<Owner>>;

// Ties a description to a member, whose C++ type decides the parameter's type. Name `Derived` where
// the owner inherits the member.
template <class Derived = void, class Base, class Value>
auto parameter(Value Base::* member, ParameterInfo info) {
  using Owner = std::conditional_t<std::is_void_v<Derived>, Base, Derived>;
  using Type = ParameterInfo::Type;
  if (std::is_integral_v<Value>) info.type = Type::Whole;
  if (std::is_same_v<Value, bool>) info.type = Type::Switch;
  if (std::is_enum_v<Value>) info.type = Type::Choice;
  using Number = std::conditional_t<std::is_enum_v<Value>, int, Value>;
  return Parameter<Owner>{std::move(info),
                          [member](const Owner& owner) {
                            return static_cast<double>(static_cast<Number>(owner.*member));
                          },
                          [member](Owner& owner, double value) {
                            owner.*member = static_cast<Value>(static_cast<Number>(value));
                          }};
}

template <class Owner>
const Parameter<Owner>* find_parameter(const Parameters<Owner>& parameters, std::string_view key) {
  for (const auto& candidate : parameters) {
    if (candidate.key == key) return &candidate;
  }
  return nullptr;
}

}  // namespace pathscope
