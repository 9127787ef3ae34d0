// Which readings fit rows of text that do not say what they are.
#pragma once

#include "io/formats/file_source.hpp"

namespace pathscope {

using Kinds = std::vector<TableKind>;

// Never empty: a table that fits no kind of graph is taken for a map.
Kinds fitting_kinds(const FileSource& source);

FileQuestion kind_question(const Kinds& kinds);

}  // namespace pathscope
