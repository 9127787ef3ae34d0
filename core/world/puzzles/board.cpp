#include "world/puzzles/board.hpp"

#include <array>
#include <utility>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/random.hpp"
#include "base/text.hpp"

namespace pathscope {
namespace {

Cell cell_of_place(const Board& board, int place) {
  return {place % board.side, place / board.side};
}

int moves_between(const Board& board, int place, int other) {
  const Cell gap = cell_of_place(board, place) - cell_of_place(board, other);
  return std::abs(gap.x) + std::abs(gap.y);
}

// Of the tiles that are in their own row (or column), those that must leave it to let the others
// pass: all but a longest run that is in order already.
int tiles_in_the_way(const Board& board, const Board& homes, int line, bool is_row) {
  std::array<int, 4> places = {};
  std::array<int, 4> run = {};
  int count = 0;
  for (int along = 0; along < board.side; ++along) {
    const int tile = board.at(is_row ? line * board.side + along : along * board.side + line);
    const Cell home = cell_of_place(board, homes.at(tile));
    if (tile == 0 || (is_row ? home.y : home.x) != line) continue;
    places[count] = homes.at(tile);
    run[count] = 1;
    for (int earlier = 0; earlier < count; ++earlier) {
      if (places[earlier] < places[count]) run[count] = std::max(run[count], run[earlier] + 1);
    }
    ++count;
  }
  return count - std::ranges::max(run);
}

}  // namespace

Board Board::solved(int side) {
  Board board = {side};
  for (int tile = 1; tile < board.places(); ++tile)
    board.tiles |= static_cast<std::uint64_t>(tile) << (64 - 4 * tile);
  return board;
}

Board Board::parse(std::string_view text) {
  std::vector<std::string_view> words = split(text, ", /");
  if (text.find_first_of(", ") == std::string_view::npos) {
    words.clear();
    for (std::size_t at = 0; at < text.size(); ++at) {
      if (text[at] != '/') words.push_back(text.substr(at, 1));
    }
  }
  if (words.size() != 9 && words.size() != 16)
    throw input_error(
        "a puzzle has 9 digits, or 16 numbers with commas, with 0 for the gap; this has {}",
        words.size());
  Board board = {words.size() == 9 ? 3 : 4};
  unsigned seen = 0;
  for (int place = 0; place < board.places(); ++place) {
    const int tile = parse_int(words[place]).value_or(-1);
    if (tile < 0 || tile >= board.places())
      throw input_error("{} is no tile: they run from 0, the gap, to {}", in_quotes(words[place]),
                        board.places() - 1);
    if ((seen >> tile & 1) != 0) throw input_error("the tile {} is there twice", tile);
    seen |= 1U << tile;
    board.tiles |= static_cast<std::uint64_t>(tile) << (60 - 4 * place);
  }
  return board;
}

Board Board::homes() const {
  Board homes = {side};
  for (int place = 0; place < places(); ++place)
    homes.tiles |= static_cast<std::uint64_t>(place) << (60 - 4 * at(place));
  return homes;
}

Board Board::scrambled(int moves, int seed) const {
  Random random(seed);
  Board board = *this;
  for (Board before = board; moves > 0; --moves) {
    std::vector<Board> next = board.successors();
    std::erase(next, before);
    before = std::exchange(board, next[random.below(static_cast<int>(next.size()))]);
  }
  return board;
}

int Board::place_of(int tile) const {
  int place = 0;
  while (at(place) != tile) ++place;
  return place;
}

Board Board::with_swapped(int place, int other) const {
  const auto both = static_cast<std::uint64_t>(at(place) ^ at(other));
  return {side, tiles ^ both << (60 - 4 * place) ^ both << (60 - 4 * other)};
}

std::vector<Board> Board::successors() const {
  const int gap = place_of(0);
  std::vector<Board> boards;
  boards.reserve(4);
  for (const int place : {gap - side, gap - 1, gap + 1, gap + side}) {
    if (place >= 0 && place < places() && moves_between(*this, gap, place) == 1)
      boards.push_back(with_swapped(gap, place));
  }
  std::ranges::sort(boards, {}, &Board::tiles);
  return boards;
}

// A move is one swap, and takes the gap one step. So the swaps that would give the goal and the
// gap's steps to its place there are both even or both odd, on all boards that lead to the goal.
bool Board::can_reach(const Board& goal) const {
  Board board = *this;
  int swaps = 0;
  for (int place = 0; place < places(); ++place) {
    swaps += board.at(place) != goal.at(place);
    board = board.with_swapped(place, board.place_of(goal.at(place)));
  }
  return (swaps + moves_between(*this, place_of(0), goal.place_of(0))) % 2 == 0;
}

std::string Board::name() const {
  std::string text;
  for (int place = 0; place < places(); ++place)
    text += fmt::format("{}{}", side > 3 && place > 0 ? "," : "", at(place));
  return text;
}

int estimate_moves(const Board& board, const Board& homes, TileEstimate estimate) {
  if (estimate == TileEstimate::Zero) return 0;
  int moves = 0;
  for (int place = 0; place < board.places(); ++place) {
    if (board.at(place) == 0) continue;
    const int distance = moves_between(board, place, homes.at(board.at(place)));
    moves += estimate == TileEstimate::Misplaced ? std::min(1, distance) : distance;
  }
  for (int line = 0; estimate == TileEstimate::LinearConflict && line < board.side; ++line)
    moves += 2 * (tiles_in_the_way(board, homes, line, true) +
                  tiles_in_the_way(board, homes, line, false));
  return moves;
}

}  // namespace pathscope
