// Opens rows of text that do not say what they are: a map, or a graph in one of three forms.
#pragma once

#include "io/formats/file_source.hpp"

namespace pathscope {

// Throws FileQuestion if more than one TableKind fits.
Loaded open_table(const FileSource& source);
// Like open_table(), for an array in source code or JSON. The text must hold at least one.
Loaded open_array(const FileSource& source);
// For a table whose kind is already known.
Loaded open_table_as(TableKind kind, const FileSource& source);

// Fills `table` with the text's first rows, as columns without headings or roles.
void show_plain_rows(std::string_view text, TableReading& table);

}  // namespace pathscope
