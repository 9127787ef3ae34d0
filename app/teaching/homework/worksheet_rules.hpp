// What a worksheet asks for, and all that a student must know to do it.
#pragma once

#include "analysis/runs/run.hpp"

namespace pathscope {

std::string worksheet_task(const Run& run);
std::vector<std::string> worksheet_rules(const Run& run);

// A sentence.
const char* neighbour_order(const Run& run);

}  // namespace pathscope
