// Reads values of Tiled's XML and JSON alike. In XML all values are text, so both are read as text.
#pragma once

#include <cmath>
#include <string>
#include <string_view>

#include "base/text.hpp"
#include "io/json/json.hpp"

namespace pathscope::tiled {

// Empty if the key is missing.
inline std::string text_at(const Json& object, std::string_view key) {
  return object.find(key) != nullptr ? object.at(key).spelling() : "";
}

inline bool flag_at(const Json& object, std::string_view key) {
  const std::string word = text_at(object, key);
  return word == "true" || word == "1";
}

// 0 if the key is missing.
inline double number_at(const Json& object, std::string_view key) {
  if (object.find(key) == nullptr) return 0;
  const auto number = parse_real(object.at(key).spelling());
  if (!number || std::abs(*number) > 1e9) object.at(key).reject("must be a number within ±1e9");
  return *number;
}

inline Point pair_at(const Json& object, std::string_view x, std::string_view y) {
  return {number_at(object, x), number_at(object, y)};
}

// The class of a tile or an object. Tiled 1.9 writes "class", and all other versions write "type".
inline std::string class_of(const Json& object) {
  return text_at(object, text_at(object, "class").empty() ? "type" : "class");
}

}  // namespace pathscope::tiled
