// Text as Graphviz shows it, and as it must be written to be shown so.
#pragma once

#include <string>
#include <string_view>

namespace pathscope {

// With its escapes and HTML's entities resolved, and a space for each line end. \N stands for
// `node_name`.
std::string shown_dot_text(std::string_view text, std::string_view node_name = {});

// In quotes.
std::string dot_name(std::string_view name);

}  // namespace pathscope
