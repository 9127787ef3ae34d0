// The part of a scene file that holds a trace on a map's cells.
#pragma once

#include <array>

#include "io/json/json.hpp"
#include "world/traces/cell_trace.hpp"

namespace pathscope {

// The words for CellEvent::Type, in its order.
constexpr std::array<std::string_view, 3> kEventWords = {"generate", "update", "expand"};

Json cell_trace_to_json(const CellTrace& trace);
CellTrace cell_trace_from_json(const Json& json);

}  // namespace pathscope
