// Opens a grid of symbols in any of its formats.
#pragma once

#include "io/formats/file_source.hpp"
#include "io/maps/arrays/literals.hpp"

namespace pathscope {

// Makes the map by the choices. A question that they leave open is an InputError, unless the caller
// can ask it.
Loaded open_grid(Format format, GridFile file, const LoadOptions& options);

// Gives a file that waits for answers its map, from its table. Throws InputError.
void settle_grid(Loaded& loaded, SymbolTable table);

Loaded open_npy(const FileSource& source);
// Lists in source code or JSON, of which the text must have one.
Loaded open_literal(const FileSource& source, const Literals& literals);

Loaded open_moving_ai_map(const FileSource& source);
// Text maps, mazes and matrices.
Loaded open_text_grid(const FileSource& source);

}  // namespace pathscope
