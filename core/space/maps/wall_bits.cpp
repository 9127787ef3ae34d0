#include "space/maps/wall_bits.hpp"

#include <array>

#include <boost/endian/conversion.hpp>

namespace pathscope {

namespace {

// Bytes are compared many at a time, and one multiplication then gathers eight of them.
std::uint64_t free_bits(std::span<const Terrain> cells) {
  std::array<unsigned char, 64> is_free = {};
  for (std::size_t index = 0; index < cells.size(); ++index) is_free[index] = cells[index] != kWall;
  std::uint64_t bits = 0;
  for (std::size_t first = 0; first < 64; first += 8)
    bits |= boost::endian::load_little_u64(&is_free[first]) * 0x0102040810204080 >> 56 << first;
  return bits;
}

// By swapping ever smaller squares across the diagonal.
void transpose_square(std::array<std::uint64_t, 64>& rows) {
  std::uint64_t mask = 0xffffffff;
  for (int side = 32; side > 0; side /= 2, mask ^= mask << side) {
    for (int row = 0; row < 64; row = (row + side + 1) & ~side) {
      const std::uint64_t swapped = (rows[row] >> side ^ rows[row + side]) & mask;
      rows[row] ^= swapped << side;
      rows[row + side] ^= swapped;
    }
  }
}

}  // namespace

WallBits::WallBits(int lines, int length)
    : stride_((length + 2 * kMargin) / 64 + 1), words_((lines + 2) * stride_, ~std::uint64_t{0}) {}

WallBits WallBits::rows_of(const Grid& grid) {
  WallBits bits(grid.height(), grid.width());
  for (int y = 0; y < grid.height(); ++y) {
    const auto row = grid.row(y);
    for (int first = 0; first < grid.width(); first += 64)
      bits.word(y, first) = ~free_bits(row.subspan(first, std::min(64, grid.width() - first)));
  }
  return bits;
}

WallBits WallBits::transposed(int lines, int length) const {
  WallBits bits(length, lines);
  std::array<std::uint64_t, 64> square = {};
  for (int line = 0; line < lines; line += 64) {
    for (int position = 0; position < length; position += 64) {
      for (int row = 0; row < 64; ++row)
        square[row] = line + row < lines ? from(line + row, position) : ~std::uint64_t{0};
      transpose_square(square);
      for (int row = 0; row < std::min(64, length - position); ++row)
        bits.word(position + row, line) = square[row];
    }
  }
  return bits;
}

int WallBits::count_free() const {
  int count = 0;
  for (const std::uint64_t bits : words_) count += std::popcount(~bits);
  return count;
}

WallBits WallBits::with_turns(int way, bool cuts_corners) const {
  WallBits bits = *this;
  const int behind = cuts_corners ? 0 : -way;
  for (int line = 0; line + 2 < static_cast<int>(words_.size() / stride_); ++line) {
    for (int first = 0; first + kMargin + 128 < static_cast<int>(stride_) * 64; first += 64) {
      for (const int side : {line - 1, line + 1})
        bits.word(line, first) |= from(side, first + behind) & ~from(side, first + behind + way);
    }
  }
  return bits;
}

}  // namespace pathscope
