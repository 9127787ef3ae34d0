#pragma once

#include <cstddef>

namespace pathscope {

// Asks the system to back a large, still untouched block with large pages. Scattered reads then
// get quicker, but a block that is used sparsely takes more memory.
void prefer_large_pages(void* block, std::size_t bytes);

}  // namespace pathscope
