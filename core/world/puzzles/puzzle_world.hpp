// The sliding-tile puzzle as a world. Its start is its board.
#pragma once

#include "world/puzzles/board.hpp"
#include "world/world.hpp"

namespace pathscope {

struct PuzzleWorld : World {
  Board board;
  Board goal;

  PuzzleWorld(Board start, Board end) : board(start), goal(end) {}
  explicit PuzzleWorld(Board start) : PuzzleWorld(start, Board::solved(start.side)) {}

  bool is_solvable() const { return board.can_reach(goal); }
  bool has_usual_goal() const { return goal == Board::solved(board.side); }

  // Room for three boards in a row: the start, the one that is looked at, and the goal.
  Bounds bounds() const override { return {{-0.2, -0.9}, {14.2, 6.2}}; }
  bool has_node(const NodeKey& key) const override { return board_named(key.name).has_value(); }
  std::string size_in_words() const override { return board.name(); }
  std::string ends_in_words() const override {
    return "from " + board.name() + (has_usual_goal() ? "" : " to " + goal.name());
  }
  void choose_ends(const std::optional<std::string>& from,
                   const std::optional<std::string>& to) override {
    if (from || to) throw InputError("a puzzle takes no --from or --to: its start is its board");
  }
  void clear() override { board = goal; }

  // The board with this name, if it is valid and has this puzzle's size.
  std::optional<Board> board_named(const std::string& name) const {
    try {
      const Board named = Board::parse(name);
      return named.side == board.side ? std::optional(named) : std::nullopt;
    } catch (const InputError&) {
      return std::nullopt;
    }
  }

  friend bool operator==(const PuzzleWorld&, const PuzzleWorld&) = default;

 private:
  Features own_features(Features /*asked*/) const override { return feature::kPuzzle; }
};

}  // namespace pathscope
