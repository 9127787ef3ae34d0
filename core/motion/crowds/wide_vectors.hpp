#pragma once

namespace pathscope {

// Calls `work`, which is compiled a second time for processors that have vectors of 256 bits. Both
// forms do the same operations on the same numbers, so the result does not depend on the processor.
template <class Work>
[[gnu::flatten]] auto with_wide_vectors(Work work) {
#if defined(__x86_64__) && defined(__linux__)
  const auto wide = [&]() __attribute__((target("avx2"), flatten, noinline)) { return work(); };
  if (__builtin_cpu_supports("avx2")) return wide();
#endif
  return work();
}

}  // namespace pathscope
