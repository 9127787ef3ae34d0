// The limits that depend on how much memory a program can address. A browser gives it 2 GiB.
#pragma once

#include <cstddef>
#include <cstdint>

namespace pathscope {

constexpr bool kHasLittleMemory = sizeof(void*) < 8;

// The most cells in a map, and the most pixels in a picture.
constexpr std::int64_t kMostCells = kHasLittleMemory ? 4'000'000 : 64'000'000;

// Enough for the largest map, at four bytes or more for each cell.
constexpr int kLargestFileMiB = kHasLittleMemory ? 32 : 256;

constexpr std::size_t kMostGraphNodes = kHasLittleMemory ? 300'000 : 2'000'000;

// The bytes allowed for undo steps, and again for a crowd's keyframes. A search's log gets twice as
// many.
constexpr std::size_t kHistoryBudget = std::size_t{kHasLittleMemory ? 64 : 256} << 20;

}  // namespace pathscope
