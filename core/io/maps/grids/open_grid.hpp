// Opens a grid of symbols in any of its formats.
#pragma once

#include "io/formats/file_source.hpp"
#include "io/maps/arrays/literals.hpp"

namespace pathscope {

// Makes the map by the options' choices. If they leave a question open, the result is unsettled, or
// with Ask::Never an InputError is thrown.
Loaded open_grid(Format format, GridFile file, const LoadOptions& options);

// Makes the map from `table` by `loaded.choices`, and puts it in the scene. Throws InputError.
void settle_grid(Loaded& loaded, SymbolTable table);

Loaded open_npy(const FileSource& source);
// Opens a list in source code or JSON. `literals` must hold at least one grid.
Loaded open_literal(const FileSource& source, const Literals& literals);

Loaded open_moving_ai_map(const FileSource& source);
// Text maps, mazes and matrices.
Loaded open_text_grid(const FileSource& source);

}  // namespace pathscope
