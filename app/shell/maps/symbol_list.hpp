// The symbols of a grid with their counts, and a choice of meanings for each.
#pragma once

#include "io/maps/grids/grid_file.hpp"
#include "widgets/ui.hpp"

namespace pathscope {

// So that it has that meaning on the map, whether or not wall and free are swapped.
void give_meaning(GridChoices& choices, const std::string& symbol, const Meaning& meaning);

// `lit` is marked. Gives the symbol under the mouse.
std::optional<std::size_t> symbol_list(const Ui& ui, std::span<const Symbol> symbols,
                                       const Meanings& meanings, GridChoices& choices,
                                       std::optional<std::size_t> lit);

}  // namespace pathscope
