// Finds cut and overlapping text in what Dear ImGui has drawn, whoever drew it.
#pragma once

#include <string>
#include <vector>

namespace pathscope {

// A line for each window of the last frame in which a letter is cut, two letters overlap, or
// contents lie beyond an edge. A window may cut text at an edge at which it scrolls.
std::vector<std::string> faults_of_text();

}  // namespace pathscope
