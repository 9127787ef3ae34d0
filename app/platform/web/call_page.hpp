// Calls to the page, whose side of them is the object `host` of the scripts in page/ and python/.
#pragma once

#include <emscripten/val.h>

namespace pathscope {

template <class Result = void>
Result call_page(const char* name, auto... arguments) {
  return emscripten::val::module_property("host").call<Result>(name, arguments...);
}

}  // namespace pathscope
