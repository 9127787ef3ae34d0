// The part of a scene file that holds an imported search.
#pragma once

#include "io/json/json.hpp"
#include "world/traces/imported_search.hpp"

namespace pathscope {

Json imported_to_json(const ImportedSearch& search);
ImportedSearch imported_from_json(const Json& json);

}  // namespace pathscope
