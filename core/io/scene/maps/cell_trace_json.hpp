// The part of a scene file that holds an imported search.
#pragma once

#include "io/json/json.hpp"
#include "world/traces/cell_trace.hpp"

namespace pathscope {

Json imported_to_json(const CellTrace& search);
CellTrace imported_from_json(const Json& json);

}  // namespace pathscope
