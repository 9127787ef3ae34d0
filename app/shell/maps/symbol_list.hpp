// The symbols of a grid with their counts, and a choice of meanings for each.
#pragma once

#include "io/maps/grids/grid_file.hpp"
#include "widgets/ui.hpp"

namespace pathscope {

// Adds a rule so that `symbol` has `meaning` on the map, even if wall and free are inverted.
void give_meaning(GridChoices& choices, const std::string& symbol, const Meaning& meaning);

// Highlights the row `lit`. Returns the index of the symbol under the mouse.
std::optional<std::size_t> symbol_list(const Ui& ui, std::span<const Symbol> symbols,
                                       const Meanings& meanings, GridChoices& choices,
                                       std::optional<std::size_t> lit);

}  // namespace pathscope
