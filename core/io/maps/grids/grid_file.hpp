// A file that holds grids of symbols, and the choices by which one of them becomes a map.
#pragma once

#include <functional>

#include "world/maps/conversion/cell_legend.hpp"
#include "world/maps/conversion/floor_plan.hpp"

namespace pathscope {

struct GridChoices {
  std::vector<CellRule> cells = {};
  std::string layer = {};
  FloorPlan floor_plan = {};  // for pictures, but its `invert` applies to any grid

  friend bool operator==(const GridChoices&, const GridChoices&) = default;
};

struct GridFile {
  // The file is read again for each choice, so that the table need not be held beside the map.
  std::function<SymbolTable(const GridChoices&, std::size_t layer)> read;
  std::vector<std::string> layers = {};
  bool prefers_first = false;  // the first layer is used unless another is chosen
  std::shared_ptr<const Picture> picture = {};

  bool needs_layer(const GridChoices& choices) const {
    return layers.size() > 1 && !prefers_first && choices.layer.empty();
  }

  // Throws InputError, also for a layer that is not chosen or not there.
  SymbolTable table(const GridChoices& choices) const;
};

// True for names such as "Collisions" and "wall".
bool is_named_like_a_wall(std::string_view name);

// Appends " 1", " 2" and so on to names that occur more than once.
void number_twins(std::vector<std::string>& names);

}  // namespace pathscope
