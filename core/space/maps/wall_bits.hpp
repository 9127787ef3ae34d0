// A map's walls at one bit a cell, to test 64 cells of a line at once.
#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <span>
#include <vector>

#include "world/maps/grid.hpp"

namespace pathscope {

// Lines are the rows of the map or, in the transposed copy, its columns. One line on either side
// and 64 positions beyond either end can be read, and are wall.
class WallBits {
 public:
  static WallBits rows_of(const Grid& grid);
  // The same walls by column. This object must hold `lines` rows of `length` cells.
  WallBits transposed(int lines, int length) const;

  // All the bits, margins included, and the index of a position's bit among them.
  std::span<const std::uint64_t> words() const { return words_; }
  std::int64_t bit_of(int line, int position) const {
    return (line + 1) * static_cast<std::int64_t>(stride_) * 64 + position + kMargin;
  }

  // The walls, and the places where a path along a line in the direction `way` may have to turn,
  // because a wall on a neighbouring line ends: at the last cell beside it if corners can be cut,
  // and otherwise at the first cell past it.
  WallBits with_turns(int way, bool cuts_corners) const;

  // Bit i is set where position first + i is wall.
  std::uint64_t from(int line, int first) const {
    const auto bit = static_cast<unsigned>(first + kMargin);
    const std::uint64_t* words = &words_[static_cast<std::size_t>(line + 1) * stride_ + bit / 64];
    return words[0] >> bit % 64 | (words[1] << 1) << (63 - bit % 64);
  }

  // Bit 63 - i is set where position last - i is wall.
  std::uint64_t up_to(int line, int last) const { return from(line, last - 63); }

  bool is_wall(int line, int position) const {
    const auto bit = static_cast<unsigned>(position + kMargin);
    return (words_[static_cast<std::size_t>(line + 1) * stride_ + bit / 64] >> bit % 64 & 1) != 0;
  }

  void set(int line, int position, bool is_wall) {
    const std::uint64_t bit = std::uint64_t{1} << (position + kMargin) % 64;
    word(line, position) = is_wall ? word(line, position) | bit : word(line, position) & ~bit;
  }
  int count_free() const;

  // Whether `count` positions from `first` on are all free.
  bool is_clear(int line, int first, int count) const {
    constexpr int kAtOnce = 56;
    for (; count > kAtOnce; count -= kAtOnce, first += kAtOnce) {
      if (from(line, first) << (64 - kAtOnce) != 0) return false;
    }
    return (short_run(line, first) & ((std::uint64_t{1} << count) - 1)) == 0;
  }

  // These three searches begin at `position` itself. next_free() gives up beyond `last`.
  int next_wall(int line, int position) const {
    const auto bit = static_cast<unsigned>(position + kMargin);
    const std::uint64_t* word = &words_[static_cast<std::size_t>(line + 1) * stride_ + bit / 64];
    if (const std::uint64_t near = *word >> bit % 64; near != 0)
      return position + std::countr_zero(near);
    for (position += 64 - static_cast<int>(bit % 64); *++word == 0;) position += 64;
    return position + std::countr_zero(*word);
  }
  int previous_wall(int line, int position) const {
    const auto bit = static_cast<unsigned>(position + kMargin);
    const std::uint64_t* word = &words_[static_cast<std::size_t>(line + 1) * stride_ + bit / 64];
    if (const std::uint64_t near = *word << (63 - bit % 64); near != 0)
      return position - std::countl_zero(near);
    for (position -= 1 + static_cast<int>(bit % 64); *--word == 0;) position -= 64;
    return position - std::countl_zero(*word);
  }
  int next_free(int line, int position, int last) const {
    while (position <= last && ~from(line, position) == 0) position += 64;
    return position > last ? position : position + std::countr_one(from(line, position));
  }

 private:
  static constexpr int kMargin = 128;

  WallBits(int lines, int length);

  // Like from(), but with one load from memory, so only the lowest 56 bits are valid.
  std::uint64_t short_run(int line, int first) const {
    if constexpr (std::endian::native != std::endian::little) return from(line, first);
    const auto bit = static_cast<unsigned>(first + kMargin);
    std::uint64_t bits = 0;
    std::memcpy(
        &bits,
        reinterpret_cast<const char*>(&words_[static_cast<std::size_t>(line + 1) * stride_]) +
            bit / 8,
        sizeof bits);
    return bits >> bit % 8;
  }

  std::uint64_t& word(int line, int position) {
    return words_[static_cast<std::size_t>(line + 1) * stride_ + (position + kMargin) / 64];
  }

  std::size_t stride_;
  std::vector<std::uint64_t> words_;
};

}  // namespace pathscope
