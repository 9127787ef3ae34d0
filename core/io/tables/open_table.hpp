// Opens rows of text that do not say what they are: a map, or a graph in one of three forms.
#pragma once

#include "io/formats/file_source.hpp"

namespace pathscope {

// Throws FileQuestion if more than one of them fits.
Loaded open_table(const FileSource& source);
// The same for the arrays in source code or JSON, of which the text must have one.
Loaded open_array(const FileSource& source);
// For a table whose kind is already known.
Loaded open_table_as(TableKind kind, const FileSource& source);

// The text's first rows, as columns without headings or roles.
void show_plain_rows(std::string_view text, TableReading& table);

}  // namespace pathscope
