// The custom properties `collides` and `cost`, which a tile, an object or a layer may have.
#pragma once

#include <optional>
#include <string>

#include "io/json/json.hpp"
#include "world/maps/conversion/symbol_table.hpp"

namespace pathscope::tiled {

struct Properties {
  std::optional<bool> collides = {};
  std::optional<Terrain> cost = {};
  bool is_unclear = false;  // one of them has a value that is no truth value, or no cost
  std::string hint = {};    // the name of another that is true, and sounds like `collides`

  // With what these lack taken from `base`.
  Properties over(const Properties& base) const;
  // Nothing if neither property is set.
  std::optional<Meaning> meaning() const;
};

// From a list of properties, or from the object that held them up to Tiled 1.1. It may be null.
Properties read_properties(const Json* properties);

}  // namespace pathscope::tiled
