// NumPy's .npy files of two dimensions.
#pragma once

#include "world/maps/conversion/symbol_table.hpp"

namespace pathscope {

bool looks_like_npy(std::string_view bytes);
SymbolTable read_npy(std::string_view bytes);

}  // namespace pathscope
