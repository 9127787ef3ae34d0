// The limits that depend on how much memory a program can address. A browser gives it 2 GiB.
#pragma once

#include <cstddef>
#include <cstdint>

namespace pathscope {

constexpr bool kHasLittleMemory = sizeof(void*) < 8;

// Of a map, and of a picture's pixels.
constexpr std::int64_t kMostCells = kHasLittleMemory ? 4'000'000 : 64'000'000;

// The largest map, at four bytes a cell or more.
constexpr int kLargestFileMiB = kHasLittleMemory ? 32 : 256;

constexpr std::size_t kMostGraphNodes = kHasLittleMemory ? 300'000 : 2'000'000;

// For each thing that is kept only to go back: the steps of undo, a crowd's keyframes, and half of
// a recording.
constexpr std::size_t kHistoryBudget = std::size_t{kHasLittleMemory ? 64 : 256} << 20;

}  // namespace pathscope
