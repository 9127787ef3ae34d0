// Values as Python prints them.
#pragma once

#include "io/json/json.hpp"

namespace pathscope {

// The text must be one value, or tuples one after another, which become a list. Tuples and sets
// become lists, {('A', 'B'): 4} becomes [['A', 'B', 4]], and a call such as np.float64(1.5) or
// EdgeView([]) becomes its argument. Nothing for any other text, or for over two million values.
std::optional<Json> python_value_in(std::string_view text);

struct AssignedValue {
  std::string name;
  int line = 0;
  Json value;
};
// The lists and dictionaries that a program assigns to variables, if they hold only plain values.
std::vector<AssignedValue> python_values_assigned_in(std::string_view text);

inline bool is_list(const Json& value) {
  return value.type() == Json::Type::List;
}

inline bool is_dictionary(const Json& value) {
  return value.type() == Json::Type::Object;
}

// A single value's spelling, and "(0, 1)" for a tuple.
std::string python_name(const Json& value);

}  // namespace pathscope
