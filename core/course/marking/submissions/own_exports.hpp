// Pathscope can export the solution of any exercise. Such a file is not a student's work.
#pragma once

#include <string_view>

#include "course/exercise.hpp"

namespace pathscope {

// The kind of export, as "table of steps", if Pathscope wrote the text. Otherwise empty.
std::string own_export_in(std::string_view text, const Exercise& exercise);

}  // namespace pathscope
