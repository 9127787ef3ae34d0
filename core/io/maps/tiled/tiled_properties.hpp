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
  bool is_unclear = false;  // `collides` or `cost` has an invalid value
  std::string hint = {};    // another true property, named like a wall or a floor

  // These properties, with the missing ones taken from `base`.
  Properties over(const Properties& base) const;
  // Nothing if neither property is set.
  std::optional<Meaning> meaning() const;
};

// Reads a list of properties, or the object that held them up to Tiled 1.1. Null gives none.
Properties read_properties(const Json* properties);

}  // namespace pathscope::tiled
