// Settings as the members of a JSON object.
#pragma once

#include "base/parameter.hpp"
#include "io/json.hpp"

namespace pathscope {

Json parameter_to_json(const ParameterInfo& info, double value);
double parameter_from_json(const ParameterInfo& info, const Json& value);

template <class Owner>
void write_parameters(const Parameters<Owner>& parameters, const Owner& owner, Json& object) {
  for (const auto& entry : parameters)
    object.add(entry.key, parameter_to_json(entry, entry.get(owner)));
}

// A missing key keeps its value. A key that is neither a parameter nor among `others` is an error.
template <class Owner>
void read_parameters(const Parameters<Owner>& parameters, const Json& object, Owner& owner,
                     std::vector<std::string_view> others = {}) {
  for (const auto& entry : parameters) {
    others.push_back(entry.key);
    if (const Json* value = object.find(entry.key))
      entry.set(owner, parameter_from_json(entry, *value));
  }
  object.allow_only(others);
}

}  // namespace pathscope
