// YAML, read into the same tree as JSON.
#pragma once

#include "io/json/json.hpp"

namespace pathscope {

// The first document. An alias is followed only to a pair of numbers, as Python writes a cell that
// is used twice. Any other stays the text "*NAME", so that a small file cannot grow. Throws
// InputError.
Json parse_yaml(std::string_view text, const Json::EventSink& sink = {});

}  // namespace pathscope
