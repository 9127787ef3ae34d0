// A position of the sliding-tile puzzle. Its goal is the tiles in order, and then the gap.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace pathscope {

struct Board {
  int side = 3;
  std::uint64_t tiles = 0;  // four bits for each place, the first place highest; 0 is the gap

  static Board solved(int side);
  // Reads "867254301", or numbers separated by commas. Throws InputError.
  static Board parse(std::string_view text);
  // Random moves from the goal, none of which undoes the one before.
  static Board scrambled(int side, int moves, int seed);

  int places() const { return side * side; }
  int at(int place) const { return static_cast<int>(tiles >> (60 - 4 * place) & 15); }
  int place_of(int tile) const;
  Board with_swapped(int place, int other) const;
  // The boards that are one move away, sorted by `tiles`.
  std::vector<Board> successors() const;
  bool is_solvable() const;
  std::string name() const;

  friend bool operator==(const Board&, const Board&) = default;
};

enum class TileEstimate { Zero, Misplaced, Manhattan, LinearConflict };

int estimate_moves(const Board& board, TileEstimate estimate);

}  // namespace pathscope
