// Converts between text as a DOT file spells it and text as Graphviz shows it.
#pragma once

#include <string>
#include <string_view>

namespace pathscope {

// Resolves escapes and HTML entities, and turns each line end into a space. \N stands for
// `node_name`.
std::string shown_dot_text(std::string_view text, std::string_view node_name = {});

// The name in quotes, escaped so that Graphviz shows it unchanged.
std::string dot_name(std::string_view name);

}  // namespace pathscope
