#include "search/jump_scanner.hpp"

#include <bit>

namespace pathscope {
namespace {

// Both scans test 63 cells at a time. A path may have to turn where a wall on a neighbouring line
// ends: at the last cell beside it if corners can be cut, otherwise at the first cell past it.

Jump scan_forward(const WallBits& bits, int line, int from, bool cuts_corners) {
  for (int first = from + 1;; first += 63) {
    const int side_first = cuts_corners ? first : first - 1;
    const std::uint64_t left = bits.from(line - 1, side_first);
    const std::uint64_t right = bits.from(line + 1, side_first);
    const std::uint64_t walls = bits.from(line, first);
    const std::uint64_t stops = (walls | (left & ~(left >> 1)) | (right & ~(right >> 1))) << 1 >> 1;
    if (stops == 0) continue;
    const int ahead = std::countr_zero(stops);
    const bool wall = (walls >> ahead & 1) != 0;
    return {first + ahead - from - wall, !wall};
  }
}

Jump scan_backward(const WallBits& bits, int line, int from, bool cuts_corners) {
  for (int last = from - 1;; last -= 63) {
    const int side_last = cuts_corners ? last : last + 1;
    const std::uint64_t left = bits.up_to(line - 1, side_last);
    const std::uint64_t right = bits.up_to(line + 1, side_last);
    const std::uint64_t walls = bits.up_to(line, last);
    const std::uint64_t stops = (walls | (left & ~(left << 1)) | (right & ~(right << 1))) >> 1 << 1;
    if (stops == 0) continue;
    const int ahead = std::countl_zero(stops);
    const bool wall = (walls << ahead >> 63) != 0;
    return {from - last + ahead - wall, !wall};
  }
}

}  // namespace

JumpScanner::JumpScanner(const GridGraph& graph, Cell goal, Reporter report)
    : graph_(graph),
      goal_(goal),
      report_(report),
      diagonals_(graph.movement().has_diagonals()),
      cuts_corners_(diagonals_ && graph.movement().corners != Corners::Avoid) {}

MoveMask JumpScanner::directions(Cell cell, Cell arrival) const {
  const MoveMask legal = graph_.moves(graph_.node(cell));
  if (arrival == Cell{}) return legal;
  MoveMask natural = move_bit(arrival);
  if (branches(arrival)) {
    natural |= diagonals_ ? move_bit({arrival.x, 0}) | move_bit({0, arrival.y})
                          : move_bit({1, 0}) | move_bit({-1, 0});
  }
  return legal & (natural | forced(cell, arrival));
}

MoveMask JumpScanner::forced(Cell cell, Cell arrival) const {
  MoveMask mask = 0;
  if (branches(arrival)) {
    if (cuts_corners_ && is_wall(cell - Cell{arrival.x, 0}))
      mask |= move_bit({-arrival.x, arrival.y});
    if (cuts_corners_ && is_wall(cell - Cell{0, arrival.y}))
      mask |= move_bit({arrival.x, -arrival.y});
    return mask;
  }
  for (const Cell side : {Cell{arrival.y, arrival.x}, Cell{-arrival.y, -arrival.x}}) {
    if (cuts_corners_ && is_wall(cell + side)) mask |= move_bit(arrival + side);
    if (!cuts_corners_ && is_wall(cell + side - arrival))
      mask |= move_bit(side) | move_bit(arrival + side);
  }
  return mask;
}

Jump JumpScanner::jump(Cell from, Cell direction) const {
  const Jump result =
      branches(direction) ? branching_scan(from, direction) : straight_scan(from, direction);
  report_.note({result.found ? Kind::Jumped : Kind::Scanned, kForward,
                graph_.node(from + direction * result.steps), graph_.node(from)});
  return result;
}

Jump JumpScanner::straight_scan(Cell from, Cell direction) const {
  const bool level = direction.y == 0;
  const WallBits& bits = level ? graph_.rows() : graph_.columns();
  const int line = level ? from.y : from.x;
  const int position = level ? from.x : from.y;
  const int way = direction.x + direction.y;
  const Jump result = way > 0 ? scan_forward(bits, line, position, cuts_corners_)
                              : scan_backward(bits, line, position, cuts_corners_);
  if (line == (level ? goal_.y : goal_.x)) {
    const int to_goal = ((level ? goal_.x : goal_.y) - position) * way;
    if (to_goal > 0 && to_goal <= result.steps) return {to_goal, true};
  }
  return result;
}

Jump JumpScanner::branching_scan(Cell from, Cell direction) const {
  const Cell one_side = diagonals_ ? Cell{direction.x, 0} : Cell{1, 0};
  const Cell other_side = diagonals_ ? Cell{0, direction.y} : Cell{-1, 0};
  int steps = 0;
  for (Cell cell = from; (graph_.moves(graph_.node(cell)) & move_bit(direction)) != 0;) {
    cell = cell + direction;
    ++steps;
    const bool turns =
        cuts_corners_ && (forced(cell, direction) & graph_.moves(graph_.node(cell))) != 0;
    if (cell == goal_ || turns || probe(cell, one_side) || probe(cell, other_side))
      return {steps, true};
  }
  return {steps, false};
}

bool JumpScanner::probe(Cell from, Cell direction) const {
  const Jump result = straight_scan(from, direction);
  if (report_.wants_notes() && result.steps > 0) {
    report_.note({result.found ? Kind::ProbeHit : Kind::Probed, kForward,
                  graph_.node(from + direction * result.steps), graph_.node(from)});
  }
  return result.found;
}

}  // namespace pathscope
