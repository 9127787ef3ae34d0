// How `trace` and `test` print a diagnosis.
#pragma once

#include <ostream>

#include "analysis/maps/programs/diagnosis.hpp"
#include "io/json/json.hpp"
#include "world/maps/movement.hpp"

namespace pathscope {

Json causes_json(const std::vector<Cause>& causes);
Json conventions_json(const Movement& movement, double unit);
void print_causes(const std::vector<Cause>& causes, std::ostream& out);

}  // namespace pathscope
