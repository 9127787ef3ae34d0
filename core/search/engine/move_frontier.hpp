#pragma once

// A PlainFrontier for a search whose edges are the grid's single moves. All eight are tested at
// once, and each is then worked out from its number, without a read of memory.

#include <bit>

#include "search/engine/plain_frontier.hpp"

namespace pathscope {

// kDirections, at two bits for each x or y.
constexpr unsigned packed_steps(int Cell::* axis) {
  unsigned bits = 0;
  for (int way = 0; way < 8; ++way) bits |= (kDirections[way].*axis + 1) << 2 * way;
  return bits;
}

// The moves in `ways` as edges, on uniform terrain. It is both a range and its iterator.
struct EvenMoves {
  NodeId from;
  Cell cell;
  MoveMask ways;
  int width;
  Cost straight;
  Cost diagonal;

  EvenMoves begin() const { return *this; }
  static std::default_sentinel_t end() { return {}; }
  bool operator!=(std::default_sentinel_t /*end*/) const { return ways != 0; }
  void operator++() { ways &= ways - 1; }
  Edge operator*() const {
    constexpr int kAcross = packed_steps(&Cell::x);
    constexpr int kDown = packed_steps(&Cell::y);
    const int way = std::countr_zero(ways);
    const Cell step = {(kAcross >> 2 * way & 3) - 1, (kDown >> 2 * way & 3) - 1};
    return {from + step.y * width + step.x, cell + step, way < 4 ? straight : diagonal};
  }
};

template <bool kRecorded, class Estimate>
class MoveFrontier : public PlainFrontier<kRecorded, Estimate> {
 public:
  explicit MoveFrontier(const Problem& problem, Direction direction = Direction::Forward)
      : PlainFrontier<kRecorded, Estimate>(problem, direction),
        graph_(problem.map->graph),
        width_(graph_.grid().width()),
        straight_(graph_.least_cost(0)),
        diagonal_(graph_.least_cost(4)) {}

  // Only the edges that lower a g, which is why improves() is always true.
  EvenMoves edges(NodeId node) const {
    const MoveMask ways =
        graph_.moves(node) & this->nodes().promising_moves(node, width_, straight_, diagonal_);
    return {node, graph_.cell(node), ways, width_, straight_, diagonal_};
  }
  static bool improves(NodeId /*node*/, Cost /*g*/) { return true; }
  bool relax(NodeId from, const Edge& edge) {
    if (this->stays_closed(edge.to)) return false;
    this->open(edge, from, this->g(from) + edge.cost);
    return true;
  }

 private:
  const GridGraph& graph_;
  const int width_;
  const Cost straight_;
  const Cost diagonal_;
};

// Starts an algorithm that follows its space's own edges, with the quickest frontier that serves.
template <template <class> class Algorithm>
std::unique_ptr<Search> start_on_moves(const Problem& problem) {
  return problem.is_on_grid() ? start_tuned<Algorithm, MoveFrontier>(problem)
                              : make_search<InOneLoop<Algorithm<Frontier<SpaceAccess>>>>(problem);
}

}  // namespace pathscope
