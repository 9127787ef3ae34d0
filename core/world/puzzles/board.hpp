// A position of the sliding-tile puzzle.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace pathscope {

struct Board {
  int side = 3;
  std::uint64_t tiles = 0;  // four bits for each place, the first place highest; 0 is the gap

  // The usual goal: the tiles in order, and then the gap.
  static Board solved(int side);
  // Reads "867254301", or numbers separated by commas. Throws InputError.
  static Board parse(std::string_view text);

  int places() const { return side * side; }
  int at(int place) const { return static_cast<int>(tiles >> (60 - 4 * place) & 15); }
  int place_of(int tile) const;
  Board with_swapped(int place, int other) const;
  // The boards that are one move away, sorted by `tiles`.
  std::vector<Board> successors() const;
  bool can_reach(const Board& goal) const;
  // After random moves, none of which undoes the one before.
  Board scrambled(int moves, int seed) const;
  // The board whose at(tile) is this one's place_of(tile).
  Board homes() const;
  std::string name() const;

  friend bool operator==(const Board&, const Board&) = default;
};

enum class TileEstimate { Zero, Misplaced, Manhattan, LinearConflict };

// `homes` are those of the goal.
int estimate_moves(const Board& board, const Board& homes, TileEstimate estimate);

}  // namespace pathscope
