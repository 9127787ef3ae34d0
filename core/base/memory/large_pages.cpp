#include "base/memory/large_pages.hpp"

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace pathscope {

void prefer_large_pages([[maybe_unused]] void* block, [[maybe_unused]] std::size_t bytes) {
#ifdef __linux__
  constexpr std::size_t kLargePage = 2 << 20;
  if (bytes >= 8 * kLargePage && std::align(kLargePage, kLargePage, block, bytes) != nullptr)
    madvise(block, bytes - bytes % kLargePage, MADV_HUGEPAGE);
#endif
}

}  // namespace pathscope
