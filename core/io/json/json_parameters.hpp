// Settings as the members of a JSON object.
#pragma once

#include <algorithm>

#include "base/error.hpp"
#include "base/parameter.hpp"
#include "base/text.hpp"
#include "io/json/json.hpp"

namespace pathscope {

inline Json parameter_to_json(const ParameterInfo& info, double value) {
  if (info.type == ParameterInfo::Type::Switch) return value != 0;
  if (!info.choices.empty()) return info.to_text(value);
  return value;
}
inline double parameter_from_json(const ParameterInfo& info, const Json& value) {
  try {
    return info.parse(value.type() == Json::Type::Text ? value.text() : value.dump());
  } catch (const InputError& error) {
    throw InputError(error.what(), value.line());
  }
}

// Adds the settings to `object`.
template <class Owner>
Json with_parameters(Json object, const Parameters<Owner>& parameters, const Owner& owner) {
  for (const auto& entry : parameters)
    object.add(entry.key, parameter_to_json(entry, entry.get(owner)));
  return object;
}

// Adds the list of write(item) under `key`. An empty list is left out.
template <class Item, class Write>
void add_list(Json& object, const char* key, const std::vector<Item>& items, Write write) {
  Json list = Json::list();
  for (const Item& item : items) list.add(write(item));
  if (!items.empty()) object.add(key, std::move(list));
}

// A vector of read(item) for the items of `list`. It is empty if `list` is null.
template <class Read>
auto list_from_json(const Json* list, Read read) {
  std::vector<std::invoke_result_t<Read, const Json&>> items;
  if (list != nullptr) std::ranges::transform(list->items(), std::back_inserter(items), read);
  return items;
}

// A parameter without a key keeps its value. A key that is neither a parameter nor among `others`
// is an error.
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
