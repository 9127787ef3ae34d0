// The sliding-tile puzzle as a space. Boards get their numbers as they appear.
#pragma once

#include <unordered_map>

#include "space/space.hpp"
#include "world/puzzles/puzzle_world.hpp"

namespace pathscope {

class PuzzleSpace : public Space {
 public:
  PuzzleSpace(const PuzzleWorld& puzzle, TileEstimate estimate);

  NodeId node_count() const override { return static_cast<NodeId>(boards_.size()); }
  NodeId start() const override { return 0; }
  NodeId goal() const override { return goal_; }
  void list_edges(NodeId node, Direction direction, std::vector<Edge>& edges) override;

  bool has_estimate() const override { return estimate_ != TileEstimate::Zero; }
  // The heuristics estimate only the moves to the goal, so a backward search gets 0.
  Cost estimate(NodeId node, Direction direction) const override {
    return direction == Direction::Forward
               ? estimate_moves(board(node), homes_, estimate_) * kUnitCost
               : 0;
  }
  const char* why_hopeless() const override;
  std::optional<Limit> limit() const override;

  NodeNames names() const override;
  std::string name(NodeId node) const override { return board(node).name(); }
  Point position(NodeId /*node*/) const override { return {0, 0}; }

  Board board(NodeId node) const { return {side_, boards_[node]}; }

  // The board's node number. A new board gets the next free number.
  NodeId number(Board board);

 private:
  int side_;
  Board homes_;
  TileEstimate estimate_;
  SharedList<std::uint64_t> boards_;
  std::unordered_map<std::uint64_t, NodeId> numbers_;
  NodeId goal_;
};

// The fewest moves to the goal, by node, for every solvable board of the 8-puzzle, or for the
// boards of the 15-puzzle within 16 moves. `space` must start at its goal.
std::vector<double> depths_from_goal(PuzzleSpace& space);

}  // namespace pathscope
