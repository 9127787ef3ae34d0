#pragma once

namespace pathscope {

// Asks the processor to fetch memory ahead of its use.
inline void prefetch([[maybe_unused]] const void* address) {
#ifdef __GNUC__
  __builtin_prefetch(address);
#endif
}

}  // namespace pathscope
