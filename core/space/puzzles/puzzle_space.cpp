#include "space/puzzles/puzzle_space.hpp"

#include "base/error.hpp"

namespace pathscope {

PuzzleSpace::PuzzleSpace(const PuzzleWorld& puzzle, TileEstimate estimate)
    : side_(puzzle.board.side), homes_(puzzle.goal.homes()), estimate_(estimate) {
  number(puzzle.board);
  goal_ = number(puzzle.goal);
}

NodeId PuzzleSpace::number(Board board) {
  const auto [known, is_new] =
      numbers_.try_emplace(board.tiles, static_cast<NodeId>(boards_.size()));
  if (is_new) boards_.push_back(board.tiles);
  return known->second;
}

// Every move can be undone, so predecessors are successors.
void PuzzleSpace::list_edges(NodeId node, Direction /*direction*/, std::vector<Edge>& edges) {
  for (const Board& next : board(node).successors()) edges.push_back({number(next), {}, kUnitCost});
}

const char* PuzzleSpace::why_hopeless() const {
  return board(0).can_reach(board(goal_))
             ? nullptr
             : "This board has no solution: sliding reaches only half of all "
               "boards. Swap any two tiles, and it has one.";
}

std::optional<Space::Limit> PuzzleSpace::limit() const {
  return Limit{3'000'000, "The search has met 3,000,000 boards, which is the limit."};
}

NodeNames PuzzleSpace::names() const {
  const auto find = [boards = boards_](const std::string& name) {
    try {
      const std::uint64_t wanted = Board::parse(name).tiles;
      for (NodeId node = 0; node < boards.size(); ++node) {
        if (boards[node] == wanted) return node;
      }
      return kNoNode;
    } catch (const InputError&) {
      return kNoNode;
    }
  };
  return {
      [boards = boards_, side = side_](NodeId node) { return Board{side, boards[node]}.name(); },
      find, false};
}

std::vector<double> depths_from_goal(PuzzleSpace& space) {
  const double deepest = space.board(0).side == 3 ? 99 : 16;
  std::vector<double> depths = {0};
  std::vector<Edge> edges;
  for (NodeId node = 0; node < depths.size() && depths[node] < deepest; ++node) {
    edges.clear();
    space.list_edges(node, Direction::Forward, edges);
    const double next = depths[node] + 1;
    depths.resize(space.node_count(), next);
  }
  return depths;
}

}  // namespace pathscope
